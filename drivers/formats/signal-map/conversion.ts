/** Between a VSS value and the raw value of one DBC signal. */
import { quote } from '../../../daemon/core/problem.js';
import type { Value } from '../../../daemon/core/types.js';
import type { Field } from '../dbc/field.js';
import { describeDomain, type NumberDomain, nearestOf, tidy, valueOfKey } from './domain.js';
import { rawsOf } from './lookup.js';
import type { WrittenRead } from './schema.js';
import type { Spot } from './spot.js';
import type { Domain } from './types.js';
import { isSpeed, properUnit, UNIT_NAMES, unitConversion } from './units.js';

export interface Conversion {
  /** Undefined for a code that means nothing. A number may lie outside the signal's range. */
  toValue(raw: number): Value | undefined;
  toRaw(value: Value): number | undefined;
  /** For a number: the distance between two neighbouring raw values, in the signal's unit. */
  readonly resolution: number;
}

/** The VSS side of a conversion. */
export interface Target {
  readonly name: string;
  readonly domain: Domain;
  readonly unit: string | undefined;
}

type Options = Omit<WrittenRead, 'signal' | 'invalid'>;
type Row = readonly [Value, readonly number[]];

const MAX_COLOR = 0xffffff;

export function keyedValue({ name, domain }: Target, key: string, spot: Spot): Value {
  return valueOfKey(domain, key) ?? spot.fail(`${name} cannot be ${quote(key)}`, `Use ${describeDomain(domain)}`);
}

function byTable(rows: readonly Row[], domain: Domain, spot: Spot): Conversion {
  const values = new Map<number, Value>();
  for (const [value, raws] of rows) {
    for (const raw of raws) {
      if (values.has(raw)) spot.fail(`${values.get(raw)} and ${value} have the same code`, 'Give each its own');
      values.set(raw, value);
    }
  }
  if (rows.length === 0) spot.fail('the table is empty', 'List each value with its code');
  const raws = new Map(rows.map(([value, [first]]) => [value, first]));
  const levels = [...raws.keys()] as number[];
  return {
    toValue: (raw) => values.get(raw),
    toRaw: (value) => raws.get(domain.type === 'number' ? nearestOf(levels, value as number) : value),
    resolution: 0,
  };
}

/** With no table, an enum's numbers are physical values and its names are those of the DBC's value table. */
function impliedRows(field: Field, values: readonly Value[], spot: Spot): Row[] {
  const { choices, name } = field.signal;
  return values.map((value) => {
    if (typeof value === 'number') return [value, rawsOf(field, value, spot)];
    const label = [...choices.values()].find((choice) => choice.toUpperCase() === String(value).toUpperCase());
    if (label === undefined) spot.fail(`${name} has no value named ${value}`, 'Add a table of values and their codes');
    return [value, rawsOf(field, label, spot)];
  });
}

function byThreshold(field: Field, above: number, invert: boolean, spot: Spot): Conversion {
  const isAbove = (raw: number): boolean => tidy(field.toPhysical(raw)) > above;
  const edge = field.toRaw(above) ?? Number.NaN;
  const near = [edge, edge - 1, edge + 1].filter((raw) => raw >= field.lowest && raw <= field.highest);
  if (new Set(near.map(isAbove)).size < 2) {
    spot.at('above').fail(`${field.signal.name} is always on one side of ${above}`, 'Correct the threshold');
  }
  return {
    toValue: (raw) => (Number.isNaN(raw) ? undefined : isAbove(raw) !== invert),
    toRaw: (value) => near.find((raw) => (isAbove(raw) !== invert) === value),
    resolution: 0,
  };
}

function byLine(field: Field, target: Target, { min, max }: NumberDomain, options: Options, spot: Spot): Conversion {
  // A scale says that the DBC's own unit does not apply.
  const from = options.unit ?? (options.scale === undefined ? field.signal.unit : '');
  const unit = target.unit === undefined ? undefined : unitConversion(from, target.unit);
  if (!unit && options.unit !== undefined) {
    const remedy = `Give ${target.name} a unit of the same quantity, or use scale. Known: ${UNIT_NAMES.join(' ')}`;
    spot.at('unit').fail(`cannot convert ${quote(from)} to ${quote(target.unit ?? '')}`, remedy);
  }
  // Metres a second taken for km/h would put the 80 km/h limit at 288.
  const source = `${field.signal.name} is in ${quote(from)}`;
  const proper = target.unit === undefined && properUnit(from);
  if (proper) spot.fail(`${source}, but ${target.name} has no unit`, `Give it unit: ${proper}`);
  if (!unit && from.trim() !== '' && isSpeed(target.unit ?? '')) {
    spot.fail(`${source}, which is no known unit of speed`, 'Give its unit or a scale, beside signal');
  }
  const sign = options.invert ? -1 : 1;
  const scale = sign * (options.scale ?? 1) * (unit?.scale ?? 1);
  const offset = sign * ((options.offset ?? 0) * (unit?.scale ?? 1) + (unit?.offset ?? 0)) + (sign < 0 ? min + max : 0);
  return {
    toValue: (raw) => field.toPhysical(raw) * scale + offset,
    toRaw: (value) => field.toRaw(((value as number) - offset) / scale),
    resolution: field.signal.kind === 'float' ? 0 : Math.abs(field.signal.factor * scale),
  };
}

function byColor(field: Field): Conversion {
  return {
    toValue: (raw) =>
      raw >= 0 && raw <= MAX_COLOR ? `#${raw.toString(16).toUpperCase().padStart(6, '0')}` : undefined,
    toRaw: (value) => {
      const raw = Number.parseInt(String(value).slice(1), 16);
      return raw <= field.highest ? raw : undefined;
    },
    resolution: 0,
  };
}

export function conversionOf(field: Field, target: Target, options: Options, spot: Spot): Conversion {
  const { domain } = target;
  const { table, above, invert = false } = options;
  const byType = { number: ['invert', 'unit', 'scale', 'offset'], boolean: ['invert', 'above'], enum: [], color: [] };
  const allowed: string[] = table ? [] : byType[domain.type];
  for (const key of ['invert', 'unit', 'scale', 'offset', 'above'] as const) {
    if (options[key] === undefined || allowed.includes(key)) continue;
    spot.at(key).fail(`${key} does not apply to ${table ? 'a table' : `this ${domain.type}`}`, 'Remove it');
  }

  if (table) {
    const rows = Object.entries(table).map(([key, codes]): Row => {
      const at = spot.at('table', key);
      return [keyedValue(target, key, at), [codes].flat().flatMap((code) => rawsOf(field, code, at))];
    });
    return byTable(rows, domain, spot.at('table'));
  }
  if (domain.type === 'number') return byLine(field, target, domain, options, spot);
  if (domain.type === 'color') return byColor(field);
  if (domain.type === 'enum') return byTable(impliedRows(field, domain.values, spot), domain, spot);
  if (above !== undefined) return byThreshold(field, above, invert, spot);
  const flags = [invert, !invert].map((value, code): Row => [value, rawsOf(field, code, spot)]);
  return byTable(flags, domain, spot);
}
