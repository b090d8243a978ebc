/** Reads the `BO_` and `SG_` statements. They say what the bits mean, so a fault in one is never guessed at. */
import { InputError } from '../../../daemon/core/problem.js';
import { MAX_EXTENDED_ID, MAX_STANDARD_ID } from '../../can/frame.js';
import { bytesSpanned } from './field.js';
import type { Statement, Warn } from './statements.js';
import type { DbcMessage, DbcSignal, RawRange } from './types.js';

type Editable<T> = { -readonly [K in keyof T]: T[K] };

export interface SignalDraft extends Editable<DbcSignal> {
  isMultiplexor: boolean;
  /** From its `m3` mark. */
  multiplexValue: number | undefined;
  /** From `SG_MUL_VAL_`. */
  extendedMultiplex?: { multiplexor: SignalDraft; ranges: RawRange[] };
}

export interface MessageDraft extends Editable<DbcMessage> {
  signals: SignalDraft[];
  /** By the name on the `SG_` line, which later statements use even if the signal has a long name. */
  readonly byName: Map<string, SignalDraft>;
}

const EXTENDED_FLAG = 2 ** 31;
/** Vector's tools keep the signals that belong to no message in a message of this name. */
export const UNPLACED_SIGNALS = 'VECTOR__INDEPENDENT_SIG_MSG';
/** The longest J1939 transport message, which DBC files describe like any other. */
const MAX_MESSAGE_BYTES = 1785;
const MAX_SIGNALS_PER_MESSAGE = 4096;
const NAME = /^(?!__proto__$)[\p{L}\p{N}_-]{1,256}$/u;

function refuse({ file, line }: Statement, message: string, remedy: string): never {
  throw new InputError({ file, line, message, remedy });
}

function readName(statement: Statement, warn: Warn): string {
  const name = statement.take('word', 'a name', NAME);
  if (!/^[A-Za-z_]\w*$/.test(name)) {
    warn(statement.line, `the name ${name} is not a C identifier`, 'It is used as it is; other tools may refuse it');
  }
  return name;
}

export function readMessage(statement: Statement, warn: Warn): { writtenId: number; message: MessageDraft } {
  const writtenId = statement.count('a decimal id');
  const name = readName(statement, warn);
  statement.mark(':');
  const length = statement.count('a length in bytes');
  if (statement.peek()) statement.take('word', 'a sender');
  if (statement.peek()) statement.fail('the end of the line');

  const flagged = writtenId >= EXTENDED_FLAG;
  if (flagged && writtenId - EXTENDED_FLAG > MAX_EXTENDED_ID && name !== UNPLACED_SIGNALS) {
    refuse(statement, `the id of ${name} has more than 29 bits`, 'Correct the id');
  }
  const id = writtenId % (MAX_EXTENDED_ID + 1);
  const extended = writtenId > MAX_STANDARD_ID;
  if (extended && !flagged) {
    const remedy = `It is read as extended id 0x${id.toString(16)}; write ${id + EXTENDED_FLAG} if that is meant`;
    warn(statement.line, `the id of ${name} has more than 11 bits but is not marked as extended`, remedy);
  }
  if (length > MAX_MESSAGE_BYTES) {
    refuse(statement, `${name} is longer than ${MAX_MESSAGE_BYTES} bytes`, 'Correct the length');
  }
  const { line } = statement;
  const fd = length > 8;
  return {
    writtenId,
    message: { name, line, id, extended, fd, brs: false, length, cycleMs: undefined, signals: [], byName: new Map() },
  };
}

function readPair(statement: Statement, marks: string, first: string, second: string): [number, number] {
  const [open = '', between = '', close = ''] = marks;
  statement.mark(open);
  const a = statement.number(first);
  statement.mark(between);
  const b = statement.number(second);
  statement.mark(close);
  return [a, b];
}

/** A list goes on to another line only after a comma. Anything else there is a damaged line that would vanish. */
function skipReceivers(statement: Statement): void {
  let lastLine: number | undefined;
  for (let token = statement.peek(); token; token = statement.peek()) {
    if (statement.skip(',')) lastLine = undefined;
    else if (token.line > (lastLine ?? token.line)) statement.fail('the end of the statement');
    else {
      statement.take('word', 'a receiver');
      lastLine = token.line;
    }
  }
}

export function readSignal(statement: Statement, message: MessageDraft | undefined, warn: Warn): void {
  if (!message) refuse(statement, 'this signal follows no message', 'Put it under its BO_ line');
  const { line } = statement;
  const name = readName(statement, warn);
  const role = statement.peek()?.kind === 'word' ? statement.take('word', '":", M or m0', /^(M|m|m\d{1,15}M?)$/) : '';
  if (role === 'm')
    warn(line, `${name} is marked m with no value`, 'It is read as a plain signal; write M for a multiplexor');
  statement.mark(':');
  const start = statement.count('a start bit');
  statement.mark('|');
  const length = statement.count('a length in bits');
  statement.mark('@');
  let format = statement.take('word', 'a byte order and a sign, such as 1+', /^[01][-+]?$/);
  if (format.length === 1) format += statement.take('word', 'a sign', /^[-+]$/);
  const [factor, offset] = readPair(statement, '(,)', 'a factor', 'an offset');
  const [min, max] = readPair(statement, '[|]', 'a minimum', 'a maximum');
  const unit = statement.take('string', 'a unit in quotes');
  skipReceivers(statement);

  if (length > 8 * MAX_MESSAGE_BYTES || start > 8 * MAX_MESSAGE_BYTES) {
    refuse(statement, `${name} cannot have ${length} bits from bit ${start}`, 'Correct its start and length');
  }
  if (length === 0) warn(line, `${name} has no bits`, 'It is left out; correct its length');
  if (!Number.isFinite(factor + offset)) refuse(statement, `${name} has an infinite scale`, 'Correct its scale');
  if (message.signals.length >= MAX_SIGNALS_PER_MESSAGE) {
    refuse(statement, `${message.name} has more than ${MAX_SIGNALS_PER_MESSAGE} signals`, 'Split the message');
  }
  const signal: SignalDraft = {
    name,
    line,
    start,
    length,
    bigEndian: format[0] === '0',
    kind: format[1] === '-' ? 'signed' : 'unsigned',
    factor,
    offset,
    min,
    max,
    unit,
    comment: undefined,
    choices: new Map(),
    when: undefined,
    isMultiplexor: role.endsWith('M'),
    multiplexValue: /\d/.test(role) ? Number.parseInt(role.slice(1), 10) : undefined,
  };
  if (bytesSpanned(signal) > message.length && message.name !== UNPLACED_SIGNALS) {
    const remedy = 'It is decoded only from a frame that is long enough; correct its position or the length';
    warn(line, `${name} does not fit in the ${message.length} bytes of ${message.name}`, remedy);
  }
  if (message.byName.has(name)) warn(line, `${message.name} has two signals named ${name}`, 'Rename one of them');
  message.signals.push(signal);
  message.byName.set(name, signal);
}
