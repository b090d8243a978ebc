/** Numbers, units and times as instruments and spreadsheets write them. */
import { dayNumber, localTime } from '../../daemon/core/clock.js';

export type Quantity = 'time' | 'amperes' | 'watts' | 'volts';
export type DecimalMark = '.' | ',';

export interface Unit {
  readonly of: Quantity;
  /** To seconds, amperes, watts or volts. */
  readonly scale: number;
}

const DAY_SECONDS = 86_400;
/** No number or time is longer, and the patterns below are slow on long text. */
const LONGEST_CELL = 80;
const PREFIXES: Readonly<Record<string, number>> = {
  '': 1,
  m: 1e-3,
  milli: 1e-3,
  u: 1e-6,
  micro: 1e-6,
  n: 1e-9,
  毫: 1e-3,
  微: 1e-6,
};
const BASES: readonly (readonly [RegExp, Unit])[] = [
  [/^(a|adc|amps?|amperes?|安培?)$/, { of: 'amperes', scale: 1 }],
  [/^(w|watts?|瓦特?)$/, { of: 'watts', scale: 1 }],
  [/^(v|vdc|volts?|伏特?)$/, { of: 'volts', scale: 1 }],
  [/^(s|secs?|seconds?|秒)$/, { of: 'time', scale: 1 }],
  [/^(mins?|minutes?)$/, { of: 'time', scale: 60 }],
  [/^(h|hours?)$/, { of: 'time', scale: 3600 }],
  [/^days?$/, { of: 'time', scale: DAY_SECONDS }],
];

/** Case is ignored, since headers are often in capitals and no board draws megaamperes. */
export function unitOf(text: string): Unit | undefined {
  const name = text.normalize('NFKC').toLowerCase().replace('μ', 'u').replace(/\s/g, '');
  for (const [prefix, factor] of Object.entries(PREFIXES)) {
    const base = name.startsWith(prefix) ? BASES.find(([form]) => form.test(name.slice(prefix.length))) : undefined;
    if (base) return { of: base[1].of, scale: factor * base[1].scale };
  }
  return undefined;
}

const NUMBER = /^([+-]?[\d.,][\d.,' ]*?)(e[+-]?\d+)? ?(\p{L}[\p{L} ]*)?$/iu;
const DIGITS: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^[+-]?(\d*|[1-9]\d{0,2}([,' ]\d{3})+)(\.\d*)?$/,
  ',': /^[+-]?(\d*|[1-9]\d{0,2}([.' ]\d{3})+)(,\d*)?$/,
};

export function numberOf(cell: string, mark: DecimalMark): { value: number; unit?: Unit } | undefined {
  if (cell.length > LONGEST_CELL) return undefined;
  const [, digits = '', exponent = '', suffix] = NUMBER.exec(cell.replace('−', '-')) ?? [];
  if (!DIGITS[mark].test(digits) || !/\d/.test(digits)) return undefined;
  const value = Number(digits.replace(mark === '.' ? /[,' ]/g : /[.' ]/g, '').replace(',', '.') + exponent);
  if (suffix === undefined) return { value };
  const unit = unitOf(suffix);
  return unit && { value, unit };
}

/** The mark that the cells prove, or else the cell that could be read either way. `1.234` alone is taken as it looks. */
export function decimalMarkOf(cells: readonly string[]): DecimalMark | { readonly doubtful: string } {
  const only = (mark: DecimalMark, other: DecimalMark): number =>
    cells.filter((cell) => numberOf(cell, mark) && !numberOf(cell, other)).length;
  const [points, commas] = [only('.', ','), only(',', '.')];
  if (points + commas > 0) return commas > points ? ',' : '.';
  const doubtful = cells.find((cell) => cell.includes(',') && numberOf(cell, ','));
  return doubtful === undefined ? '.' : { doubtful };
}

/** `calendar` counts from 1970. `daytime` counts from midnight, and `elapsed` from whenever the log says. */
export interface Moment {
  readonly seconds: number;
  readonly kind: 'calendar' | 'daytime' | 'elapsed';
  /** For `daytime`: after how many seconds it begins again. */
  readonly wrapsAt?: number;
}

const STAMP = /^(?:(.*?)[ T,_]+)??(?:(\d{1,3}):)?(\d\d?):(\d\d(?:[.,]\d+)?) ?([ap]m)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
/** Spreadsheets count days from the last but one of 1899. */
const SERIAL_OF_1970 = 25_569;

/** Null for a date such as 03/04/2026, which may be either of two days. */
function dayOf(text: string): number | null | undefined {
  const parts = text.toLowerCase().match(/\d+|[a-z]+/g) ?? [];
  if (parts.length !== 3) return undefined;
  const named = parts.findIndex((part) => MONTHS.includes(part.slice(0, 3)));
  const [a = 0, b = 0, c = 0] = parts.map((part, i) => (i === named ? MONTHS.indexOf(part.slice(0, 3)) + 1 : +part));
  if (a > 31) return dayNumber(a, b, c);
  const year = c < 100 ? 2000 + c : c;
  if (named === 0) return dayNumber(year, a, b);
  if (named === 1 || text.includes('.')) return dayNumber(year, b, a);
  // Even a date that reads only one way is left out, since the log's next day may read both ways.
  return (dayNumber(year, a, b) ?? dayNumber(year, b, a)) === undefined ? undefined : null;
}

/** A time with no zone is in the system's. */
function fromLocal(seconds: number): number {
  const aheadAt = (utc: number): number => {
    const { day, minute } = localTime(1000 * utc);
    return day * DAY_SECONDS + 60 * minute - 60 * Math.floor(utc / 60);
  };
  return seconds - aheadAt(seconds - aheadAt(seconds));
}

export function momentOfSerial(days: number): Moment {
  return { kind: 'calendar', seconds: fromLocal(Math.round((days - SERIAL_OF_1970) * DAY_SECONDS * 1000) / 1000) };
}

/**
 * A date with a time, or a time alone. After a date, `10:00` is hours and minutes; alone, it is minutes and
 * seconds, as a spreadsheet saves a time that has a fraction.
 */
export function momentOf(cell: string): Moment | undefined {
  if (cell.length > LONGEST_CELL) return undefined;
  const [, date, first, middle, last, half, zone] = STAMP.exec(cell) ?? [];
  if (last === undefined) return undefined;
  const short = first === undefined && (date !== undefined || half !== undefined);
  const [hour = 0, minute = 0, second = 0] = (short ? [middle, last] : [first ?? '0', middle, last]).map((part) =>
    Number(part?.replace(',', '.')),
  );
  if (minute >= 60 || second >= 61) return undefined;
  const hours = half === undefined ? hour : (hour % 12) + (/p/i.test(half) ? 12 : 0);
  const seconds = 3600 * hours + 60 * minute + second;
  const day = date === undefined ? null : dayOf(date);
  if (day === undefined) return undefined;
  if (day === null) return { kind: 'daytime', seconds, wrapsAt: first === undefined && !short ? 3600 : DAY_SECONDS };
  const [, sign, zoneHours = 0, zoneMinutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone ?? '') ?? [];
  const ahead = (sign === '-' ? -60 : 60) * (60 * Number(zoneHours) + Number(zoneMinutes));
  const written = day * DAY_SECONDS + seconds;
  return { kind: 'calendar', seconds: zone === undefined ? fromLocal(written) : written - ahead };
}
