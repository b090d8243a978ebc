/** Lays texts out in the verifier's fixed inputs, as a tree in which they share their beginnings. */

export const NODES = 32;
/** Far enough down for a softmax, and near enough to leave a quantised graph its precision. */
const HIDDEN = -100;

export interface Text {
  /** Given, and not scored. Not empty. */
  readonly opening: readonly number[];
  readonly tokens: readonly number[];
}

export function fitsOneRun({ opening, tokens }: Text): boolean {
  return opening.length + tokens.length - 1 <= NODES;
}

export class TextTree {
  readonly inputs = {
    tokens: new Int32Array(NODES),
    positions: new Int32Array(NODES),
    parents: new Int32Array(NODES),
    targets: new Int32Array(NODES),
    mask: new Float32Array(NODES * NODES).map((_, cell) => (cell % (NODES + 1) === 0 ? 0 : HIDDEN)),
  };
  /** Both are keyed by the tokens up to and with their own. */
  readonly #nodes = new Map<string, number>();
  readonly #outputs = new Map<string, number>();

  /** As few trees as keep the texts in order, with the outputs that score each text's tokens. */
  static pack(texts: readonly Text[]): { tree: TextTree; outputs: number[][] }[] {
    const runs: { tree: TextTree; outputs: number[][] }[] = [];
    for (const text of texts) {
      if (!fitsOneRun(text)) throw new RangeError(`a text is longer than ${NODES} tokens`);
      let run = runs.at(-1);
      if (run === undefined || !run.tree.#hasRoom(text)) {
        run = { tree: new TextTree(), outputs: [] };
        runs.push(run);
      }
      run.outputs.push(run.tree.#add(text));
    }
    return runs;
  }

  #hasRoom({ opening, tokens }: Text): boolean {
    const keys = [...opening, ...tokens].map((_, last, all) => all.slice(0, last + 1).join());
    const fits = (known: Map<string, number>, wanted: string[]): boolean =>
      known.size + wanted.filter((key) => !known.has(key)).length <= NODES;
    return fits(this.#nodes, keys.slice(0, -1)) && fits(this.#outputs, keys.slice(opening.length));
  }

  #add({ opening, tokens }: Text): number[] {
    const { inputs } = this;
    const place = (known: Map<string, number>, key: string): number =>
      known.get(key) ?? known.set(key, known.size).size - 1;
    const path: number[] = [];
    const outputs: number[] = [];
    for (const [position, token, all] of [...opening, ...tokens].map((one, i, list) => [i, one, list] as const)) {
      const key = all.slice(0, position + 1).join();
      if (position >= opening.length) {
        const output = place(this.#outputs, key);
        inputs.parents[output] = path.at(-1) as number;
        inputs.targets[output] = token;
        outputs.push(output);
      }
      if (position === all.length - 1) break;
      const node = place(this.#nodes, key);
      inputs.tokens[node] = token;
      inputs.positions[node] = position;
      for (const ancestor of path) inputs.mask[node * NODES + ancestor] = 0;
      path.push(node);
    }
    return outputs;
  }
}
