import type { Speaker } from '../../daemon/core/types.js';
import { SAMPLE_RATE_HZ } from '../formats/wav.js';
import { RateConverter } from './rate-converter.js';
import { SampleQueue } from './sample-queue.js';
import { INPUT_BLOCK_MS, type InputSettings, type MicrophoneBlock } from './types.js';

const BLOCK_SAMPLES = (SAMPLE_RATE_HZ * INPUT_BLOCK_MS) / 1000;

/** Turns a device's interleaved frames, at its own rate, into blocks by seat. */
export function channelSplitter(
  roles: InputSettings['channels'],
  rateHz: number,
): (frames: Float32Array) => MicrophoneBlock[] {
  const channels = roles
    .map((role, index) => ({ role, index, rate: new RateConverter(rateHz, SAMPLE_RATE_HZ), queue: new SampleQueue() }))
    .filter(({ role }) => role !== 'unused');

  const takeBlock = (): MicrophoneBlock => {
    const seats = new Map<Speaker, Float32Array>();
    let reference: Float32Array | undefined;
    for (const { role, queue } of channels) {
      const samples = queue.take(BLOCK_SAMPLES);
      if (role === 'reference') reference = samples;
      else if (role !== 'unused') seats.set(role === 'cabin' ? 'unknown' : role, samples);
    }
    return { seats, reference };
  };

  return (frames) => {
    for (const { index, rate, queue } of channels) {
      const own = new Float32Array(frames.length / roles.length);
      // A driver's NaN would stay in every filter downstream.
      for (let at = 0; at < own.length; at++) own[at] = frames[at * roles.length + index] || 0;
      queue.push(rate.convert(own));
    }
    return Array.from({ length: Math.floor((channels[0]?.queue.length ?? 0) / BLOCK_SAMPLES) }, takeBlock);
  };
}
