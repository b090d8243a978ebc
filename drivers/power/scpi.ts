/** A bench multimeter or supply that speaks SCPI on a raw TCP socket. */
import { createConnection } from 'node:net';
import { realClock } from '../../daemon/core/clock.js';
import { InputError, messageOf, quote } from '../../daemon/core/problem.js';
import { type Meter, type Reading, SCPI_OVERLOAD } from './types.js';

export interface ScpiSettings {
  /** Sent once. It should fix the range: a meter that changes range is blind meanwhile, and misses the peaks. */
  readonly setup: readonly string[];
  /** Answered in amperes. */
  readonly query: string;
  readonly timeout_ms: number;
}

const USUAL_PORT = 5025;
const LONGEST_ANSWER = 4096;
/** Some meters add the unit, a time and a count: `+1.2E-03ADC,+12.3SECS`. An error has a quoted text. */
const ANSWER = /^\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:E[+-]?\d+)?)\s*(?:A(?:DC)?)?\s*(?:[,;][^"]*)?$/i;

function addressOf(address: string): { host: string; port: number } {
  const [, six, plain, port = USUAL_PORT] = /^(?:\[(.+)\]|([^:\s]+))(?::(\d{1,5}))?$/.exec(address) ?? [];
  const host = six ?? plain;
  if (host !== undefined && Number(port) > 0 && Number(port) < 65_536) return { host, port: Number(port) };
  throw new InputError({ message: `${quote(address)} is no address`, remedy: 'Write scpi:HOST or scpi:HOST:PORT' });
}

export function openScpi(address: string, { setup, query, timeout_ms: timeoutMs }: ScpiSettings): Meter {
  const name = `scpi:${address}`;
  const socket = createConnection({ ...addressOf(address), noDelay: true }).setEncoding('latin1');
  const chunks: AsyncIterator<string> = socket[Symbol.asyncIterator]();
  // The next read reports it.
  socket.on('error', () => {});
  for (const command of setup) socket.write(`${command}\n`);
  let unread = '';

  const nextLine = async (): Promise<string> => {
    for (;;) {
      const [whole, line] = /^\s*(\S[^\r\n]*)[\r\n]/.exec(unread) ?? [];
      unread = unread.slice(whole?.length ?? 0);
      if (line !== undefined) return line;
      if (unread.length > LONGEST_ANSWER) throw new Error(`its answer is longer than ${LONGEST_ANSWER} characters`);
      const { done, value } = await chunks.next();
      if (done) throw new Error('it closed the connection');
      unread += value;
    }
  };
  const read = async (): Promise<Reading> => {
    const cancel = realClock.after(timeoutMs, () => socket.destroy(new Error(`no answer within ${timeoutMs} ms`)));
    try {
      socket.write(`${query}\n`);
      const line = await nextLine();
      const amperes = Math.abs(Number(ANSWER.exec(line)?.[1]));
      if (Number.isNaN(amperes)) throw new Error(`it answered ${quote(line)} to ${query}`);
      return amperes >= SCPI_OVERLOAD ? { overload: true } : { amperes };
    } catch (error) {
      const remedy = 'Check its address, and `scpi` in bench.yaml';
      throw new InputError({ message: `the meter ${name} failed: ${messageOf(error)}`, remedy });
    } finally {
      cancel();
    }
  };
  return { name, read, close: () => void socket.destroy() };
}
