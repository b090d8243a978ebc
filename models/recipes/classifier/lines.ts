/**
 * Writes the classifier's training lines: `npx tsx models/recipes/classifier/lines.ts DATA_DIR WORDS_FILE > lines.jsonl`.
 * Commands that the rules can read are reworded with words that the lexicon lacks, harmless ones and others.
 */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { loadLabels } from '../../../bench/understand/labels.js';
import { loadLines } from '../../../bench/understand/lines.js';
import { loadConfiguration } from '../../../daemon/app/configuration.js';
import { loadSettings } from '../../../daemon/core/settings.js';
import { sampleSentence, seededRandom } from '../../../daemon/grammar/sample.js';
import { isHan, joinWords, tokenise, wordsOf } from '../../../daemon/grammar/words.js';
import { FOREIGN, featuresOf, intentOf, NO_INTENT } from '../../../daemon/understand/features.js';
import { linesOf } from '../../../test/understand/lines.js';

const VARIANTS = 40_000;
const SAMPLES = 2500;
const CALIBRATION_SHARE = 0.15;

interface Piece {
  readonly words: readonly string[];
  readonly key: string;
  readonly intent: string;
  /** Written here, so that whatever the lexicon does not know of it gets `key` as its tag. */
  readonly added?: boolean;
}

const [dataDir = '', wordsFile = ''] = process.argv.slice(2);
const settings = loadSettings();
const { interpreter, grammar } = loadConfiguration(settings);
const wordings = parse(readFileSync(new URL('wordings.yaml', import.meta.url), 'utf8'));
const dictionary: Record<string, string[]> = JSON.parse(readFileSync(wordsFile, 'utf8'));
const random = seededRandom(1);
const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)] as T;
const calibrates = (text: string): boolean => (createHash('sha256').update(text).digest()[0] ?? 0) < 51;

function piecesOf(text: string): Piece[] {
  const { lexemes = [], parts = [] } = interpreter.read(text)?.reading ?? {};
  const orders = parts.filter(({ mood, negated }) => mood === 'order' && !negated);
  return lexemes.map(({ start, end, key }) => {
    const part = orders.find(
      ({ clause: { terms } }) => (terms[0]?.start ?? 0) <= start && start < (terms.at(-1)?.end ?? 0),
    );
    return { words: wordsOf(text.slice(start, end)), key, intent: intentOf(part?.calls[0]) };
  });
}

function write(pieces: readonly Piece[], calibration: boolean): void {
  const text = joinWords(pieces.flatMap(({ words }) => words));
  const owners = pieces.flatMap((piece) => piece.words.map(() => piece));
  const features = featuresOf(tokenise(text), interpreter.read(text)?.reading.lexemes ?? []);
  if (owners.length !== features.words.length || owners.length === 0 || owners.length > 40) return;
  const tags = owners.map(({ key, added }, i) => (features.keys[i] !== FOREIGN ? null : added ? key : FOREIGN));
  process.stdout.write(
    `${JSON.stringify({ text, ...features, tags, intents: owners.map(({ intent }) => intent), calibration })}\n`,
  );
}

