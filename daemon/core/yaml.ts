/** Parses YAML into values that remember where they were written. */
import { createRequire } from 'node:module';
import type { Alias, LineCounter, Node, Document as Yaml } from 'yaml';
import { precomputed } from './precomputed.js';
import { InputError, messageOf } from './problem.js';

const MAX_DEPTH = 32;
const MAX_VALUES = 200_000;

/** All values of a file share one `source`. */
export type Located = { source: { file?: string }; line?: number } & (
  | { map: Map<string, Located> }
  | { list: Located[] }
  | { scalar: unknown }
);

/** The shipped files need no parser. */
const library = (): typeof import('yaml') => createRequire(import.meta.url)('yaml');

/** One pass for all aliases: `Alias.resolve` walks the whole document for each. */
function aliasTargets(yaml: Yaml): Map<Alias, Node | undefined> {
  const { isAlias, visit: walk } = library();
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  walk(yaml, {
    Node(_key, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}

function locateNodes(yaml: Yaml, file: string, lines: LineCounter): Located {
  const { isAlias, isMap, isScalar, isSeq } = library();
  const source = {};
  let values = 0;
  let targets: Map<Alias, Node | undefined> | undefined;
  const lineOf = (node: unknown): number => lines.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  const visit = (written: unknown, line: number, depth: number): Located => {
    if (depth > MAX_DEPTH || ++values > MAX_VALUES) {
      const message = `nested deeper than ${MAX_DEPTH} levels, or more than ${MAX_VALUES} values`;
      throw new InputError({ file, line, message, remedy: 'Flatten it, and check its aliases' });
    }
    if (isAlias(written)) targets ??= aliasTargets(yaml);
    const node = isAlias(written) ? targets?.get(written) : written;
    if (node === undefined) throw new InputError({ file, line, message: 'unknown alias', remedy: 'Define its anchor' });
    if (isSeq(node)) return { source, line, list: node.items.map((item) => visit(item, lineOf(item), depth + 1)) };
    if (!isMap(node)) return { source, line, scalar: isScalar(node) ? node.value : null };
    const map = new Map<string, Located>();
    for (const { key, value } of node.items) {
      const entry = visit(value, lineOf(key), depth + 1);
      if (String(key) !== '<<' || !('map' in entry)) map.set(String(key), entry);
      else for (const [name, inherited] of entry.map) if (!map.has(name)) map.set(name, inherited);
    }
    return { source, line, map };
  };
  return yaml.contents === null ? { source, line: 1, map: new Map() } : visit(yaml.contents, 1, 0);
}

function parse(text: string, file: string): Located {
  const { LineCounter, parseDocument } = library();
  const lineCounter = new LineCounter();
  let yaml: Yaml;
  try {
    yaml = parseDocument(text, { lineCounter, prettyErrors: false });
  } catch (error) {
    throw new InputError({ file, message: messageOf(error), remedy: 'Correct the YAML' });
  }
  // Later errors are mostly echoes of the first.
  const [error] = yaml.errors;
  if (error === undefined) return locateNodes(yaml, file, lineCounter);
  const { line } = lineCounter.linePos(error.pos[0]);
  throw new InputError({ file, line, message: error.message, remedy: 'Correct the YAML' });
}

export function parseYaml(text: string, file: string): Located {
  const root = precomputed.get(`yaml ${text}`, () => parse(text, file));
  root.source.file = file;
  return root;
}
