/** Whisper's graphs, as models/recipes/whisper_graphs.py makes them. */
import { join } from 'node:path';
import type { Tensor as OrtTensor } from 'onnxruntime-node';
import type { Model } from '../formats/manifest.js';
import { readLayout, rowsOf } from '../formats/weights.js';
import { multipliesFloatsFaster, openSession, type Session, Tensor } from './session.js';
import type { Branch, Prediction, SoundWindow, TokenTree } from './whisper-types.js';
import { Vocabulary } from './whisper-vocabulary.js';

const HIDDEN = -1e9;
/** Without this the runtime would expand the int8 weights again in every run. */
const EXPAND_AT_LOAD = { extra: { session: { disable_quant_qdq: '1' } } };

interface Head {
  readonly session: Session;
  /** The token of each column. Undefined where a column's number is its token. */
  readonly tokens: readonly number[] | undefined;
}

interface Node extends Branch {
  readonly hidden: Float32Array;
}

/** The keys or values of one layer, a row for each node. It outlives a recording, so that it is allocated once. */
interface Cache {
  readonly input: string;
  rows: Float32Array;
}

/** Every branch shares one append-only cache, so a step of the whole search is one run and nothing is reordered. */
class Tree implements TokenTree {
  readonly #decoder: Session;
  readonly #heads: ReadonlyMap<string, Head>;
  readonly #caches: readonly Cache[];
  readonly #sound: Readonly<Record<string, OrtTensor>>;
  readonly #width: number;
  readonly #nodes: Node[] = [];

  constructor(
    decoder: Session,
    heads: ReadonlyMap<string, Head>,
    caches: readonly Cache[],
    sound: Record<string, OrtTensor>,
  ) {
    this.#decoder = decoder;
    this.#heads = heads;
    this.#caches = caches;
    this.#sound = sound;
    const [, attentionHeads = 0, , headWidth = 0] = sound.sound_k0?.dims ?? [];
    this.#width = attentionHeads * headWidth;
  }

  get size(): number {
    return this.#nodes.length;
  }

  async grow(branches: readonly Branch[]): Promise<void> {
    const width = this.#width;
    const past = this.size;
    const count = branches.length;
    const all = past + count;
    const mask = new Float32Array(count * all).fill(HIDDEN);
    const positions = new Int32Array(count).fill(-1);
    for (let row = 0; row < count; row++) {
      let node: number | undefined = past + row;
      for (; node !== undefined; node = (this.#nodes[node] ?? branches[node - past])?.parent) {
        mask[row * all + node] = 0;
        positions[row] = (positions[row] as number) + 1;
      }
    }
    const feeds: Record<string, OrtTensor> = {
      ...this.#sound,
      tokens: new Tensor(Int32Array.from(branches, ({ token }) => token)),
      positions: new Tensor(positions),
      mask: new Tensor(mask, [1, 1, count, all]),
    };
    for (const cache of this.#caches) {
      if (cache.rows.length < all * width) {
        const larger = new Float32Array(2 * all * width);
        larger.set(cache.rows);
        cache.rows = larger;
      }
      feeds[cache.input] = new Tensor(cache.rows.subarray(0, past * width), [1, past, width]);
    }
    const results = await this.#decoder.run(feeds);
    const added = results.added?.data as Float32Array;
    const hidden = results.hidden?.data as Float32Array;
    for (const [index, { rows }] of this.#caches.entries()) {
      rows.set(added.subarray(index * count * width, (index + 1) * count * width), past * width);
    }
    for (const [row, branch] of branches.entries()) {
      this.#nodes.push({ ...branch, hidden: hidden.subarray(row * width, (row + 1) * width) });
    }
  }

  async predict(nodes: readonly number[], headName: string): Promise<Prediction[]> {
    const head = this.#heads.get(headName);
    if (head === undefined) throw new Error(`the head ${headName} is not loaded`);
    const hidden = new Float32Array(nodes.length * this.#width);
    for (const [row, node] of nodes.entries()) hidden.set((this.#nodes[node] as Node).hidden, row * this.#width);
    const results = await head.session.run({ hidden: new Tensor(hidden, [nodes.length, this.#width]) });
    const all = results.log_probs?.data as Float32Array;
    const columns = all.length / nodes.length;
    return nodes.map((_, row) => (floor) => {
      const found = [];
      for (let column = 0, at = row * columns; column < columns; column++, at++) {
        if ((all[at] as number) > floor)
          found.push({ token: head.tokens?.[column] ?? column, logProb: all[at] as number });
      }
      return found.sort((a, b) => b.logProb - a.logProb);
    });
  }
}

export class Whisper {
  readonly vocabulary: Vocabulary;
  readonly #encoder: Session;
  readonly #decoder: Session;
  readonly #heads: ReadonlyMap<string, Head>;
  readonly #caches: readonly Cache[];

  private constructor(vocabulary: Vocabulary, encoder: Session, decoder: Session, heads: ReadonlyMap<string, Head>) {
    this.vocabulary = vocabulary;
    this.#encoder = encoder;
    this.#decoder = decoder;
    this.#heads = heads;
    const pastInputs = decoder.inputNames.filter((name) => name.startsWith('past_'));
    this.#caches = pastInputs.map((input) => ({ input, rows: new Float32Array() }));
  }

  /** `headNames` are the parts of the vocabulary that will be predicted: `all`, or row sets of the layout. */
  static async load(
    model: Model,
    threads: number,
    headNames: Iterable<string>,
    floatEncoder: boolean = multipliesFloatsFaster(),
  ): Promise<Whisper> {
    const layout = readLayout(model.graphsDir);
    const heads = new Map<string, Head>();
    for (const name of new Set(headNames)) {
      const session = await openSession(model, `head-${name}`, threads);
      heads.set(name, { session, tokens: name in layout.row_sets ? rowsOf(layout, name) : undefined });
    }
    const encoder = await (floatEncoder
      ? openSession(model, 'encoder-float', threads, EXPAND_AT_LOAD)
      : openSession(model, 'encoder', threads));
    const decoder = await openSession(model, 'decoder', threads);
    return new Whisper(new Vocabulary(join(model.dir, 'tokenizer.json')), encoder, decoder, heads);
  }

  /** Encodes a sound and returns an empty tree over it, which is good until the next call. */
  async hear({ samples, frames, positions, logWeights }: SoundWindow): Promise<TokenTree> {
    const frameBias = new Tensor(logWeights);
    const sound = await this.#encoder.run({
      samples: new Tensor(samples, [1, 1, samples.length]),
      frames: new Tensor(frames),
      positions: new Tensor(positions),
      frame_bias: frameBias,
    });
    return new Tree(this.#decoder, this.#heads, this.#caches, { ...sound, frame_bias: frameBias });
  }
}
