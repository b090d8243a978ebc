/** Lays an outside meter's log over state markers: the only way to measure a board that is suspended. */
import { basename } from 'node:path';
import { z } from 'zod';
import { readBytes } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';
import { type Log, type LogOptions, readMarkerLog, readMeterLog } from '../../drivers/power/log.js';
import { MOST_LOG_BYTES } from '../../drivers/power/log-table.js';
import type { BenchTuning } from '../board/tuning.js';
import { readReport, rounded } from '../report/figures.js';
import { fitOffset } from './fit.js';
import { type Marker, type RunRecord, recordSchema } from './record.js';
import { type PowerReport, powerReport } from './report.js';
import { type Span, Trace } from './trace.js';

export interface ImportOptions extends LogOptions {
  /** The JSON of a run, or a CSV of times and states. By default the log's own column of states. */
  readonly markers?: string | undefined;
  /** How many seconds into the log the first marker falls. */
  readonly offset?: number | 'fit' | undefined;
}

/** It ends a state and begins none. */
const END = 'end';
const WHOLE_LOG = 'whole_log';
const MOST_STATES = 64;
const MOST_MARKERS = 10_000;
const LINES_NAMED = 5;
/** Correlations of current with CPU load: the least that aligns a log, and that casts doubt on the clocks. */
const FIT = { enough: 0.6, sure: 0.8, slackSeconds: 2 };

type Recorded = Partial<RunRecord> & Pick<RunRecord, 'markers'>;

/** The last state has no end yet. */
function markersIn({ entries }: Log, file: string): Marker[] {
  const changes: { state: string; from_s: number }[] = [];
  for (const { state, seconds } of entries) {
    if (state !== undefined && state !== changes.at(-1)?.state) changes.push({ state, from_s: seconds });
  }
  if (changes.length > MOST_MARKERS || new Set(changes.map(({ state }) => state)).size > MOST_STATES) {
    const message = `it has more than ${MOST_STATES} states, or ${MOST_MARKERS} changes of state`;
    throw new InputError({ file, message, remedy: 'Rename the column if it holds something else' });
  }
  return changes
    .map((change, i) => ({ ...change, to_s: changes[i + 1]?.from_s ?? Number.POSITIVE_INFINITY }))
    .filter(({ state }) => state !== END);
}

function readMarkers(file: string, options: LogOptions): { record: Recorded; time: Log['time'] } {
  if (
    /^\W*\{/.test(
      readBytes(file, MOST_LOG_BYTES)
        .toString('latin1', 0, 64)
        .replace(/[^!-~]/g, ''),
    )
  ) {
    const either = z.union([recordSchema, z.object({ power: recordSchema }).transform(({ power }) => power)]);
    return { record: readReport(file, either), time: 'calendar' };
  }
  const log = readMarkerLog(file, options);
  const markers = markersIn(log, file);
  if (markers.length === 0) throw new InputError({ file, message: 'it names no state', remedy: 'Give a state a row' });
  return { record: { markers }, time: log.time };
}

/** What to add to a marker's time to get the log's. */
function align(
  { record, time }: ReturnType<typeof readMarkers>,
  log: Log,
  trace: Trace,
  file: string,
  offset: ImportOptions['offset'],
): { shift: number; notes: string[] } {
  const { span } = trace;
  const first = record.markers[0]?.from_s ?? 0;
  const told = (shift: number, how: string): string =>
    `Aligned ${how}: the first marker falls ${rounded(first + shift - span.from_s)} s into the log.`;
  if (typeof offset === 'number') {
    const shift = span.from_s + offset - first;
    return { shift, notes: [told(shift, 'as given')] };
  }
  const fit = record.load && fitOffset(record.load, trace);
  const overlaps = record.markers.some(({ from_s, to_s }) => from_s < span.to_s && to_s > span.from_s);
  if (offset === undefined && time === log.time && overlaps) {
    const doubted = fit && fit.correlation >= FIT.sure && Math.abs(fit.shift) > FIT.slackSeconds;
    const doubt = doubted ? [`The current fits the CPU load best ${rounded(fit.shift)} s away: try --offset fit.`] : [];
    return { shift: 0, notes: [told(0, 'by the clocks'), ...doubt] };
  }
  if (fit && fit.correlation >= FIT.enough) {
    const how = `by fitting the current to the run's CPU load (correlation ${fit.correlation.toFixed(2)})`;
    return { shift: fit.shift, notes: [told(fit.shift, how)] };
  }
  const why = record.load ? 'its current does not follow the CPU load of that run' : "its times are not the markers'";
  const remedy = 'Give --offset SECONDS, the time from its first reading to the first marker';
  throw new InputError({ file, message: `cannot be aligned: ${why}`, remedy });
}

export function importLog(file: string, options: ImportOptions, tuning: BenchTuning): PowerReport {
  const log = readMeterLog(file, options);
  const traceAt = (shift: number): Trace =>
    new Trace(
      log.entries.flatMap(({ seconds, reading }) => (reading ? { seconds: seconds - shift, reading } : [])),
      tuning.supply_volts,
    );
  let trace = traceAt(0);
  if (!(trace.span.to_s > trace.span.from_s)) {
    throw new InputError({ file, message: 'all its readings have one time', remedy: 'Give --interval SECONDS' });
  }
  const notes: string[] = [];
  let record: Recorded = { markers: [] };
  if (options.markers === undefined) record.markers = markersIn(log, file);
  else {
    const given = readMarkers(options.markers, options);
    const { shift, notes: how } = align(given, log, trace, file, options.offset);
    if (shift !== 0) trace = traceAt(shift);
    record = given.record;
    notes.push(...how);
  }
  const whole: Span = trace.span;
  if (record.markers.length === 0) {
    record.markers = [{ state: WHOLE_LOG, ...whole }];
    notes.push('No state is marked: give --markers, or add a column named State.');
  }
  const markers = record.markers.map((one) =>
    Number.isFinite(one.to_s) ? one : { ...one, to_s: Math.max(one.from_s, whole.to_s) },
  );
  if (trace.over(markers).seconds === 0) {
    throw new InputError({
      file,
      message: 'no reading falls in a marked state',
      remedy: 'Check --offset and the markers',
    });
  }
  const { length } = log.skippedLines;
  if (length > 0) {
    notes.push(
      `Lines with no reading were left out: ${log.skippedLines.slice(0, LINES_NAMED).join(', ')}${length > LINES_NAMED ? `, ${length} in all` : ''}.`,
    );
  }
  return powerReport({ ...record, markers }, { kind: 'log', name: basename(file), trace, notes }, tuning);
}
