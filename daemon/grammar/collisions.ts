/** Finds templates that take the same sentence and disagree about it. */
import { isDeepStrictEqual } from 'node:util';
import { type Problem, quote } from '../core/problem.js';
import type { Call } from '../core/types.js';
import type { Automaton } from './automaton.js';
import type { Template } from './compile.js';
import { sampleSentence, seededRandom } from './sample.js';
import { type Token, tokenise } from './words.js';

/** Two templates share a sentence far more often than they share only a rare one, so a sample finds most. */
const SAMPLES = 24;

/** `callsOf` gives what one template alone makes of a text. */
export function findCollisions(
  automaton: Automaton,
  templates: readonly Template[],
  callsOf: (template: Template, text: string, tokens: readonly Token[]) => readonly Call[] | undefined,
): Problem[] {
  const random = seededRandom(1);
  const problems = new Map<string, Problem>();
  for (const [i, template] of templates.entries()) {
    const drawn = Array.from({ length: SAMPLES }, () => sampleSentence(automaton, template.start, random) ?? []).flat();
    for (const text of new Set([template.example, ...drawn])) {
      const tokens = tokenise(text);
      const own = callsOf(template, text, tokens);
      for (const [j, rival] of templates.entries()) {
        if (!own || j === i || rival.lang !== template.lang) continue;
        const other = callsOf(rival, text, tokens);
        if (!other || isDeepStrictEqual(own, other)) continue;
        const [first, last] = i < j ? [template, rival] : [rival, template];
        const message = `${quote(text)} means something else to the template at ${first.file}:${first.line}`;
        const pair = [i, j].sort().join();
        if (!problems.has(pair))
          problems.set(pair, { file: last.file, line: last.line, message, remedy: 'Narrow one of the two' });
      }
    }
  }
  return [...problems.values()];
}
