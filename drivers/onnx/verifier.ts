/** Whisper as one pass of fixed shape, as models/recipes/verifier_graph.py makes it: how well do texts fit a sound? */
import { join } from 'node:path';
import type { Tensor as OrtTensor } from 'onnxruntime-node';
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

export class VerifierGraph {
  readonly status: ProviderStatus;
  readonly #front: Session;
  readonly #session: Session;

  private constructor(front: Session, session: Session, status: ProviderStatus) {
    this.#front = front;
    this.#session = session;
    this.status = status;
  }

  static async load(model: Model, choice: GraphChoice): Promise<VerifierGraph> {
    const front = await openSession(model, 'verifier-features', 1);
    const trial = feedsOf(await featuresOf(front, new Float32Array()), new TextTree());
    const fileFor = (provider: string): string =>
      choice.graph ?? join(model.graphsDir, provider === 'cpu' ? 'verifier-cpu.onnx' : 'verifier.onnx');
    const opener: Opener = {
      open: (provider, options) => openGraph(fileFor(provider), model.dir, choice.threads, options),
      exercise: (session) => session.run(trial),
    };
    const { session, status } = await openOnProvider(opener, choice);
    return new VerifierGraph(front, session, status);
  }

  /** The log-probability of each token of each text. Texts that do not fit into one run cost another. */
  async score(sound: Float32Array, texts: readonly Text[]): Promise<number[][]> {
    const features = await featuresOf(this.#front, sound);
    const scores: number[][] = [];
    for (const { tree, outputs } of TextTree.pack(texts)) {
      const logProbs = (await this.#session.run(feedsOf(features, tree))).log_probs?.data as Float32Array;
      scores.push(...outputs.map((indices) => indices.map((index) => logProbs[index] as number)));
    }
    return scores;
  }
}
