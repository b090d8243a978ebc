import { type Cancel, type Clock, every } from '../../daemon/core/clock.js';
import type { StartDevice } from './device-process.js';
import { SampleQueue } from './sample-queue.js';
import { OUTPUT_BLOCK_MS, OUTPUT_RATE_HZ } from './types.js';

const BLOCK_SAMPLES = (OUTPUT_RATE_HZ * OUTPUT_BLOCK_MS) / 1000;

/** A device for a `Loudspeaker` that plays into nothing, in the clock's time: for measuring where there is no card. */
export function pacedDevice(clock: Clock): StartDevice {
  return (report) => {
    const queue = new SampleQueue();
    let written = 0;
    let stop: Cancel | undefined;
    const playBlock = (): void => {
      if (queue.length > 0) {
        report({ kind: 'played', samples: queue.take(BLOCK_SAMPLES), upTo: written - queue.length });
        return;
      }
      stop?.();
      stop = undefined;
    };
    return {
      send: (order) => {
        if (order.kind === 'play')
          queueMicrotask(() => report({ kind: 'open', device: 'paced', rateHz: OUTPUT_RATE_HZ }));
        if (order.kind === 'flush') queue.fadeOut(BLOCK_SAMPLES / 2);
        if (order.kind !== 'write') return;
        queue.push(order.samples);
        written += order.samples.length;
        if (stop) return;
        stop = every(clock, OUTPUT_BLOCK_MS, playBlock);
        playBlock();
      },
      end: async () => stop?.(),
    };
  };
}
