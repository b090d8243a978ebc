/** Misses and false alarms. Every verdict's margin is kept, so that one pass gives the whole curve. */
import { InputError } from '../../daemon/core/problem.js';
import { playInto } from '../../daemon/listen/wake/recording.js';
import type { Detection, ListenEvent, Listener } from '../../daemon/listen/wake/types.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import type { Clip } from '../latency/clips.js';
import { countBound, shareBounds } from './bounds.js';

export interface Verdict extends Detection {
  readonly wanted: 'wake' | 'wakeFree';
  /** The score less the threshold: not negative if it fired. */
  readonly margin: number;
}

export interface Trial {
  readonly clip: Clip;
  readonly seconds: number;
  readonly verdicts: readonly Verdict[];
}

export interface Point {
  readonly missed: number;
  readonly missed_share_95: readonly [number, number];
  readonly false_alarms: number;
  readonly false_per_hour_below_95: number;
}

export interface Curve extends Point {
  readonly name: string;
  readonly speech: 'real' | 'synthetic';
  readonly clips: number;
  readonly hours: number;
  /** With the threshold moved by each offset. */
  readonly points: readonly ({ readonly offset: number } & Point)[];
}

const OFFSETS = Array.from({ length: 61 }, (_, i) => i / 2 - 20);

function verdictsOf(events: readonly ListenEvent[]): Verdict[] {
  return events.flatMap((event) => {
    if (event.kind === 'fault') throw new InputError({ message: event.message, remedy: 'Run `cabind check`' });
    if (!('score' in event)) return [];
    return {
      ...event,
      wanted: event.kind === 'rejected' ? event.wanted : event.kind,
      margin: event.score - event.threshold,
    };
  });
}

type Sound = (clip: Clip, turn: number) => Float32Array;

/** Each clip on a fresh channel. */
export async function tryEach(listener: Listener, clips: readonly Clip[], sound: Sound): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const [turn, clip] of clips.entries()) {
    const events: ListenEvent[] = [];
    const samples = sound(clip, turn);
    await playInto(
      listener.open((event) => events.push(event)),
      samples,
    );
    trials.push({ clip, seconds: samples.length / SAMPLE_RATE_HZ, verdicts: verdictsOf(events) });
  }
  return trials;
}

/** All the clips end to end on one channel, as constant talk. */
export async function tryAsTalk(listener: Listener, clips: readonly Clip[], sound: Sound): Promise<Trial[]> {
  const events: ListenEvent[] = [];
  const channel = listener.open((event) => events.push(event));
  const trials: Trial[] = [];
  for (const [turn, clip] of clips.entries()) {
    const samples = sound(clip, turn);
    for (let at = 0; at < samples.length; at += SAMPLE_RATE_HZ)
      await channel.push(samples.subarray(at, at + SAMPLE_RATE_HZ));
    if (turn === clips.length - 1) await channel.finish();
    trials.push({ clip, seconds: samples.length / SAMPLE_RATE_HZ, verdicts: verdictsOf(events.splice(0)) });
  }
  return trials;
}

export function hoursOf(trials: readonly Trial[]): number {
  return trials.reduce((sum, { seconds }) => sum + seconds, 0) / 3600;
}

/** Verdicts that overlap are one alarm, as they are in the listener. */
export function alarmsIn(trials: readonly Trial[], counts: (verdict: Verdict) => boolean, offset: number): number {
  return trials.flatMap(({ verdicts }) =>
    verdicts
      .filter((verdict) => counts(verdict) && verdict.margin >= offset)
      .filter(({ start }, i, fired) => start >= (fired[i - 1]?.end ?? 0)),
  ).length;
}

export function missesIn(trials: readonly Trial[], offset: number): number {
  const caught = ({ clip, verdicts }: Trial): boolean =>
    verdicts.some(({ phrase, margin }) => phrase === clip.label && margin >= offset);
  return trials.filter((trial) => !caught(trial)).length;
}

/** A false alarm is any phrase of the kind that fires among the negatives. */
export function curveOf(
  about: Pick<Curve, 'name' | 'speech'>,
  wanted: Verdict['wanted'],
  positives: readonly Trial[],
  negatives: readonly Trial[],
): Curve {
  const hours = hoursOf(negatives);
  // Trials of one recording in several noises are not independent, so the interval counts it once.
  const recordings = new Set(positives.map(({ clip }) => clip.file)).size;
  const once = (count: number): number => (count * recordings) / positives.length;
  const at = (offset: number): Point => {
    const missed = missesIn(positives, offset);
    const alarms = alarmsIn(negatives, (verdict) => verdict.wanted === wanted, offset);
    return {
      missed,
      missed_share_95: [
        shareBounds(Math.floor(once(missed)), recordings)[0],
        shareBounds(Math.ceil(once(missed)), recordings)[1],
      ],
      false_alarms: alarms,
      false_per_hour_below_95: countBound(alarms) / hours,
    };
  };
  const points = OFFSETS.map((offset) => ({ offset, ...at(offset) }));
  return { ...about, ...at(0), clips: positives.length, hours, points };
}
