/** What a phrase of the lexicon can mean. docs/understanding.md explains each field and mark. */

/** Marks that are words of a clause in their own right. */
const CONTENT_MARKS = ['bit', 'lot', 'full', 'besides', 'asking', 'lack', 'feature', 'page', 'errand'] as const;

/** Marks that lean on the next word. */
const LEANING_MARKS = [
  ...['filler', 'all', 'to', 'by', 'at', 'of', 'object', 'pronoun', 'want', 'can', 'is', 'again', 'slightly'],
  ...['too', 'short', 'not', 'anymore', 'except', 'and', 'or', 'then', 'correct', 'retract', 'rather', 'cancel'],
  ...['question', 'opener', 'particle', 'if', 'quote', 'dictate', 'both', 'mine', 'perhaps', 'may', 'enough', 'aside'],
  ...['purpose', 'tale', 'behalf', 'falters'],
] as const;

/** Marks that only qualify the rest of their own meaning. */
const QUALIFIERS = ['remark', 'done', 'weak', 'fraction', 'prefix', 'panel', 'leads', 'hauls'] as const;

export const MARKS: readonly string[] = [...CONTENT_MARKS, ...LEANING_MARKS, ...QUALIFIERS];

/** The last three come from punctuation and from words that the lexicon lacks. */
export type Mark =
  | (typeof CONTENT_MARKS)[number]
  | (typeof LEANING_MARKS)[number]
  | (typeof QUALIFIERS)[number]
  | 'pause'
  | 'stop'
  | 'unknown';

export const FIELDS = ['noun', 'implies', 'verb', 'way', 'quality', 'end', 'mode', 'zone', 'unit', 'number'] as const;

export interface Meaning {
  readonly nouns: readonly string[];
  /** Nouns that the word brings with it, as "louder" brings sound. */
  readonly implied: readonly string[];
  readonly verb?: string;
  readonly way?: string;
  /** A plain adjective: a request in "make it cold", and a complaint in "it is cold". */
  readonly quality?: string;
  readonly end?: string;
  readonly mode?: string;
  readonly zone?: string;
  readonly unit?: string;
  readonly number?: number;
  readonly marks: ReadonlySet<Mark>;
}

export function marked(...marks: Mark[]): Meaning {
  return { nouns: [], implied: [], marks: new Set(marks) };
}

/** Reads a key of the lexicon, such as `noun=window all`. Gives the part that it cannot read, if there is one. */
export function parseMeaning(key: string): Meaning | string {
  const lists = { noun: [] as string[], implies: [] as string[] };
  const fields: Record<string, string | number> = {};
  const marks = new Set<Mark>();
  for (const part of key.trim().split(/\s+/)) {
    const [name = '', value] = part.split('=');
    if (value === undefined && MARKS.includes(name)) marks.add(name as Mark);
    else if (!value || !FIELDS.some((field) => field === name)) return part;
    else if (name === 'noun' || name === 'implies') lists[name].push(value);
    else if (name === 'number' && !Number.isFinite(Number(value))) return part;
    else fields[name] = name === 'number' ? Number(value) : value;
  }
  return { ...fields, nouns: lists.noun, implied: lists.implies, marks };
}

/** Says what to do, or how far. */
export function isPredicate({ verb, way, quality, end, mode, unit, number, marks }: Meaning): boolean {
  const said = verb ?? way ?? quality ?? end ?? mode ?? unit ?? number;
  return said !== undefined || marks.has('bit') || marks.has('lot') || marks.has('full');
}

export function isContent(meaning: Meaning): boolean {
  const { nouns, implied, zone, marks } = meaning;
  const named = nouns.length + implied.length > 0 || zone !== undefined;
  return named || isPredicate(meaning) || marks.has('unknown') || CONTENT_MARKS.some((mark) => marks.has(mark));
}

/** Names something that no car function is. */
export function isForeign({ marks }: Meaning): boolean {
  return marks.has('unknown') || marks.has('lack') || marks.has('feature') || marks.has('page') || marks.has('errand');
}
