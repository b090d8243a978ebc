/** The peer: the shipped command templates, rewritten in hassil's syntax and matched by hassil. */
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Call, Lang, Value } from '../../daemon/core/types.js';
import type { Mark } from '../../daemon/grammar/automaton.js';
import { clausesOf } from '../../daemon/grammar/clauses.js';
import type { GrammarSource } from '../../daemon/grammar/source.js';
import { type Node, parseTemplate, scalarOf } from '../../daemon/grammar/template.js';
import { joinWords, wordsOf } from '../../daemon/grammar/words.js';

export interface PeerRun {
  readonly version: string;
  readonly results: readonly { readonly ms: number; readonly calls: readonly Call[] }[];
}

const MOST_BYTES = 1 << 26;
/** hassil tries no list once the text has run out, so every line and every template ends in this word. */
const END_WORD = 'over';
const NUMBERS = { from: 0, to: 200, fractions: 'halves' };

/** hassil cannot set a slot in mid-sentence, so a list whose one entry needs no words does it. It has no repeats either. */
function intentsOf(lang: Lang, source: GrammarSource): object {
  const lists: Record<string, object> = { number: { range: NUMBERS } };
  const rules: Record<string, string> = { number: '{number:value}' };
  const silent = (slot: string, value: Value): string => {
    const name = `set${Object.keys(lists).length}`;
    lists[name] = { values: [{ in: '[zzz]', out: value }] };
    return `{${name}:${slot}}`;
  };
  const gap = source.script === 'Han' ? '' : ' ';
  const all = (texts: string | readonly string[]): string =>
    `(${[texts]
      .flat()
      .map((text) => write(parseTemplate(text)))
      .join('|')})`;
  const rule = (name: string, build: () => string): string => {
    rules[name] ??= build();
    return `<${name}>`;
  };
  const named = (name: string): string =>
    name === 'digits' ? '<number>' : rule(name, () => all(source.rules[name] ?? []));
  const write = (node: Node): string => {
    switch (node.type) {
      case 'words':
        return joinWords(node.words);
      case 'sequence':
        return node.parts.map(write).join(gap);
      case 'choice':
        return `(${node.parts.map(write).join('|')})`;
      case 'optional':
        return `[${write(node.part)}]`;
      case 'repeat':
        return `${write(node.part)}${gap}[${write(node.part)}]`;
      case 'rule':
      case 'number':
        return named(node.name);
      case 'each':
        return `${silent('op', 'item')}${named(node.name)}${silent('op', 'endItem')}`;
      case 'set':
        return silent(node.slot, node.value);
      case 'list': {
        const entries = Object.entries(source.lists[node.name] ?? {});
        const build = (): string =>
          `(${entries.map(([value, texts]) => all(texts) + silent(node.slot, scalarOf(value))).join('|')})`;
        return rule(`${node.name}_as_${node.slot}`, build);
      }
      default:
        throw new Error('a command template holds free text, which the peer is not given');
    }
  };
  const sentences = (source.sentences.command ?? []).map(({ say }) =>
    [named('before'), all(say), named('after'), END_WORD].join(gap),
  );
  const settings = { ignore_whitespace: gap === '' };
  return { language: lang, settings, intents: { Command: { data: [{ sentences }] } }, lists, expansion_rules: rules };
}

export function runHassil(
  python: string,
  sources: ReadonlyMap<Lang, GrammarSource>,
  lines: readonly { text: string; lang: Lang }[],
): PeerRun {
  const intents = Object.fromEntries([...sources].map(([lang, source]) => [lang, intentsOf(lang, source)]));
  const input = JSON.stringify({
    intents,
    lines: lines.map(({ text, lang }) => ({ text: joinWords([...wordsOf(text), END_WORD]), lang })),
  });
  const run = spawnSync(python, [join(PACKAGE_ROOT, 'bench/peers/hassil_peer.py')], {
    input,
    encoding: 'utf8',
    maxBuffer: MOST_BYTES,
  });
  if (run.status !== 0) {
    const cause = run.stderr?.trim().split('\n').at(-1) ?? run.error?.message;
    throw new InputError({
      message: `hassil did not run: ${cause}`,
      remedy: 'Give --python a Python that has hassil, or pass --no-peer',
    });
  }
  const output: { version: string; results: { ms: number; slots: [string, Value][] | null }[] } = JSON.parse(
    run.stdout,
  );
  const numerals = { values: {}, multipliers: {}, point: [], minus: [] };
  const results = output.results.map(({ ms, slots }) => {
    const marks = (slots ?? []).map(
      ([slot, value]) => (slot === 'op' ? { op: value } : { op: 'set', slot, value }) as Mark,
    );
    const ended = [...marks, { op: 'emit', template: 0 } as const].map((mark) => ({ mark, at: 0 }));
    return { ms, calls: slots ? (clausesOf(ended, '', [], numerals)[0]?.calls ?? []) : [] };
  });
  return { version: output.version, results };
}
