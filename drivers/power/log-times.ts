/** When each row of a log was taken. */
import { InputError, quote } from '../../daemon/core/problem.js';
import { type DecimalMark, type Moment, momentOf, momentOfSerial, numberOf, unitOf } from './log-cells.js';
import type { Column, Row, Table } from './log-table.js';

export interface TimeOptions {
  /** For a time column that does not name its own. */
  readonly timeUnit?: string | undefined;
  /** Seconds between rows, for a log with no time column. */
  readonly interval?: number | undefined;
}

/** Undefined if the row's time cannot be read. */
export type ReadTime = (row: Row) => Moment | undefined;

const DAY_SECONDS = 86_400;
/** The years 2001 to 2128, in seconds since 1970 and in a spreadsheet's days. */
const EPOCH = { from: 1e9, to: 5e9 };
const SERIAL = { from: 36_892, to: 83_000 };

const within = (value: number, { from, to }: typeof EPOCH): boolean => value >= from && value < to;

function counted(table: Table, file: string, mark: DecimalMark, given: number | undefined): ReadTime {
  const stated = table.above.flatMap(({ cells }) => {
    const at = cells.findIndex((cell) => /interval|period/i.test(cell));
    const number = at < 0 ? undefined : numberOf(cells[at + 1] ?? '', mark);
    const unit = number?.unit ?? unitOf(/\((.*)\)/.exec(cells[at] ?? '')?.[1] ?? cells[at + 2] ?? '');
    return number ? number.value * (unit?.scale ?? 1) : [];
  });
  const interval = given ?? stated[0];
  if (!(interval !== undefined && interval > 0)) {
    const remedy = 'Name a column Time, or give --interval SECONDS';
    throw new InputError({ file, line: table.headerLine, message: 'no column holds the time', remedy });
  }
  let count = 0;
  return () => ({ kind: 'elapsed', seconds: interval * count++ });
}

/** Seconds for each 1 in a column of plain numbers. */
function scaleOf(table: Table, column: Column, file: string, mark: DecimalMark, given: string | undefined): number {
  const unit = given === undefined ? column.unit : unitOf(given);
  if (unit?.of === 'time') return unit.scale;
  if (given !== undefined) {
    throw new InputError({ message: `${quote(given)} is no unit of time`, remedy: 'Use s, ms, us, min, h or days' });
  }
  const values = table.sample.flatMap(({ cells }) => numberOf(cells[column.index] ?? '', mark)?.value ?? []);
  const [first = 0, second = Number.POSITIVE_INFINITY] = values;
  if (within(first, SERIAL) && /date/i.test(column.name)) return DAY_SECONDS;
  if (within(first, SERIAL) && Math.abs(second - first) < 1) {
    const message = `the time ${first} may be seconds, or a spreadsheet's date`;
    throw new InputError({ file, line: table.sample[0]?.line, message, remedy: 'Give --time-unit s or days' });
  }
  return [1e-3, 1e-6, 1e-9].find((scale) => within(first * scale, EPOCH)) ?? 1;
}

export function timeReader(table: Table, file: string, mark: DecimalMark, options: TimeOptions): ReadTime {
  const filled = table.columns.filter(({ index }) => table.sample.some(({ cells }) => cells[index]));
  const times = filled.filter(({ role }) => role === 'time');
  const date = filled.find(({ role }) => role === 'date');
  // Where a log has both a count of seconds and a time of day, the count is the finer.
  // Some meters give the fraction of the second a column of its own.
  const fraction = times.find(({ name }) => /fraction/i.test(name));
  const whole = times.filter((one) => one !== fraction);
  const column = whole.find(({ unit }) => unit) ?? whole[0] ?? date;
  if (column === undefined || options.interval !== undefined) return counted(table, file, mark, options.interval);
  const scale = scaleOf(table, column, file, mark, options.timeUnit);
  let [wraps, lastDaytime] = [0, Number.NaN];
  return ({ cells, line }) => {
    const cell = cells[column.index] ?? '';
    const number = numberOf(cell, mark);
    if (number) {
      if (number.unit && number.unit.of !== 'time') return undefined;
      const factor = number.unit?.scale ?? scale;
      if (factor === DAY_SECONDS && within(number.value, SERIAL)) return momentOfSerial(number.value);
      const seconds = number.value * factor;
      return { kind: within(seconds, EPOCH) ? 'calendar' : 'elapsed', seconds };
    }
    const moment = (date && date !== column && momentOf(`${cells[date.index]} ${cell}`)) || momentOf(cell);
    if (moment === undefined) return undefined;
    const seconds = moment.seconds + ((fraction && numberOf(cells[fraction.index] ?? '', mark)?.value) ?? 0);
    const { wrapsAt } = moment;
    if (wrapsAt === undefined) return { ...moment, seconds };
    if (wrapsAt < DAY_SECONDS && !/[.,]/.test(cell)) {
      const message = `${quote(cell)} may be hours and minutes, or minutes and seconds`;
      throw new InputError({ file, line, message, remedy: 'Write hours, minutes and seconds' });
    }
    if (Math.abs(seconds - lastDaytime) > wrapsAt / 2) wraps += Math.sign(lastDaytime - seconds);
    lastDaytime = seconds;
    return { ...moment, seconds: seconds + wraps * wrapsAt };
  };
}
