import type { Clock } from '../../daemon/core/clock.js';
import type { Logger } from '../../daemon/core/log.js';
import type { RequestMessage } from '../formats/signal-map/types.js';
import type { CanFrame, ParkingPort } from './bus.js';
import { FrameIndex, formatFrame } from './frame.js';

/** The same event frame again within this time is a retry, not a new request. */
const RETRY_MS = 100;

/**
 * A port that logs each frame and drops it. `send` says so truthfully, so no reply can claim that something was sent.
 * A cyclic message is logged when its content changes, not on every cycle.
 */
export function listenOnly(
  port: ParkingPort,
  messages: readonly RequestMessage[],
  clock: Clock,
  log: Logger,
): ParkingPort {
  const history = new FrameIndex<{ readonly message: RequestMessage; last?: CanFrame; lastMs: number }>();
  for (const message of messages) history.set(message, { message, lastMs: -Infinity });
  const isNews = (frame: CanFrame): boolean => {
    const entry = history.get(frame);
    if (!entry) return true;
    const { message, last, lastMs } = entry;
    entry.last = frame;
    entry.lastMs = clock.nowMs();
    if (!last || !message.isRepeat(last, frame)) return true;
    return message.cycleMs === undefined && entry.lastMs - lastMs > RETRY_MS;
  };
  return {
    onFrame: (listener) => port.onFrame(listener),
    park: (watched, onFrame) => port.park(watched, onFrame),
    unpark: () => port.unpark(),
    close: () => port.close(),
    send(frame) {
      const level = isNews(frame) ? 'info' : 'trace';
      log[level]({ bus: frame.bus, frame: formatFrame(frame) }, 'listen-only: would have sent');
      return false;
    },
  };
}
