import { once } from 'node:events';

/** Resolves when the process is asked to end, by the usual two signals or by any of these others. */
export function askedToEnd(...others: NodeJS.Signals[]): Promise<unknown> {
  return Promise.race(['SIGTERM', 'SIGINT', ...others].map((signal) => once(process, signal)));
}
