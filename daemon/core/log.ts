import { fstatSync } from 'node:fs';
import { type DestinationStream, destination, type Logger, pino } from 'pino';

export type { Logger };

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'silent'] as const;

const STDERR = 2;
/** The syslog priority of each of pino's levels. */
const PRIORITIES: Readonly<Record<string, number>> = { 10: 7, 20: 7, 30: 6, 40: 4, 50: 3, 60: 2 };

/** systemd names the stream that it has connected. A program that was started from a service inherits only the name. */
function isJournal(): boolean {
  if (process.env.JOURNAL_STREAM === undefined) return false;
  const { dev, ino } = fstatSync(STDERR);
  return process.env.JOURNAL_STREAM === `${dev}:${ino}`;
}

/** The journal takes a line's priority from its beginning, and strips it. */
function withPriorities(stream: DestinationStream): DestinationStream {
  return { write: (line) => stream.write(`<${PRIORITIES[/\d+/.exec(line)?.[0] ?? '']}>${line}`) };
}

/** Logs go to stderr as JSON lines, because stdout carries results. Spoken words are never logged. */
export function createLogger(level: (typeof LOG_LEVELS)[number]): Logger {
  // A terminal that has hung up, or a full disk, costs the log and not the daemon.
  const stderr = destination({ dest: STDERR, sync: true, maxLength: 1 << 20 }).on('error', () => {});
  return pino({ level, base: undefined }, isJournal() ? withPriorities(stderr) : stderr);
}
