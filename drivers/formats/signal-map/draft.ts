/** Writes a first `map.yaml` for a DBC. It loads as it is, and everything that would send a frame is a comment. */
import { stringify } from 'yaml';
import { isScaled } from '../dbc/field.js';
import type { Dbc, DbcMessage, DbcSignal } from '../dbc/types.js';
import { type Candidate, type Guess, guessSignals, type Hints, wordsOfName } from './guess.js';

const MOST_ALTERNATIVES = 3;
const MOST_CHOICES = 8;
/** A message may miss this many cycles before it is stale. */
const TIMEOUT_CYCLES = 3;
const DEFAULT_TIMEOUT_MS = 1000;

function flow(value: unknown): string {
  return stringify(value, {
    collectionStyle: 'flow',
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
  }).trim();
}

/** Text from the DBC stays on its comment line. */
function describe(signal: DbcSignal): string {
  const { length, factor, offset, min, max, unit, choices, line } = signal;
  const codes = [...choices].sort(([a], [b]) => a - b).map(([raw, name]) => `${raw} ${name}`);
  const table = codes.slice(0, MOST_CHOICES).join(', ') + (codes.length > MOST_CHOICES ? ', …' : '');
  const scale = isScaled(signal) ? `(${factor},${offset})` : '';
  const facts = [
    `line ${line}:`,
    `${length} bit${length > 1 ? 's' : ''}`,
    scale,
    min < max ? `[${min}|${max}]` : '',
    unit,
    table,
  ];
  return facts
    .join(' ')
    .replace(/[\s\p{C}]+/gu, ' ')
    .trim();
}

function signalLines({ name, entry, read, otherReads, writes }: Guess): string[] {
  const offer = (key: string, candidates: readonly Candidate[]): string[] =>
    candidates
      .slice(0, MOST_ALTERNATIVES)
      .map(({ reference, signal }) => `    # ${key}: ${reference} # ${describe(signal)}`);
  const head = [`${name}:`, ...Object.entries(entry).map(([key, value]) => `  ${key}: ${flow(value)}`)];
  const offers = [...offer('read', otherReads), ...offer('write', writes)];
  if (!read) return [...head.map((line) => `  # ${line}`), ...offers.map((line) => line.replace('    # ', '  #   '))];
  return [...head.map((line) => `  ${line}`), `    read: ${flow(read.entry)} # ${describe(read.signal)}`, ...offers];
}

function guardsOf(message: DbcMessage, hints: Hints): DbcSignal[] {
  return message.signals.filter(({ name }) => hints.protection.test(wordsOfName(name)));
}

function protectionLines(message: DbcMessage, hints: Hints): string[] {
  const names = guardsOf(message, hints).map(({ name }) => name);
  return names.length > 0 ? [`protection: { type: TODO } # it has ${names.join(' and ')}`] : [];
}

function receiveLines(message: DbcMessage, hints: Hints): string[] {
  const { name, cycleMs } = message;
  const timeoutMs = Math.min(3_600_000, Math.max(DEFAULT_TIMEOUT_MS, Math.ceil(TIMEOUT_CYCLES * (cycleMs ?? 0))));
  const cycle = cycleMs ? `its cycle is ${cycleMs} ms` : 'the DBC gives no cycle';
  return [
    `  ${flow(name)}:`,
    `    timeout_ms: ${timeoutMs} # ${cycle}`,
    ...protectionLines(message, hints).map((line) => `    # ${line}`),
  ];
}

function sendLines(message: DbcMessage, hints: Hints): string[] {
  const guards = guardsOf(message, hints);
  const fields = message.signals.filter((signal) => !guards.includes(signal));
  return [
    `${message.name}:`,
    ...(message.cycleMs ? [`  cycle_ms: ${message.cycleMs}`] : []),
    ...protectionLines(message, hints).map((line) => `  ${line}`),
    '  idle: # or move a signal under constant or copy',
    ...fields.map((signal) => `    ${signal.name}: TODO # ${describe(signal)}`),
  ].map((line) => `  # ${line}`);
}

/** `dbcName` is how the map is to refer to the DBC. */
export function draftMap(dbc: Dbc, hints: Hints, carName: string, dbcName: string): string {
  const guesses = guessSignals(dbc, hints);
  const isFound = ({ read, otherReads, writes }: Guess): boolean => !!read || otherReads.length + writes.length > 0;
  const received = new Set(guesses.flatMap(({ read }) => read?.message ?? []));
  const sent = new Set(
    guesses.flatMap(({ writes }) => writes.slice(0, MOST_ALTERNATIVES).map(({ message }) => message)),
  );
  return [
    '# A draft, guessed from names. Review every line: docs/add-a-car.md shows how, and docs/signal-map.md explains',
    '# each key. Check each read with `cabind vehicle watch`. Nothing is sent until you fill in send and a write.',
    'version: 1',
    `name: ${flow(carName)}`,
    'driver_side: left # if right, also swap Driver and Passenger in the names below',
    '',
    'buses:',
    `  main: ${JSON.stringify(dbcName)}`,
    '',
    'receive:',
    ...[...received].flatMap((message) => receiveLines(message, hints)),
    '',
    'send:',
    ...[...sent].flatMap((message) => sendLines(message, hints)),
    '',
    'signals:',
    ...guesses.filter(isFound).flatMap((guess) => [...signalLines(guess), '']),
    '# No name in the DBC suggested these. Where a rule reads one, it takes its most restrictive value.',
    ...guesses.filter((guess) => !isFound(guess)).map(({ name }) => `#   ${name}`),
    '',
  ].join('\n');
}
