/** The log format of can-utils: `(1700000000.123456) can0 123#DEADBEEF`, as `candump -L` writes it. */
import { InputError, quote } from '../../daemon/core/problem.js';
import type { CanFrame } from '../can/bus.js';
import { isFrameLength, MAX_EXTENDED_ID, MAX_STANDARD_ID } from '../can/frame.js';
import { type Line, readLines } from './lines.js';

/** `bus` is the interface's name, or empty for a bare frame as `cansend` takes it. */
export interface LoggedFrame extends CanFrame {
  readonly kind: 'data' | 'remote' | 'error';
  readonly timeS: number | undefined;
}

/** Well above the longest CAN FD line. */
const MAX_LINE_CHARS = 1024;
const ERROR_FLAG = 0x20000000;

const LINE = /^(?:\((\d{1,12}(?:\.\d+)?)\)\s+)?(?:([^\s#()]+)\s+)?([0-9a-f]{3}|[0-9a-f]{8})#(\S*)(?:\s+[RT])?$/i;
/** Remote, CAN FD with its flags, or classic. `_9` to `_F` is a length code above 8, which changes no byte. */
const PAYLOAD = /^(?:(R)[0-8]?(?:_[9a-f])?|#([0-9a-f])((?:\.?[0-9a-f]{2})*)|((?:\.?[0-9a-f]{2})*)(?:_[9a-f])?)$/i;

export function parseCandumpLine({ text, file, line }: Line): LoggedFrame {
  const refuse = (message: string): never => {
    const remedy = 'Give lines as candump -L writes them, such as (0.0) can0 123#DEADBEEF';
    throw new InputError({ file, line, message, remedy });
  };
  const [, time, bus = '', digits = '', payload = ''] = LINE.exec(text) ?? refuse(`${quote(text)} is not a frame`);
  const [, remote, flags, fdHex, hex] = PAYLOAD.exec(payload) ?? refuse(`${quote(payload)} is not whole bytes in hex`);
  const data = Buffer.from((fdHex ?? hex ?? '').replaceAll('.', ''), 'hex');
  const fd = flags !== undefined;
  if (!isFrameLength(data.length, fd)) refuse(`no ${fd ? 'CAN FD' : 'classic CAN'} frame has ${data.length} bytes`);

  const extended = digits.length === 8;
  const written = Number.parseInt(digits, 16);
  const isError = extended && written >= ERROR_FLAG && written <= ERROR_FLAG + MAX_EXTENDED_ID;
  if (!isError && written > (extended ? MAX_EXTENDED_ID : MAX_STANDARD_ID)) {
    refuse(`the id ${digits} has more than ${extended ? 29 : 11} bits`);
  }
  return {
    kind: isError ? 'error' : remote ? 'remote' : 'data',
    timeS: time === undefined ? undefined : Number(time),
    bus,
    id: written & MAX_EXTENDED_ID,
    extended,
    fd,
    brs: Number.parseInt(flags ?? '0', 16) % 2 === 1,
    data,
  };
}

/** The frames of a log, or of stdin for `-`, in batches. Those before a bad line are given before it is refused. */
export async function* readCandump(file: string): AsyncGenerator<LoggedFrame[]> {
  for await (const lines of readLines(file, MAX_LINE_CHARS)) {
    const frames: LoggedFrame[] = [];
    try {
      for (const line of lines) if (!line.text.startsWith('#')) frames.push(parseCandumpLine(line));
    } finally {
      yield frames;
    }
  }
}
