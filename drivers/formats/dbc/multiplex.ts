/** Settles which signals share a frame, once every statement has been read. */
import { InputError } from '../../../daemon/core/problem.js';
import { Bits, bytesSpanned, isScaled } from './field.js';
import type { MessageDraft, SignalDraft } from './layout.js';
import type { Warn } from './statements.js';
import type { DbcSignal, RawRange } from './types.js';

const MAX_DEPTH = 16;

/** Where files leave room for doubt, this reads them as cantools does. */
function conditionOf(signal: SignalDraft, only: SignalDraft | undefined, warn: Warn): DbcSignal['when'] {
  const { name, line, multiplexValue: own, extendedMultiplex: extended } = signal;
  if (extended && !extended.multiplexor.isMultiplexor) {
    const problem = `${name} depends on ${extended.multiplexor.name}, which is not marked M`;
    warn(line, problem, 'It is never decoded; mark the multiplexor');
    return { multiplexor: extended.multiplexor, ranges: [] };
  }
  if (only && only !== signal && own !== undefined) {
    const listed = extended?.ranges ?? [];
    const marked: RawRange[] = listed.some(([from, to]) => own >= from && own <= to) ? [] : [[own, own]];
    return { multiplexor: only, ranges: [...marked, ...listed] };
  }
  if (!extended && own !== undefined) {
    const remedy = 'It is read from every frame; mark one signal M, or add an SG_MUL_VAL_';
    warn(line, `${name} is multiplexed, but by no known signal`, remedy);
  }
  return extended;
}

export function linkMultiplexors({ signals }: MessageDraft, file: string, warn: Warn): void {
  const [first, second] = signals.filter(({ isMultiplexor }) => isMultiplexor);
  for (const signal of signals) signal.when = conditionOf(signal, second ? undefined : first, warn);
  for (const { name, line } of signals.filter((signal) => signal.isMultiplexor && isScaled(signal))) {
    warn(
      line,
      `the multiplexor ${name} has a scale`,
      'It selects by its physical value; other tools may take the raw one',
    );
  }
  for (const signal of signals) {
    let above: DbcSignal | undefined = signal;
    for (let depth = 0; above && depth <= MAX_DEPTH; depth++) above = above.when?.multiplexor;
    if (!above) continue;
    const message = `the multiplexors of ${signal.name} form a loop or nest deeper than ${MAX_DEPTH}`;
    throw new InputError({ file, line: signal.line, message, remedy: 'Correct its SG_MUL_VAL_' });
  }
}

/** Warns of the first signal that lies on another of its page, or on one that is in every frame. */
export function checkOverlap({ name, length, signals }: MessageDraft, warn: Warn): void {
  const always = new Uint8Array(length);
  const pages = new Map<string, Uint8Array>();
  const placed = signals.filter((signal) => bytesSpanned(signal) <= length && signal.when?.ranges.length !== 0);
  for (const signal of [...placed.filter(({ when }) => !when), ...placed.filter(({ when }) => when)]) {
    const { when } = signal;
    const page = `${when?.multiplexor.name} ${when?.ranges[0]}`;
    const taken = when ? (pages.get(page) ?? always.slice()) : always;
    pages.set(page, taken);
    const bits = new Bits(signal);
    if (bits.touches(taken)) {
      warn(signal.line, `${signal.name} overlaps another signal of ${name}`, 'Both are decoded; check their positions');
      return;
    }
    bits.mark(taken);
  }
}
