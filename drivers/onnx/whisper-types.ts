/** What a search needs of Whisper. Importing this does not load the runtime. */

/** The encoder turns each 20 ms of sound into one frame, and was trained on 30 s. */
export const FRAME_SAMPLES = 320;
export const TRAINED_FRAMES = 1500;
/** The decoder's limit for the prompt and the transcript together. */
export const MOST_POSITIONS = 448;

/** The frames of a sound that the encoder is to read. The three lists have one entry a frame. */
export interface SoundWindow {
  readonly samples: Float32Array;
  readonly frames: Int32Array;
  /** Where in the trained window each frame is said to be. */
  readonly positions: Int32Array;
  /** The logarithm of how many frames each one stands for in attention. */
  readonly logWeights: Float32Array;
}

export interface Branch {
  readonly token: number;
  /** An earlier node, which may be added in the same call. Undefined starts a new text. */
  readonly parent: number | undefined;
}

export interface Choice {
  readonly token: number;
  readonly logProb: number;
}

/** The tokens that may follow a node with a log-probability above the floor, likeliest first. */
export type Prediction = (floor: number) => Choice[];

/** All the texts that are being tried for one sound. Nodes are numbered in the order in which they are added. */
export interface TokenTree {
  readonly size: number;
  grow(branches: readonly Branch[]): Promise<void>;
  predict(nodes: readonly number[], head: string): Promise<Prediction[]>;
}