/** One rewording of a single command. */
function vary(base: readonly Piece[], lang: string, calibration: boolean): Piece[] {
  const own = wordings[lang];
  const intent = base.find((piece) => piece.intent !== NO_INTENT)?.intent ?? NO_INTENT;
  const from = (list: string, key: string): Piece => {
    const fit = list
      .split('|')
      .map((text) => text.trim())
      .filter((text) => calibrates(text) === calibration);
    return { words: wordsOf(pick(fit) ?? ''), key, intent, added: true };
  };
  const stranger = (): Piece => ({ words: wordsOf(pick(dictionary[lang] ?? [])), key: FOREIGN, intent, added: true });
  const where = (pattern: RegExp): number | undefined =>
    pick(base.flatMap(({ key }, i) => (pattern.test(key) ? i : [])));
  const put = (at: number | undefined, drop: number, piece: Piece): Piece[] =>
    at === undefined ? [] : base.toSpliced(at, drop, piece);
  const spoilt = (pieces: Piece[]): Piece[] => pieces.map((piece) => ({ ...piece, intent: NO_INTENT }));
  const edge = (): number => pick([0, 0, base.length]);
  const noun = where(/noun=/);
  const tagOf = (key: string): string =>
    key
      .replace(/^verb=open$/, lang === 'zh' ? 'verb=on' : key)
      .replace(/^verb=close$/, lang === 'zh' ? 'verb=off' : key)
      .replace(/^(quality=(warm|cool))$/, base.some((piece) => /\b(is|too)\b/.test(piece.key)) ? '$1 remark' : '$1');
  const swap = pick(base.flatMap(({ key }, i) => (tagOf(key) in own.replace ? i : [])));
  const reworded = (): Piece[] => {
    const tag = tagOf(base[swap ?? 0]?.key ?? '');
    return swap === undefined ? [] : put(swap, 1, from(own.replace[tag], tag));
  };
  return pick([
    reworded,
    reworded,
    reworded,
    () => put(edge(), 0, from(own.around, 'filler')),
    () => put(edge(), 0, from(own.around, 'filler')),
    () => put(where(/^(verb|way)=/), 0, from(own.around, 'filler')),
    () => put(where(/^quality=/), 0, from(own.degree, 'filler')),
    () => spoilt(put(noun, 0, stranger())),
    () => spoilt(put(noun === undefined ? noun : noun + 1, 0, stranger())),
    () => spoilt(put(where(/noun=|^(mode|zone|end|quality)=/), 1, stranger())),
    () => spoilt(put(edge(), 0, from(own.spoilers, FOREIGN))),
    () => spoilt(put(where(/^(verb|way)=/), 1, from(own.other_verbs, FOREIGN))),
  ])();
}

const tuning = loadLines(dataDir, loadLabels(), settings).filter(({ heldOut }) => !heldOut);
const everyday = ['slurp-en', 'navigation-phone-en'].flatMap((set) =>
  readFileSync(join(dataDir, 'text', `${set}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ intent }) => !/volume/.test(intent))
    .map(({ text }) => text),
);
const written = ['mandarin', 'english', 'mixed'].flatMap(linesOf).map(({ text }) => text);
const sampled = Object.values(grammar.automaton.roots).flatMap(({ command = 0 }) =>
  Array.from({ length: SAMPLES * 4 }, () => sampleSentence(grammar.automaton, command, random) ?? '')
    .filter((text) => text && wordsOf(text).length < 16)
    .slice(0, SAMPLES),
);
const natural = [
  ...written,
  ...tuning.filter(({ kind }) => kind !== 'nothing' && kind !== 'unclear').map(({ text }) => text),
];
const commands = (texts: readonly string[]): Piece[][] =>
  texts.map(piecesOf).filter((pieces) => {
    const intents = new Set(pieces.map(({ intent }) => intent).filter((intent) => intent !== NO_INTENT));
    return intents.size === 1 && pieces.every(({ key }) => key !== FOREIGN);
  });
const bases = [commands(natural), commands(sampled)];
const langOf = (pieces: readonly Piece[]): string => (pieces.some(({ words }) => words.some(isHan)) ? 'zh' : 'en');
const byLang = ['zh', 'en'].map((lang) => bases.map((some) => some.filter((pieces) => langOf(pieces) === lang)));

for (const text of [
  ...written,
  ...everyday,
  ...tuning.filter(({ kind }) => kind === 'nothing').map(({ text }) => text),
]) {
  write(piecesOf(text), calibrates(text));
}
for (let i = 0; i < VARIANTS; i++) {
  const [real = [], drawn = []] = pick(byLang);
  const base = pick(random() < 0.65 ? real : drawn);
  const calibration = random() < CALIBRATION_SHARE;
  const varied = vary(base, langOf(base), calibration);
  if (varied.length === 0) continue;
  const and: Piece = { words: langOf(base) === 'en' ? ['and'] : [], key: 'and', intent: NO_INTENT };
  write(
    random() < 0.85
      ? varied
      : pick([
          [...varied, and, ...pick(real)],
          [...pick(real), and, ...varied],
        ]),
    calibration,
  );
}
