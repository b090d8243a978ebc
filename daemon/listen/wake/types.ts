/** What the rest of the daemon sees of the listening cascade. A position counts 16 kHz samples since a channel opened. */
import type { ProviderStatus } from '../../../drivers/onnx/provider-types.js';
import type { Lang } from '../../core/types.js';

/**
 * - `wake`: wake words, wake-free commands and voice activity, as cheaply as possible.
 * - `turn`: wake words, and voice activity without delay: the gate stays open and blocks are not batched.
 * - `voice`: only voice activity, without delay.
 * - `buffer`: only the ring buffer, for when a button or a DSP does the waking.
 * - `suspended`: nothing is heard, what was kept is wiped, and checks under way are dropped. Positions still count.
 */
export type Mode = 'wake' | 'turn' | 'voice' | 'buffer' | 'suspended';

export interface Detection {
  /** As it is written in the configuration. */
  readonly phrase: string;
  readonly lang: Lang;
  /** Estimates, which may be off by 200 ms, and by more for the end of an untrained word. */
  readonly start: number;
  readonly end: number;
  /** How far the sound had been heard when this was decided. */
  readonly at: number;
  readonly score: number;
  readonly threshold: number;
  /** What the score was made of: the verifier's log-probability and, for a trained phrase, two models' log-odds. */
  readonly spotter: number | undefined;
  readonly verifier: number;
  readonly head?: number | undefined;
}

export type ListenEvent =
  | { readonly kind: 'voiceStart'; readonly start: number }
  /** In the modes `turn` and `voice`, one step into a quiet that may or may not turn out to be the end. */
  | { readonly kind: 'voicePause'; readonly end: number }
  /** Comes `voice.pause_ms` after `end`. */
  | { readonly kind: 'voiceEnd'; readonly start: number; readonly end: number }
  /** These wait for the verifier, so in real time they may come after voice events for later sound. */
  | ({ readonly kind: 'wake' | 'wakeFree' } & Detection)
  | ({ readonly kind: 'rejected'; readonly wanted: 'wake' | 'wakeFree'; readonly near: boolean } & Detection)
  /** A stage failed or fell behind. It has been logged, and the stage is tried again. */
  | { readonly kind: 'fault'; readonly message: string };

/** `lips` holds until the next report, or until it is stale. */
export type CameraEvent = { readonly kind: 'lips'; readonly moving: boolean } | { readonly kind: 'gesture' };

/** One microphone. */
export interface Channel {
  /** `wake` at first. */
  mode: Mode;
  /** The samples pushed so far. */
  readonly position: number;
  /**
   * Takes up to a second of 16 kHz mono sound. It never rejects, and resolves once the events that the block set off
   * have been delivered. A live source need not wait. Under a virtual clock time stands still until then.
   * After 1.5 s of the clock without a block, the sound is taken to have broken off, and what was kept is wiped.
   */
  push(block: Float32Array): Promise<void>;
  /** Ends a recording: pushes enough silence for everything in it to be decided. */
  finish(): Promise<void>;
  /** A copy from the ring buffer, with any offset removed. What is too old, wiped or yet to come is silence. */
  audio(from: number, to: number): Float32Array;
  /** Takes evidence as of the current position. */
  camera(event: CameraEvent): void;
}

export interface ListenerStatus {
  readonly words: readonly { readonly word: string; readonly trained: boolean }[];
  /** Null until the verifier is loaded. */
  readonly verifier: ProviderStatus | null;
  /** Totals over all channels. */
  readonly heard_seconds: number;
  readonly spotted_seconds: number;
  readonly verifications: number;
  /** The latest few, for finding out why a word does not wake it. */
  readonly near_misses: readonly { readonly phrase: string; readonly score: number; readonly threshold: number }[];
}

export interface Listener {
  /** Channels share the spotter's thread and the verifier's process. One that is no longer pushed to needs no closing. */
  open(onEvent: (event: ListenEvent) => void): Channel;
  /** Loads both models now, not at their first use. Rejects with an `InputError` for a missing model or provider. */
  warm(): Promise<void>;
  readonly status: ListenerStatus;
  /** Whether the thread and the process answer now, if they should be running. */
  isAlive(): Promise<boolean>;
  /** Ends the thread and the process. They start again if more sound needs them. */
  close(): Promise<void>;
}
