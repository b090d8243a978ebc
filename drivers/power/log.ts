/** A meter's log, or a list of state markers, from CSV. */
import { InputError, quote, suggest } from '../../daemon/core/problem.js';
import { type DecimalMark, decimalMarkOf, type Moment, numberOf, type Unit, unitOf } from './log-cells.js';
import { type Column, type Row, readTable, type Table } from './log-table.js';
import { type TimeOptions, timeReader } from './log-times.js';
import { type Reading, SCPI_OVERLOAD } from './types.js';

export interface LogOptions extends TimeOptions {
  /** Which column holds the current or the power, where several may. */
  readonly column?: string | undefined;
  /** For a column that does not name its own. */
  readonly unit?: string | undefined;
  readonly decimal?: DecimalMark | undefined;
}

export interface Entry {
  readonly seconds: number;
  readonly reading?: Reading | undefined;
  /** The state that begins, or goes on, here. */
  readonly state?: string | undefined;
}

export interface Log {
  readonly time: Moment['kind'];
  /** In order of time. */
  readonly entries: readonly Entry[];
  /** The lines below the header that gave no reading: gaps, and totals at the end. */
  readonly skippedLines: readonly number[];
}

const MOST_ROWS = 2_000_000;
const OVERLOAD = /^[+-]?(ovld|overload|overflow|over|o\.?l|inf|infinity|∞)$/i;
const GAP = /^(|-+|nan|n\/?a|null|none|#.*[!?]|#n\/a)$/i;
const LONGEST_STATE = 40;

type ReadCell = (row: Row) => number | undefined;

/** However it was typed, as in the report: `Wake-free.` is `wake_free`. */
function stateOf(cell: string): string | undefined {
  const words = cell.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('_').slice(0, LONGEST_STATE);
}

function markOf(table: Table, file: string, given: DecimalMark | undefined): DecimalMark {
  const mark = given ?? decimalMarkOf(table.sample.flatMap(({ cells }) => cells));
  if (typeof mark === 'string') return mark;
  const { line } = table.sample.find(({ cells }) => cells.includes(mark.doubtful)) ?? {};
  const message = `the comma in ${quote(mark.doubtful)} may mark decimals or thousands`;
  throw new InputError({ file, line, message, remedy: 'Give --decimal , or --decimal .' });
}

/** A file with no header is taken to hold the time, and then the reading. */
function withColumns(table: Table): Table {
  if (table.headerLine !== undefined) return table;
  const roles = table.sample[0]?.cells.length === 1 ? (['reading'] as const) : (['time', 'reading'] as const);
  return { ...table, columns: roles.map((role, index) => ({ index, name: role, role, unit: undefined })) };
}

function chooseColumn({ columns, headerLine: line, sample }: Table, file: string, name: string | undefined): Column {
  const names = columns.map((column) => column.name).filter(Boolean);
  if (name !== undefined) {
    const named = columns.find((column) => column.name.toLowerCase() === name.normalize('NFKC').trim().toLowerCase());
    if (named) return named;
    throw new InputError({ file, line, message: `no column is named ${quote(name)}`, remedy: suggest(name, names) });
  }
  const filled = columns.filter(({ index }) => sample.some(({ cells }) => cells[index]));
  const [found = []] = ['amperes', 'watts', 'reading']
    .map((wanted) => filled.filter(({ role }) => role === wanted))
    .filter(({ length }) => length > 0);
  if (found[0] && found.length === 1) return found[0];
  const choices = (found.length > 0 ? found.map((column) => column.name) : names).map(quote).join(', ');
  const message = `${found.length > 0 ? 'more than one' : 'no'} column holds a current or a power`;
  throw new InputError({ file, line, message, remedy: `Give --column with one of ${choices}` });
}

function unitFor(table: Table, column: Column, file: string, mark: DecimalMark, given: string | undefined): Unit {
  const beside = table.columns.find(({ role }) => role === 'unit');
  const written = table.sample.map(
    ({ cells }) =>
      numberOf(cells[column.index] ?? '', mark)?.unit ?? unitOf(cells[beside?.index ?? -1]?.replace(/ DC$/i, '') ?? ''),
  );
  const unit = given === undefined ? (column.unit ?? written.find(Boolean)) : unitOf(given);
  if (unit?.of === 'amperes' || unit?.of === 'watts') return unit;
  const message =
    given === undefined ? `${quote(column.name)} names no unit of current or power` : `${quote(given)} is no such unit`;
  throw new InputError({ file, line: table.headerLine, message, remedy: 'Give --unit A, mA, uA, W or mW' });
}

/** Infinity is an overload, and undefined a gap. A meter that changes range writes each row's unit in or beside it. */
function cellReader(table: Table, column: Column, unit: Unit, file: string, mark: DecimalMark): ReadCell {
  const beside = table.columns.find(({ role }) => role === 'unit');
  return ({ cells, line }) => {
    const cell = cells[column.index] ?? '';
    const number = numberOf(cell, mark);
    if (number && (number.unit?.of ?? unit.of) === unit.of) {
      if (Math.abs(number.value) >= SCPI_OVERLOAD) return Number.POSITIVE_INFINITY;
      const own = number.unit ?? (beside && unitOf(cells[beside.index]?.replace(/ DC$/i, '') ?? ''));
      return number.value * (own?.of === unit.of ? own : unit).scale;
    }
    if (OVERLOAD.test(cell)) return Number.POSITIVE_INFINITY;
    if (GAP.test(cell)) return undefined;
    const message = `${quote(cell)} under ${quote(column.name)} is no number of ${unit.of}`;
    throw new InputError({ file, line, message, remedy: 'Correct it, or leave the cell empty' });
  };
}

function readEntries(
  table: Table,
  file: string,
  mark: DecimalMark,
  options: TimeOptions,
  readingOf?: (row: Row) => Reading | undefined,
): Log {
  const timeOf = timeReader(table, file, mark, options);
  const stateAt = table.columns.find(({ role }) => role === 'state')?.index ?? -1;
  const timeAt = table.columns.find(({ role }) => role === 'time' || role === 'date')?.index ?? -1;
  const entries: Entry[] = [];
  const skippedLines: number[] = [];
  let [time, direction]: [Moment['kind'] | undefined, number] = [undefined, 0];
  /** Totals and notes may follow the readings, but not stand among them. */
  let untimed: Row | undefined;
  const refuse = (line: number, message: string, remedy: string): never => {
    throw new InputError({ file, line, message, remedy });
  };
  const refuseTime = ({ line, cells }: Row): never =>
    refuse(line, `${quote(cells[timeAt] ?? '')} is no time`, 'Write seconds, or a time such as 2026-03-14 10:00:00.5');
  table.forEachRow((row) => {
    const { cells, line } = row;
    const moment = timeOf(row);
    if (moment === undefined) {
      if (!cells.find(Boolean)?.startsWith('#') || /^#\S*[!?A]$/.test(cells[timeAt] ?? '')) untimed ??= row;
      skippedLines.push(line);
      return;
    }
    if (untimed) refuseTime(untimed);
    if (
      cells.slice(table.columns.length).some(Boolean) &&
      table.headerLine !== undefined &&
      /^\d+$/.test(cells.at(-1) ?? '')
    ) {
      refuse(line, 'the row has more cells than the header', 'Save it with semicolons, if commas mark its decimals');
    }
    time ??= moment.kind;
    if (moment.kind !== time) refuse(line, 'the time is written in another form than above', 'Use one form');
    const step = Math.sign(moment.seconds - (entries.at(-1)?.seconds ?? moment.seconds));
    direction ||= step;
    if (step === -direction && step !== 0) refuse(line, 'the time turns back', 'Sort the rows, or split the log here');
    if (entries.length === MOST_ROWS) refuse(line, `it has more than ${MOST_ROWS} rows`, 'Export it at a lower rate');
    const reading = readingOf?.(row);
    if (readingOf && !reading) skippedLines.push(line);
    entries.push({ seconds: moment.seconds, reading, state: stateOf(cells[stateAt] ?? '') });
  });
  if (time === undefined) return refuseTime(table.sample[0] as Row);
  return { time, entries: direction < 0 ? entries.reverse() : entries, skippedLines };
}

/** Rows that share a time, from a clock that counts whole seconds or minutes, share its step. */
function spreadOut(entries: readonly Entry[]): readonly Entry[] {
  const starts = entries.flatMap(({ seconds }, i) => (seconds === entries[i - 1]?.seconds ? [] : i));
  if (starts.length === entries.length || starts.length === 1) return entries;
  const steps = starts.slice(1).map((i) => (entries[i] as Entry).seconds - (entries[i - 1] as Entry).seconds);
  const tick = steps.reduce((least, step) => Math.min(least, step));
  return starts.flatMap((first, k) => {
    const together = entries.slice(first, starts[k + 1]);
    return together.map((entry, i) => ({ ...entry, seconds: entry.seconds + (i * tick) / together.length }));
  });
}

export function readMeterLog(file: string, options: LogOptions = {}): Log {
  const table = withColumns(readTable(file));
  const mark = markOf(table, file, options.decimal);
  const column = chooseColumn(table, file, options.column);
  const unit = unitFor(table, column, file, mark, options.unit);
  const amountOf = cellReader(table, column, unit, file, mark);
  // With several channels, it cannot be told which voltage is this current's.
  const [supply, another] = table.columns.filter(({ role }) => role === 'volts');
  const voltsOf =
    supply && !another ? cellReader(table, supply, supply.unit ?? { of: 'volts', scale: 1 }, file, mark) : undefined;
  const log = readEntries(table, file, mark, options, (row) => {
    const value = amountOf(row);
    if (value === undefined) return undefined;
    if (value === Number.POSITIVE_INFINITY) return { overload: true };
    const volts = voltsOf?.(row);
    return { [unit.of]: value, volts: Number.isFinite(volts) ? volts : undefined };
  });
  if (log.entries.filter(({ reading }) => reading && !reading.overload).length < 2) {
    throw new InputError({ file, message: 'it has fewer than two readings', remedy: 'Check the column and the range' });
  }
  return { ...log, entries: spreadOut(log.entries) };
}

/** Rows of a time and the state that begins then. */
export function readMarkerLog(file: string, { decimal }: LogOptions = {}): Log {
  const table = readTable(file);
  if (!table.columns.some(({ role }) => role === 'state')) {
    const remedy = 'Give it the columns Time and State';
    throw new InputError({ file, line: table.headerLine, message: 'no column holds the state', remedy });
  }
  return readEntries(table, file, markOf(table, file, decimal), {});
}
