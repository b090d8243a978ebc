import { SAMPLE_RATE_HZ } from '../../../drivers/formats/wav.js';
import type { Channel } from './types.js';

/** Plays a recording into a channel as fast as it is taken. The events are those of real time, whatever the blocks. */
export async function playInto(channel: Channel, samples: Float32Array): Promise<void> {
  for (let at = 0; at < samples.length; at += SAMPLE_RATE_HZ) {
    await channel.push(samples.subarray(at, at + SAMPLE_RATE_HZ));
  }
  await channel.finish();
}
