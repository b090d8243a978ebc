/** Builds one entry of `signals`. */
import { quote, suggest } from '../../../daemon/core/problem.js';
import type { Value } from '../../../daemon/core/types.js';
import type { DbcMessage } from '../dbc/types.js';
import type { Catalog } from './catalog.js';
import type { Target } from './conversion.js';
import { describeDomain, isInDomain, nearestValue, sampleValues, tidy, valueOfKey } from './domain.js';
import { readingOf } from './reading.js';
import type { WrittenSignal, WrittenWrite } from './schema.js';
import type { Spot } from './spot.js';
import type { Domain, Reading, SignalSpec } from './types.js';
import { properUnit } from './units.js';
import { messageNameOf, Writing } from './writing.js';

export interface BuiltSignal {
  readonly spec: Omit<SignalSpec, 'request'>;
  readonly write: { readonly message: string; readonly writing: Writing } | undefined;
}

const VSS_NAME = /^Vehicle(\.[A-Za-z]\w*)+$/;

function domainOf(written: WrittenSignal, write: WrittenWrite | undefined, spot: Spot): Domain {
  const { type, range, step } = written;
  if ([type, range, written.enum].filter(Boolean).length !== 1) {
    spot.fail(
      'a signal needs exactly one of range, enum and type',
      'Give one, such as range: [0, 100] or type: boolean',
    );
  }
  for (const key of ['step', 'tolerance', 'rate_per_s'] as const) {
    if (!range && written[key] !== undefined) spot.at(key).fail(`${key} applies only with a range`, 'Remove it');
  }
  if (type) return { type };
  if (!range) return { type: 'enum', values: written.enum ?? [] };
  const [min, max] = range;
  if (min >= max) spot.at('range').fail('the range is empty', 'Give the lowest value first');
  const domain = { type: 'number', min, max, step } as const;
  if (!write || (write.signal && !write.table)) return domain;
  const keys = Object.keys({ ...write.table, ...write.cases });
  const levels = keys.flatMap((key) => (valueOfKey(domain, key) as number | undefined) ?? []).sort((a, b) => a - b);
  return levels.length > 0 ? { ...domain, levels } : domain;
}

/** What the car reports when it holds this value. */
export function readBack(reading: Reading, value: Value): Value | undefined {
  const raws = reading.encode(value);
  return raws && reading.decode(raws);
}

/** The most by which a car that obeys can report something other than what was asked. */
function roundTripError(writing: Writing, reading: Reading, spot: Spot): number {
  let worst = 0;
  for (const [request, assignment] of writing.samples) {
    if ('stop' in request) continue;
    const taken = writing.interpret((field) => assignment.get(field));
    const reported = readBack(reading, taken && 'to' in taken ? taken.to : request.to);
    if (reported === undefined) {
      spot.fail(`the car could never report ${request.to}`, 'Narrow the values of the signal, or correct its read');
    }
    if (typeof reported === 'number') worst = Math.max(worst, Math.abs(reported - Number(request.to)));
  }
  // Rounded up, so that comparing with it is not upset by binary fractions.
  return worst === 0 ? 0 : tidy(worst + 1e-6);
}

function startOf(written: WrittenSignal, { name, domain }: Target, reading: Reading | undefined, spot: Spot): Value {
  const reportable = (value: Value): Value | undefined => (reading ? readBack(reading, value) : value);
  const { start } = written;
  if (start !== undefined) {
    const value = isInDomain(domain, start) ? reportable(start) : undefined;
    return value ?? spot.at('start').fail(`${name} cannot start at ${start}`, `Use ${describeDomain(domain)}`);
  }
  if (reading?.sources.length === 0) return reading.decode([]) as Value;
  const candidates = [...(domain.type === 'number' ? [nearestValue(domain, 0)] : []), ...sampleValues(domain)];
  const value = candidates.map(reportable).find((each) => each !== undefined);
  return value ?? spot.at('read').fail(`the car can report no value of ${name}`, 'Correct its range or its read');
}

/** `sendable` holds the entries of `send`, with undefined for one whose own problem has been reported. */
export function signalOf(
  name: string,
  written: WrittenSignal,
  catalog: Catalog,
  sendable: ReadonlyMap<string, DbcMessage | undefined>,
  spot: Spot,
): BuiltSignal {
  if (!VSS_NAME.test(name)) spot.fail(`${quote(name)} is no VSS name`, 'Write it in full, starting with Vehicle');
  if (!written.read && !written.write) spot.fail(`${name} is neither read nor written`, 'Add read or write');
  const proper = properUnit(written.unit ?? '');
  if (proper) {
    spot.at('unit').fail(`${name} must be in ${proper}`, "Correct it, and give the car's own unit under read or write");
  }
  const entry = typeof written.write === 'string' ? { signal: written.write } : written.write;
  const target = { name, domain: domainOf(written, entry, spot), unit: written.unit };
  const reading = written.read
    ? readingOf(written.read, target, written.tolerance ?? 0, catalog, spot.at('read'))
    : undefined;

  let write: BuiltSignal['write'];
  if (entry) {
    const at = spot.at('write');
    if (reading?.sources.length === 0) at.fail('a fixed signal cannot be written', 'Remove its read');
    const message = messageNameOf(entry, at);
    if (!sendable.has(message)) {
      const near = suggest(message, sendable.keys());
      at.fail(
        `${quote(message)} is not listed under send`,
        near.startsWith('The') ? near : 'Only listed messages are sent; list it',
      );
    }
    const dbc = sendable.get(message);
    write = dbc && { message, writing: new Writing(entry, target, dbc, at) };
  }
  const error = write && reading ? roundTripError(write.writing, reading, spot.at('read')) : 0;
  const spec = {
    ...target,
    tolerance: written.tolerance ?? (target.domain.type === 'number' ? error : 0),
    readable: reading !== undefined,
    moves: write?.writing.canStop ?? false,
    reading,
    start: startOf(written, target, reading, spot),
    ratePerS: written.rate_per_s,
  };
  return { spec, write };
}
