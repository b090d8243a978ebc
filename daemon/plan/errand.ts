/** Reads a sentence such as "find sushi, book for two and take me there": which flows it asks for, and with what. */
import type { Args } from '../core/types.js';
import { isHan, tokenise } from '../grammar/words.js';
import { fieldOf, has, type Language, type Piece, piecesIn, saidIn, UNKNOWN, type Word, withClauses } from './gloss.js';
import { listedFor, type ToolboxParts } from './toolbox.js';

export interface Errand {
  /** In the order of `errands` in `planner.yaml`. */
  readonly flows: readonly string[];
  /** What the words say of the place sought, which only the first flow is given. */
  readonly sought: Args;
  /** A party, a time and a date. */
  readonly details: Args;
  /** The first flow's free-text parameter, which the model fills. */
  readonly subject: string | undefined;
  /** It asks for one thing and then another, so no cue is merely a part of a name: "take me to the Best Western". */
  readonly chained: boolean;
}

const LONGEST_DETAIL = 12;
/** A bare number is a count if it stands this near to the word for a booking. */
const NEAR_WORDS = 2;
const IN_A_NAME = [UNKNOWN, 'lack', 'quality=', 'mode='];

/** Takes the details out of the text, and leaves a comma for each, so that no offset changes. */
function withoutDetails(text: string, cues: readonly Piece[], language: Language): { rest: string; details: Args } {
  const tokens = tokenise(text);
  const details = {};
  let rest = text;
  for (let at = 0; at < tokens.length; at++) {
    for (let last = Math.min(tokens.length, at + LONGEST_DETAIL) - 1; last >= at; last--) {
      const [start, end] = [tokens[at]?.start ?? 0, tokens[last]?.end ?? 0];
      const found = cues.some((cue) => cue.start < end && start < cue.end)
        ? undefined
        : language.detailsIn(text.slice(start, end));
      if (found === undefined) continue;
      Object.assign(details, found);
      rest = rest.slice(0, start) + ','.padEnd(end - start) + rest.slice(end);
      at = last;
    }
  }
  return { rest, details };
}

/** "Hot" and "bar" mean nothing to the car beside an unknown word: together they are a name. */
function withNames(words: readonly Word[]): Word[] {
  const runs: Word[][] = [];
  for (const word of words) {
    if (has(word, ...IN_A_NAME) && has(runs.at(-1)?.[0], ...IN_A_NAME)) runs.at(-1)?.push(word);
    else runs.push([word]);
  }
  return runs.flatMap((run) =>
    run.some((word) => has(word, UNKNOWN, 'lack'))
      ? { key: UNKNOWN, start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 }
      : run,
  );
}

/** Undefined unless it has two of the errands' words: one is everyday talk, or else the templates' ("find my keys"). */
export function errandIn(
  text: string,
  pieces: readonly Piece[],
  { language, tuning, flows: known }: ToolboxParts,
): { errand: Errand; words: Word[] } | undefined {
  const listed = Object.entries(tuning.errands).filter(([flow]) => known.has(flow));
  const cueWords = listed.flatMap(([, { words }]) => words);
  const cues = pieces.filter((piece) => has(piece, ...cueWords));
  const said = saidIn(cues, tuning);
  if (new Set(said).size < 2 || pieces.some((piece) => has(piece, 'when'))) return undefined;
  const asked = listed.filter(([, { words }]) => words.some((word) => said.includes(word)));
  const parameters = asked.flatMap(([, errand]) => Object.entries(errand.parameters));
  const counted = parameters.find(([, parameter]) => 'range' in parameter)?.[0];

  const { rest, details } = counted ? withoutDetails(text, cues, language) : { rest: text, details: {} };
  const read: Language['read'] = (clause) => {
    const calls = language.read(clause);
    return calls?.some(({ args }) => Object.hasOwn(tuning.errands, String(args.flow))) ? undefined : calls;
  };
  const words = withNames(withClauses(rest, piecesIn(rest, language, tuning), { ...language, read }, tuning));
  const booking = asked.find(([, errand]) => counted && counted in errand.parameters)?.[1].words ?? [];
  const [count] = fieldOf(
    words.filter((_, i) => words.some((word, j) => Math.abs(i - j) <= NEAR_WORDS && has(word, ...booking))),
    'number',
  );

  const meant = listedFor(tuning.choices, said);
  const chosen = parameters.flatMap(([name, parameter]) => {
    const value = 'values' in parameter ? parameter.values.find((one) => meant.includes(one)) : undefined;
    return value === undefined ? [] : [[name, value]];
  });
  const verbs = cues.filter((cue) => !has(cue, ...Object.keys(tuning.choices)));
  const [first, last] = [verbs[0], verbs.at(-1)];
  const between = pieces.filter(({ start }) => first && last && start >= first.end && start <= last.start);
  // Mandarin needs no word between two clauses.
  const parted = isHan(text) || between.some((piece) => has(piece, 'and', 'then', 'pause', 'stop'));
  const errand = {
    flows: asked.map(([flow]) => flow),
    sought: Object.fromEntries(chosen),
    details: { ...(counted && count && { [counted]: Number(count) }), ...details },
    subject: Object.entries(asked[0]?.[1].parameters ?? {}).find(([, parameter]) => 'max_chars' in parameter)?.[0],
    chained: parted && asked.filter(([, one]) => verbs.some((verb) => has(verb, ...one.words))).length > 1,
  };
  return { errand, words };
}
