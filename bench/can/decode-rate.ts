/** Frames a second from an id and a payload to an object of physical values, in one process. */
import { stopwatchMs } from '../../daemon/core/clock.js';
import { DbcCodec } from '../../drivers/formats/dbc/codec.js';
import { loadDbc } from '../../drivers/formats/dbc/parse.js';
import { percentile } from '../report/figures.js';
import { askCantools } from './cantools.js';

const ROUNDS = 15;

export interface Workload {
  readonly name: string;
  readonly dbc: string;
  readonly frames: readonly { readonly id: number; readonly extended: boolean; readonly data: Uint8Array }[];
}

export interface DecodeRate {
  readonly workload: string;
  readonly frames: number;
  /** Both decoded this many signals in a round, which shows that they did the same work. */
  readonly signals: number;
  readonly cantools_signals: number;
  readonly frames_per_s: number;
  readonly cantools_frames_per_s: number;
  readonly ratio: number;
}

export function measureDecodeRate({ name, dbc, frames: all }: Workload, python: string): DecodeRate {
  const codecs = new DbcCodec(loadDbc(dbc));
  // Plain records, as the drivers make them and as the peer gets them. Objects made by spreading are slow to read.
  const frames = all
    .filter((frame) => frame.data.length === codecs.find(frame)?.message.length)
    .map(({ id, extended, data }) => ({ id, extended, data }));
  const decode = (frame: Workload['frames'][number]) => codecs.find(frame)?.decode(frame.data) ?? {};
  const signals = frames.reduce((count, frame) => count + Object.keys(decode(frame)).length, 0);
  // Each result is kept for a while, so that the compiler cannot leave the work out.
  const latest: object[] = [];
  const rates = Array.from({ length: ROUNDS }, () => {
    let i = 0;
    const startMs = stopwatchMs();
    for (const frame of frames) latest[i++ % 16] = decode(frame);
    return (1000 * frames.length) / (stopwatchMs() - startMs);
  });
  const job = { dbc, rounds: ROUNDS, frames: frames.map(({ id, data }) => [id, Buffer.from(data).toString('hex')]) };
  const [peer] = askCantools<{ rates: number[]; signals: number }>(python, 'rate', [job]).answers;
  const [ours, theirs] = [percentile(rates, 0.5), percentile(peer?.rates ?? [], 0.5)];
  return {
    workload: name,
    frames: frames.length,
    signals,
    cantools_signals: peer?.signals ?? 0,
    frames_per_s: Math.round(ours),
    cantools_frames_per_s: Math.round(theirs),
    ratio: Number((ours / theirs).toFixed(1)),
  };
}
