import { destination, type Logger, pino } from 'pino';

export type { Logger };

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'silent'] as const;

/** Logs go to stderr as JSON lines, because stdout carries results. Spoken words are never logged. */
export function createLogger(level: (typeof LOG_LEVELS)[number]): Logger {
  return pino({ level, base: undefined }, destination({ dest: 2, sync: true }));
}
