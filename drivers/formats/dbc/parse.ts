import { readBytes } from '../../../daemon/core/files.js';
import { InputError, type Problem } from '../../../daemon/core/problem.js';
import { frameKey } from '../../can/frame.js';
import { decodeDbcText } from './encoding.js';
import { type MessageDraft, readMessage, readSignal, type SignalDraft, UNPLACED_SIGNALS } from './layout.js';
import { checkOverlap, linkMultiplexors } from './multiplex.js';
import { OPEN_KEYWORDS, type Statement, splitStatements, type Token, type Warn } from './statements.js';
import type { Dbc, RawRange } from './types.js';

/** Twenty times the largest production file that we know. */
export const MAX_DBC_BYTES = 16 << 20;
/** The values of `VFrameFormat` that mean CAN FD, by name and by their usual number. */
const FD_FORMAT = /_FD$|^1[45]$/;

/** A fault in these loses a name or a note, never the meaning of a bit, so reading goes on. */
const ANNOTATIONS = new Set(['CM_', 'VAL_', 'BA_', 'BA_DEF_', 'BA_DEF_DEF_']);

class Reader {
  readonly #file: string;
  readonly #warnings: Problem[] = [];
  readonly #messages: MessageDraft[] = [];
  readonly #byWrittenId = new Map<number, MessageDraft>();
  readonly #formats = new Map<MessageDraft, string>();
  readonly #switches = new Map<MessageDraft, string>();
  readonly #defaults = new Map<string, string>();
  #formatNames: string[] = [];

  constructor(file: string) {
    this.#file = file;
  }

