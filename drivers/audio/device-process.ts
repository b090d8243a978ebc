/** A sound device in a process of its own, so that a driver's crash or hang costs only that process. */
import { tmpdir } from 'node:os';
import { endChild, startChild } from '../../daemon/core/child.js';
import { enlist } from '../../daemon/core/stages.js';
import type { InputSettings, MicrophoneBlock, OutputSettings } from './types.js';

export type Order =
  | { readonly kind: 'capture'; readonly settings: InputSettings }
  | { readonly kind: 'play'; readonly settings: OutputSettings }
  | { readonly kind: 'write'; readonly samples: Float32Array }
  | { readonly kind: 'flush' };

export type Report =
  | { readonly kind: 'open'; readonly device: string; readonly rateHz: number }
  | { readonly kind: 'lost'; readonly reason: string }
  | { readonly kind: 'block'; readonly block: MicrophoneBlock }
  /** `upTo` counts the samples written so far that are now played or dropped. */
  | { readonly kind: 'played'; readonly samples: Float32Array; readonly upTo: number };

export interface DeviceProcess {
  send(order: Order): void;
  /** Nothing is reported after this. */
  end(): Promise<void>;
}

export type StartDevice = (onReport: (report: Report) => void) => DeviceProcess;

/** The first order says what the process is. */
const STAGES: Partial<Record<Order['kind'], string>> = { capture: 'microphone', play: 'loudspeaker' };

/** Long enough to start Node and probe every card on a slow, busy processor. */
export const OPEN_LIMIT_MS = 15_000;
/** A device that moves no sound for this long has gone, though its driver may never say so. */
export const STALL_LIMIT_MS = 2000;

/** `env` is added to the process's own, to choose a sound server. */
export function startDevice(onReport: (report: Report) => void, env: NodeJS.ProcessEnv = {}): DeviceProcess {
  // ALSA and the addon chatter on both outputs, the addon leaves crash.log in the working folder, and a terminal's
  // Ctrl-C is for the parent to handle.
  const child = startChild(new URL('child', import.meta.url), {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    cwd: tmpdir(),
    env: { ...process.env, ...env },
    detached: true,
  });
  let ended = false;
  const pass = (report: Report): void => {
    if (!ended) onReport(report);
  };
  child
    .on('message', pass)
    .on('error', ({ message }) => pass({ kind: 'lost', reason: message }))
    .on('exit', (code, signal) => pass({ kind: 'lost', reason: `its process ended (${signal ?? code})` }));
  return {
    send(order) {
      const stage = STAGES[order.kind];
      if (stage) child.once('exit', enlist('children', stage, child.pid));
      child.send(order, () => {});
    },
    end: () => {
      ended = true;
      return endChild(child);
    },
  };
}
