/** Finds a DBC signal, or one of its codes, by what the map calls it. */
import { quote, suggest } from '../../../daemon/core/problem.js';
import { Field, isScaled } from '../dbc/field.js';
import type { DbcMessage } from '../dbc/types.js';
import { tidy } from './domain.js';
import type { WrittenCode } from './schema.js';
import type { Spot } from './spot.js';

/** A physical number is a code if it lies this close to one, in raw steps. DBC factors are rounded. */
const CODE_SLACK = 0.25;

export function fieldOf(message: DbcMessage, name: string, spot: Spot): Field {
  const [signal, twin] = message.signals.filter((candidate) => candidate.name === name);
  if (!signal) {
    const known = message.signals.map((candidate) => candidate.name);
    return spot.fail(`${message.name} has no signal ${quote(name)}`, suggest(name, known));
  }
  if (twin) spot.fail(`${message.name} has two signals named ${name}`, 'Rename one in the DBC');
  const field = Field.of(signal);
  if (field.bytes > message.length) spot.fail(`${name} does not fit in ${message.name}`, 'Correct the DBC');
  if (signal.when?.ranges.length === 0) spot.fail(`no multiplexor selects ${name}`, 'Correct the DBC');
  // Tools differ on whether such a multiplexor's raw or physical value selects, and a wrong page is a wrong request.
  const scaled = field.selection().find(([multiplexor]) => isScaled(multiplexor.signal))?.[0].signal.name;
  if (scaled)
    spot.fail(`${name} depends on ${scaled}, which has a scale`, 'In the DBC, give it (1,0) and raw m values');
  return field;
}

/** Every raw value that a code stands for: a value table may give several the same name. */
export function rawsOf(field: Field, code: WrittenCode, spot: Spot): [number, ...number[]] {
  const { name, choices, factor, kind } = field.signal;
  const fits = (raw: number): boolean => raw >= field.lowest && raw <= field.highest;
  if (typeof code === 'string') {
    // Some tables give a signed signal's codes as unsigned numbers.
    const wrap = (raw: number): number => (kind === 'signed' && raw > field.highest ? raw + 2 * field.lowest : raw);
    const [first, ...more] = [...choices].flatMap(([raw, label]) => (label === code ? [wrap(raw)] : [])).filter(fits);
    if (first !== undefined) return [first, ...more];
    const remedy = choices.size > 0 ? suggest(code, choices.values()) : 'It has no value table, so give a number';
    return spot.fail(`${name} has no value named ${quote(code)}`, remedy);
  }
  if (typeof code === 'object') {
    if (fits(code.raw)) return [code.raw];
    return spot.fail(`${name} cannot hold raw ${code.raw}`, `Its raw values are ${field.lowest} to ${field.highest}`);
  }
  const raw = field.toRaw(code);
  if (raw !== undefined && Math.abs(field.toPhysical(raw) - code) <= Math.abs(factor) * CODE_SLACK) return [raw];
  const [from, to] = [field.lowest, field.highest].map((end) => tidy(field.toPhysical(end)));
  const remedy = `It holds ${from} to ${to} in steps of ${factor}; for a raw value write {raw: ${code}}`;
  return spot.fail(`${name} cannot hold ${code}`, remedy);
}

export type Assignment = ReadonlyMap<Field, number>;

/** A YAML table of signals and their codes, such as `idle` or `with`. */
export function assignmentOf(
  message: DbcMessage,
  codes: Readonly<Record<string, WrittenCode>> | undefined,
  spot: Spot,
): Assignment {
  return new Map(
    Object.entries(codes ?? {}).map(([name, code]) => {
      const field = fieldOf(message, name, spot.at(name));
      return [field, rawsOf(field, code, spot.at(name))[0]];
    }),
  );
}
