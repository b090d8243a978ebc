/** The service's side of systemd's notification protocol, as sd_notify(3) describes it. */
import type { Logger } from '../../daemon/core/log.js';
import { messageOf } from '../../daemon/core/problem.js';
import { native } from '../linux/native.js';

export interface Supervisor {
  /** Undefined if no watchdog is set for this process. */
  readonly watchdogMs: number | undefined;
  notify(fields: Readonly<Record<string, string | number>>): void;
}

/** Takes systemd's variables out of `env`, so that no child can speak for the service. Without them it does nothing. */
export function takeSupervisor(env: NodeJS.ProcessEnv, log: Logger): Supervisor {
  const { NOTIFY_SOCKET: address, WATCHDOG_USEC: limitUs, WATCHDOG_PID: pid = process.pid } = env;
  for (const name of ['NOTIFY_SOCKET', 'WATCHDOG_USEC', 'WATCHDOG_PID']) delete env[name];
  if (!address) return { watchdogMs: undefined, notify: () => {} };
  const path = Buffer.from(address.replace(/^@/, '\0'));
  return {
    watchdogMs: Number(limitUs) > 0 && Number(pid) === process.pid ? Number(limitUs) / 1000 : undefined,
    notify(fields) {
      const lines = Object.entries(fields).map(([key, value]) => `${key}=${value}`);
      try {
        native().sendDatagram(path, Buffer.from(lines.join('\n')));
      } catch (error) {
        log.warn({ address, reason: messageOf(error) }, 'systemd could not be notified');
      }
    },
  };
}
