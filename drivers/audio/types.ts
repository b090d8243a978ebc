import type { Cancel } from '../../daemon/core/clock.js';
import type { Settings } from '../../daemon/core/settings.js';
import type { Speaker } from '../../daemon/core/types.js';

export type InputSettings = Settings['audio']['input'];
export type OutputSettings = Settings['audio']['output'];

/** The device name that switches a direction off. */
export const NO_DEVICE = 'none';

/** Waking is what capture costs, so blocks are long. */
export const INPUT_BLOCK_MS = 80;
/** Short, because what the device has taken cannot be called back. */
export const OUTPUT_BLOCK_MS = 10;
export const OUTPUT_RATE_HZ = 24_000;

export interface DeviceStatus {
  readonly state: 'opening' | 'open' | 'lost' | 'closed';
  readonly device: string;
  readonly rate_hz?: number;
  /** Why it is lost. */
  readonly reason?: string;
}

/** The same 80 ms on every channel: 1,280 samples at 16 kHz. */
export interface MicrophoneBlock {
  /** One microphone for the whole cabin has the key `unknown`. */
  readonly seats: ReadonlyMap<Speaker, Float32Array>;
  /** What the head unit is playing, where a channel carries it. */
  readonly reference?: Float32Array;
}

export interface Microphone {
  readonly status: DeviceStatus;
  onBlock(listener: (block: MicrophoneBlock) => void): Cancel;
  /** The blocks before and after a `lost` do not join up. */
  onStatus(listener: (status: DeviceStatus) => void): Cancel;
  close(): Promise<void>;
}

/** Plays mono samples at `OUTPUT_RATE_HZ`. */
export interface AudioOutput {
  readonly status: DeviceStatus;
  /** Opens the device unless it is open, and tells whether there is one. */
  open(): Promise<boolean>;
  /** Queues samples behind those already written. */
  write(samples: Float32Array): void;
  /** Fades out within one block, and drops the rest of the queue. */
  flush(): void;
  /** True once all that was written is played or dropped; false if the device is lost first. */
  drained(): Promise<boolean>;
  /** Each block as the device takes it. Nothing comes while there is nothing to play. */
  onPlayed(listener: (samples: Float32Array) => void): Cancel;
  close(): Promise<void>;
}
