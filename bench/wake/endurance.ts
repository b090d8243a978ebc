/** One wake word again and again with the real models: does it still wake, and does memory stay flat? */
import { InputError } from '../../daemon/core/problem.js';
import type { Listener } from '../../daemon/listen/wake/types.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { residentMegabytes } from '../board/processes.js';
import { samplesOf, syntheticClips } from './material.js';

export interface Endurance {
  readonly said: number;
  readonly wakes: number;
  readonly hours: number;
  /** Of this process and the verifier's, after each fifth. */
  readonly resident_mb: readonly number[];
}

const TIMES = 500;
const APART_SECONDS = 5;
const QUIET_FIRST_SECONDS = 1800;

export async function measureEndurance(listener: Listener, words: readonly string[]): Promise<Endurance> {
  const clip = syntheticClips().find(({ label }) => words.includes(label));
  if (!clip) throw new InputError({ message: 'no shipped clip says a wake word', remedy: 'Use the shipped words' });
  const round = new Float32Array(APART_SECONDS * SAMPLE_RATE_HZ);
  round.set(samplesOf(clip));
  let wakes = 0;
  const channel = listener.open(({ kind }) => {
    if (kind === 'wake') wakes++;
  });
  const second = (i: number): Promise<void> =>
    channel.push(round.subarray(i * SAMPLE_RATE_HZ, (i + 1) * SAMPLE_RATE_HZ));
  for (let i = 0; i < QUIET_FIRST_SECONDS; i++) await second(APART_SECONDS - 1);
  const resident: number[] = [];
  for (let said = 1; said <= TIMES; said++) {
    for (let i = 0; i < APART_SECONDS; i++) await second(i);
    if (said % (TIMES / 5) === 0) resident.push(Math.round(residentMegabytes(process.pid)));
  }
  return { said: TIMES, wakes, hours: channel.position / SAMPLE_RATE_HZ / 3600, resident_mb: resident };
}
