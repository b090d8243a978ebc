/** Holds a model's output to a set of options: it is asked only where their tokens part ways. */

export interface Choice {
  readonly index: number;
  /** Its share of the probability that the model gave to all the options. */
  readonly probability: number;
}

/** The logits of the `allowed` tokens, after the option's tokens `sofar`. */
export type Weigh = (sofar: readonly number[], allowed: readonly number[]) => Promise<readonly number[]>;

/** Takes the likeliest token at each fork. Of options with the same tokens, or the same beginning as all of another, the shorter wins. */
export async function descend(options: readonly (readonly number[])[], weigh: Weigh): Promise<Choice> {
  let left = options.map((tokens, index) => ({ tokens, index }));
  let probability = 1;
  for (let depth = 0; left.length > 1; depth++) {
    const ended = left.find(({ tokens }) => tokens.length === depth);
    if (ended) return { index: ended.index, probability };
    const allowed = [...new Set(left.map(({ tokens }) => tokens[depth] as number))];
    if (allowed.length === 1) continue;
    const logits = await weigh(left[0]?.tokens.slice(0, depth) ?? [], allowed);
    const most = Math.max(...logits);
    probability /= logits.reduce((sum, logit) => sum + Math.exp(logit - most), 0);
    left = left.filter(({ tokens }) => tokens[depth] === allowed[logits.indexOf(most)]);
  }
  if (left[0] === undefined) throw new Error('the model gave no usable probabilities');
  return { index: left[0].index, probability };
}