  readonly #warn: Warn = (line, message, remedy) => {
    this.#warnings.push({ file: this.#file, line, message, remedy });
  };

  read(text: string): Dbc {
    // These refer to messages, which a file edited by hand may define further down.
    const references: Statement[] = [];
    let statements = 0;
    for (const statement of splitStatements(text, this.#file, this.#warn)) {
      statements++;
      if (statement.keyword === 'BO_') {
        const { writtenId, message } = readMessage(statement, this.#warn);
        this.#messages.push(message);
        this.#byWrittenId.set(writtenId, message);
      } else if (statement.keyword === 'SG_') readSignal(statement, this.#messages.at(-1), this.#warn);
      else if (OPEN_KEYWORDS.has(statement.keyword)) this.#checkHeader(statement);
      else references.push(statement);
    }
    if (statements === 0) this.#refuse(1, 'the file is empty', 'Name a DBC file');
    for (const statement of references) this.#apply(statement);
    const messages = this.#messages.filter(({ name }) => name !== UNPLACED_SIGNALS);
    this.#finish(messages);
    const warnings = this.#warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    return { file: this.#file, messages, warnings };
  }

  #refuse(line: number, message: string, remedy: string): never {
    throw new InputError({ file: this.#file, line, message, remedy });
  }

  /** A message whose keyword is damaged would otherwise pass as part of the list of nodes. */
  #checkHeader({ keyword, tokens, line }: Statement): void {
    const isStray = ({ kind, text }: Token): boolean => keyword !== 'BU_' || (kind !== 'word' && text !== ',');
    const stray = tokens.find((token, i) => (i > 0 || keyword === 'BS_') && token.line > line && isStray(token));
    if (stray) this.#refuse(stray.line, 'this line starts no DBC statement', 'Correct or remove it');
  }

  #apply(statement: Statement): void {
    const { keyword, line } = statement;
    if (!statement.closed) this.#warn(line, `this ${keyword} has no semicolon at its end`, 'Add one');
    try {
      if (keyword === 'CM_') this.#comment(statement);
      else if (keyword === 'VAL_') this.#choices(statement);
      else if (keyword === 'BA_') this.#attribute(statement);
      else if (keyword === 'BA_DEF_') this.#definition(statement);
      else if (keyword === 'BA_DEF_DEF_') this.#defaults.set(statement.take('string', 'a name'), value(statement));
      else if (keyword === 'SIG_VALTYPE_') this.#valueType(statement);
      else if (keyword === 'SG_MUL_VAL_') this.#multiplexValues(statement);
    } catch (error) {
      if (!(error instanceof InputError && ANNOTATIONS.has(keyword))) throw error;
      for (const { message } of error.problems) this.#warn(line, message, 'The statement is ignored; correct it');
    }
  }

  #message(statement: Statement): MessageDraft | undefined {
    const id = statement.count('a message id');
    const message = this.#byWrittenId.get(id);
    if (!message) this.#warn(statement.line, `no message has the id ${id}`, 'The statement is ignored; remove it');
    return message;
  }

  #signal(statement: Statement, message: MessageDraft | undefined): SignalDraft | undefined {
    const name = statement.take('word', "a signal's name");
    const signal = message?.byName.get(name);
    if (message && !signal) {
      this.#warn(statement.line, `${message.name} has no signal ${name}`, 'The statement is ignored; remove it');
    }
    return signal;
  }

  #comment(statement: Statement): void {
    if (!statement.skip('SG_')) return;
    const signal = this.#signal(statement, this.#message(statement));
    if (signal) signal.comment = statement.take('string', 'a text in quotes');
  }

  #choices(statement: Statement): void {
    // Without an id it is the table of an environment variable.
    if (!/^\d/.test(statement.peek()?.text ?? '')) return;
    const signal = this.#signal(statement, this.#message(statement));
    const choices = new Map<number, string>();
    while (statement.peek()) choices.set(statement.number('a value'), statement.take('string', 'a name in quotes'));
    if (signal) signal.choices = choices;
  }

  #definition(statement: Statement): void {
    if (!statement.skip('BO_') || statement.take('string', 'a name') !== 'VFrameFormat') return;
    this.#formatNames = statement.tokens.flatMap(({ kind, text }) => (kind === 'string' ? [text] : [])).slice(1);
  }

  #attribute(statement: Statement): void {
    const name = statement.take('string', 'a name');
    if (name === 'SystemSignalLongSymbol' && statement.skip('SG_')) {
      const signal = this.#signal(statement, this.#message(statement));
      if (signal) signal.name = value(statement);
    } else if (statement.skip('BO_')) {
      const message = this.#message(statement);
      if (!message) return;
      if (name === 'SystemMessageLongSymbol') message.name = value(statement);
      else if (name === 'GenMsgCycleTime') message.cycleMs = Number(value(statement));
      else if (name === 'CANFD_BRS') this.#switches.set(message, value(statement));
      else if (name === 'VFrameFormat') this.#formats.set(message, value(statement));
    }
  }

  #valueType(statement: Statement): void {
    const signal = this.#signal(statement, this.#message(statement));
    statement.skip(':');
    const isFloat = statement.take('word', '0, 1 or 2', /^[012]$/) !== '0';
    if (!signal || !isFloat) return;
    if (signal.length !== 32 && signal.length !== 64) {
      this.#refuse(statement.line, `the float ${signal.name} has ${signal.length} bits`, 'Give it 32 or 64');
    }
    signal.kind = 'float';
  }

  #multiplexValues(statement: Statement): void {
    const message = this.#message(statement);
    const signal = this.#signal(statement, message);
    const multiplexor = this.#signal(statement, message);
    const ranges: RawRange[] = [];
    do {
      let text = '';
      while (statement.peek()?.kind === 'word') text += statement.take('word', 'a range');
      const [, lowest, highest] = /^(\d+)-(\d+)$/.exec(text) ?? statement.fail('a range such as 0-3');
      ranges.push([Number(lowest), Number(highest)]);
    } while (statement.skip(','));
    if (!signal || !multiplexor) return;
    signal.extendedMultiplex = { multiplexor, ranges: [...(signal.extendedMultiplex?.ranges ?? []), ...ranges] };
  }

  #finish(messages: readonly MessageDraft[]): void {
    const seen = new Map<number, MessageDraft>();
    for (const message of messages) {
      message.signals = message.signals.filter(({ length }) => length > 0);
      linkMultiplexors(message, this.#file, this.#warn);
      checkOverlap(message, this.#warn);
      const format = this.#formats.get(message) ?? this.#defaults.get('VFrameFormat') ?? '';
      message.fd ||= FD_FORMAT.test((format !== '' && this.#formatNames[Number(format)]) || format);
      message.brs = (this.#switches.get(message) ?? this.#defaults.get('CANFD_BRS')) === '1';
      const cycleMs = message.cycleMs ?? Number(this.#defaults.get('GenMsgCycleTime'));
      message.cycleMs = cycleMs > 0 ? cycleMs : undefined;
      const earlier = seen.get(frameKey(message));
      if (earlier) {
        const remedy = 'Frames are decoded by the later one; remove one of them';
        this.#warn(message.line, `${message.name} has the same id as ${earlier.name}`, remedy);
      }
      seen.set(frameKey(message), message);
    }
  }
}

function value(statement: Statement): string {
  return statement.take('any', 'a value');
}

/** Reads a DBC's bytes. Throws `InputError` at the first fault that leaves the meaning of a frame in doubt. */
export function parseDbc(bytes: Uint8Array, file: string): Dbc {
  return new Reader(file).read(decodeDbcText(bytes));
}

export function loadDbc(file: string): Dbc {
  return parseDbc(readBytes(file, MAX_DBC_BYTES), file);
}
