/** Finds the table in a CSV file, below whatever an instrument or a person put above it, and what its columns hold. */
import { CsvError, parse } from 'csv-parse/sync';
import { readBytes } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';
import { decodeDbcText } from '../formats/dbc/encoding.js';
import { momentOf, numberOf, type Quantity, type Unit, unitOf } from './log-cells.js';

export type Role = Quantity | 'date' | 'state' | 'reading' | 'unit';

export interface Column {
  readonly index: number;
  readonly name: string;
  readonly role: Role | undefined;
  readonly unit: Unit | undefined;
}

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

export interface Table {
  readonly columns: readonly Column[];
  /** Undefined if the file begins with its data. */
  readonly headerLine: number | undefined;
  readonly above: readonly Row[];
  /** The first rows of data. */
  readonly sample: readonly Row[];
  forEachRow(visit: (row: Row) => void): void;
}

export const MOST_LOG_BYTES = 1 << 27;
const MOST_ROW_CHARS = 1 << 16;
const HEAD_ROWS = 1000;
/** A comma comes last, since it may also be the decimal mark. */
const DELIMITERS = ['\t', ';', '|', ','];

/** The first that matches wins. Names are what the makers of meters and their software write. */
const ROLES: readonly (readonly [Role | undefined, RegExp])[] = [
  [undefined, /#|\b(range|limit|setting|set|index|number|no|energy|charge|temperature|interval)\b/],
  ['state', /\b(state|marker|mark|strategy|phase|label|event)\b|状态|标记/],
  ['time', /\b(time|timestamp|datetime|elapsed|fractional|zeit|uhrzeit)\b|^t\b|时间/],
  ['date', /\b(date|datum)\b|日期/],
  ['amperes', /\b(current|curr|strom)\d*\b|^i\d*\b|电流/],
  ['watts', /\b(power|leistung)\d*\b|^p\d*\b|功率/],
  ['volts', /\b(voltage|spannung|vbus)\d*\b|电压/],
  ['unit', /^units?$/],
  ['reading', /\b(reading|readings|value)\b/],
];

/** NFKC mends full-width typing and the two signs for micro. */
const clean = (cell: string): string =>
  /^[!-~]*$/.test(cell)
    ? cell
    : cell
        .normalize('NFKC')
        .replace(/\p{Cc}/gu, ' ')
        .trim();
const isDatum = (cell: string): boolean => Boolean(numberOf(cell, '.') ?? numberOf(cell, ',') ?? momentOf(cell));
const hasData = ({ cells }: Row): boolean => cells.some(isDatum);

function columnOf(name: string, index: number): Column {
  const spaced = name.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, ' ').toLowerCase();
  const words = spaced.match(/[\p{L}\d#]+/gu) ?? [];
  const bracketed = /[([]([^()[\]]*)[)\]]$/.exec(name)?.[1];
  const unit =
    unitOf(bracketed ?? '') ?? unitOf(words.at(-1) ?? '') ?? unitOf(/(?<=\p{Ll})M[AW]$/u.exec(name)?.[0] ?? '');
  const match = ROLES.find(([, form]) => form.test(words.join(' ')));
  const role = match && match[0] !== 'reading' ? match[0] : (unit?.of ?? match?.[0]);
  return { index, name, role, unit: unit?.of === role ? unit : undefined };
}

function scan(text: string, file: string, delimiter: string, visit: (row: Row) => void, to?: number): void {
  try {
    parse(text, {
      delimiter,
      to,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      comment: '```',
      max_record_size: MOST_ROW_CHARS,
      on_record: (record: string[], { lines }) => {
        const cells = record.map(clean);
        if (cells.some((cell) => cell !== '')) visit({ cells, line: lines });
        // Only a record that is returned counts towards `to`, and only one that is not is forgotten.
        return to === undefined ? null : record;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const remedy = 'Save it again as CSV';
    throw new InputError({
      file,
      line: Number(error.lines),
      message: `not CSV: ${error.message.split(':')[0]}`,
      remedy,
    });
  }
}

/** The header is the row with the most known names and no numbers. A row of units may follow it. */
function tableIn(text: string, file: string, delimiter: string): Table & { readonly known: number } {
  const head: Row[] = [];
  scan(text, file, delimiter, (row) => head.push(row), HEAD_ROWS);
  const knownIn = (row: Row): number => (hasData(row) ? 0 : row.cells.map(columnOf).filter(({ role }) => role).length);
  const isUnits = (row: Row | undefined): row is Row =>
    row !== undefined && !hasData(row) && row.cells.some((cell) => unitOf(cell.replace(/[()[\]]/g, '')));
  const counts = head.map((row, i) =>
    isUnits(row) && head[i - 1] && knownIn(head[i - 1] as Row) > 1 ? 0 : knownIn(row),
  );
  const known = Math.max(0, ...counts);
  const firstData = head.findIndex((row, i) => i > counts.indexOf(known) && hasData(row));
  const at = known === 0 ? -1 : counts.lastIndexOf(known, firstData);
  const [header, next] = [head[at], head[at + 1]];
  const units = header && isUnits(next) ? next : undefined;
  const names = (header?.cells ?? []).map((name, i) => {
    const unit = units?.cells[i]?.replace(/[()[\]]/g, '') ?? '';
    return unitOf(unit) ? `${name} (${unit})` : name;
  });
  // A logger that is started again writes its header again.
  const repeats = new Set([header, units].flatMap((row) => row?.cells.join() ?? []));
  const from = head.slice(at + 1).find(hasData)?.line ?? Number.POSITIVE_INFINITY;
  const isData = ({ line, cells }: Row): boolean => line >= from && !repeats.has(cells.join());
  const sample = head.filter(isData);
  return {
    known: known + (sample[0]?.cells.filter(isDatum).length ?? 0) / MOST_ROW_CHARS,
    columns: names.map(columnOf),
    headerLine: header?.line,
    above: head.slice(0, Math.max(0, at)),
    sample,
    forEachRow: (visit) => scan(text, file, delimiter, (row) => isData(row) && visit(row)),
  };
}

export function readTable(file: string): Table {
  const bytes = readBytes(file, MOST_LOG_BYTES);
  if (bytes.subarray(0, 4).toString('latin1') === 'PK\x03\x04') {
    throw new InputError({ file, message: 'this is a workbook', remedy: 'Save its sheet as CSV' });
  }
  // Meters' software writes the Windows code page, as Vector's does.
  const text = decodeDbcText(bytes);
  const start = text.slice(0, MOST_ROW_CHARS);
  const used = DELIMITERS.filter((delimiter) => start.includes(delimiter));
  const tables = (used.length > 0 ? used : [',']).map((delimiter) => tableIn(text, file, delimiter));
  const table = tables.reduce((best, one) => (one.known > best.known ? one : best));
  if (table.sample.length === 0)
    throw new InputError({ file, message: 'it has no readings', remedy: 'Export it again' });
  return table;
}
