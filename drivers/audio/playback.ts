import type { Clock } from '../../daemon/core/clock.js';
import type { Logger } from '../../daemon/core/log.js';
import { messageOf } from '../../daemon/core/problem.js';
import { readWav, SAMPLE_RATE_HZ } from '../formats/wav.js';
import { RecordingMicrophone } from './recording.js';
import type { Microphone } from './types.js';

/** A recording is held in memory while it is listened to, at 230 MB an hour. */
const LONGEST_SECONDS = 2 * 3600;

/**
 * Reads a WAV file now, and gives a function that opens it as a microphone. It runs on from the first opening, as
 * the cabin's sound does, whether or not it is listened to.
 */
export function playbackOf(file: string, clock: Clock, log: Logger): () => Microphone {
  let unplayed: Float32Array | undefined = readWav(file, LONGEST_SECONDS);
  const { length } = unplayed;
  let startMs: number | undefined;
  // A parked daemon keeps no sound, so a later opening reads the file again.
  const readFrom = (position: number): Float32Array => {
    try {
      if (position < length) return readWav(file, LONGEST_SECONDS).subarray(position);
    } catch (error) {
      log.warn({ reason: messageOf(error) }, 'the rest of the recording is lost');
    }
    return new Float32Array(0);
  };
  return () => {
    const nowMs = clock.nowMs();
    startMs ??= nowMs;
    const samples = unplayed ?? readFrom(((nowMs - startMs) * SAMPLE_RATE_HZ) / 1000);
    unplayed = undefined;
    return new RecordingMicrophone(samples, file, clock);
  };
}
