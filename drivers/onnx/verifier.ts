/** Whisper as one pass of fixed shape, as models/recipes/verifier_graph.py makes it: how well do texts fit a sound? */
import { dirname } from 'node:path';
import type { Tensor as OrtTensor } from 'onnxruntime-node';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import type { Model } from '../formats/manifest.js';
import type { ProviderChoice, ProviderStatus } from './provider-types.js';
import { type Opener, openOnProvider } from './providers.js';
import { openGraph, openSession, type Session, Tensor } from './session.js';
import { NODES, type Text, TextTree } from './verifier-tree.js';
import { FRAME_SAMPLES } from './whisper-types.js';

/** The recipe's SOUND_FRAMES and SILENT_FRAMES. */
const SOUND_SAMPLES = 120 * FRAME_SAMPLES;
const INPUT_SAMPLES = SOUND_SAMPLES + 4 * FRAME_SAMPLES;
/** Whisper's features move with the level, so every sound is brought to the same peak. */
const PEAK = 0.5;

export interface GraphChoice extends ProviderChoice {
  readonly threads: number;
  /** An export that stands in for the shipped graph. */
  readonly graph?: string | undefined;
}

export interface Scores {
  /** Of each token of each text. */
  readonly logProbs: number[][];
  /** The head's, for each phrase that it was trained on. */
  readonly logOdds: Float32Array | undefined;
}

export type Feeds = Record<string, OrtTensor>;

async function featuresOf(front: Session, sound: Float32Array): Promise<Feeds> {
  const samples = new Float32Array(INPUT_SAMPLES);
  samples.set(sound.subarray(0, SOUND_SAMPLES));
  let peak = Number.MIN_VALUE;
  for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  for (let i = 0; i < SOUND_SAMPLES; i++) samples[i] = ((samples[i] as number) / peak) * PEAK;
  return { ...(await front.run({ samples: new Tensor(samples, [1, 1, INPUT_SAMPLES]) })) };
}

function feedsOf(features: Feeds, tree: TextTree): Feeds {
  const { mask, ...lists } = tree.inputs;
  const tensors = Object.entries(lists).map(([name, values]) => [name, new Tensor(values)]);
  return { ...features, ...Object.fromEntries(tensors), mask: new Tensor(mask, [NODES, NODES]) };
}

function openHead(file: string): Promise<Session> {
  return openGraph(file, dirname(file), 1).catch((error) => {
    throw new InputError({ file, message: messageOf(error), remedy: 'Train or copy the spotter again' });
  });
}

export class VerifierGraph {
  readonly status: ProviderStatus;
  readonly #front: Session;
  readonly #session: Session;
  readonly #head: Session | undefined;

  private constructor(front: Session, session: Session, head: Session | undefined, status: ProviderStatus) {
    this.#front = front;
    this.#session = session;
    this.#head = head;
    this.status = status;
  }

  /** The head runs on the CPU. It is left out if the graph is an export without the encoder's frames. */
  static async load(model: Model, choice: GraphChoice, headFile?: string): Promise<VerifierGraph> {
    const front = await openSession(model, 'verifier-features', 1);
    const trial = feedsOf(await featuresOf(front, new Float32Array()), new TextTree());
    const opener: Opener = {
      open: (provider, options) =>
        choice.graph === undefined
          ? openSession(model, provider === 'cpu' ? 'verifier-cpu' : 'verifier', choice.threads, options)
          : openGraph(choice.graph, model.dir, choice.threads, options),
      exercise: (session) => session.run(trial),
    };
    const { session, status } = await openOnProvider(opener, choice);
    const head = headFile && session.outputNames.includes('sound') ? await openHead(headFile) : undefined;
    return new VerifierGraph(front, session, head, status);
  }

  /** Texts that do not fit into one run cost another. */
  async score(sound: Float32Array, texts: readonly Text[]): Promise<Scores> {
    const features = await featuresOf(this.#front, sound);
    const logProbs: number[][] = [];
    let logOdds: Float32Array | undefined;
    for (const { tree, outputs } of TextTree.pack(texts)) {
      const made = await this.#session.run(feedsOf(features, tree));
      logProbs.push(...outputs.map((indices) => indices.map((index) => made.log_probs?.data[index] as number)));
      logOdds ??= (await this.#head?.run({ sound: made.sound as OrtTensor }))?.log_odds?.data as Float32Array;
    }
    return { logProbs, logOdds };
  }
}
