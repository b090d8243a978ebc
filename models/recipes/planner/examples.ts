/** Turns what a scripted model was asked into the sequences that train.py learns from. */
import { descend } from '../../../drivers/llm/branches.js';
import type { Question } from '../../../drivers/llm/types.js';

/** After the token at `at`, the grammar allows some tokens, of which one is right. */
type Fork = [at: number, right: number, allowed: readonly number[]];

export interface Example {
  tokens: number[];
  readonly forks: Fork[];
}

/** Questions that go on from one another share one sequence, so that each token is computed once. */
export async function examplesOf(
  asked: readonly { question: Question; index: number }[],
  tokenise: (text: string) => number[],
): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { question, index } of asked) {
    const before = [question.prompt, ...question.pieces].flatMap((text) => tokenise(text));
    const options = question.options.map((text) => tokenise(text));
    await descend(options, async (sofar, allowed) => {
      const tokens = [...before, ...sofar];
      if (!examples.at(-1)?.tokens.every((token, i) => token === tokens[i])) examples.push({ tokens, forks: [] });
      const example = examples.at(-1) as Example;
      const right = allowed.indexOf(options[index]?.[sofar.length] as number);
      example.tokens = tokens;
      example.forks.push([tokens.length - 1, right, allowed]);
      return allowed.map((_, i) => Number(i === right));
    });
  }
  return examples;
}
