import type { Logger } from '../../daemon/core/log.js';
import type { RequestMessage } from '../formats/signal-map/types.js';
import type { CanFrame, CanPort } from './bus.js';
import { FrameIndex, formatFrame } from './frame.js';

/**
 * A port that logs each frame and drops it. `send` says so truthfully, so no reply can claim that something was sent.
 * A cyclic message is logged when its content changes, not on every cycle.
 */
export function listenOnly(port: CanPort, messages: readonly RequestMessage[], log: Logger): CanPort {
  const cyclic = new FrameIndex<{ readonly message: RequestMessage; last?: CanFrame }>();
  for (const message of messages) if (message.cycleMs !== undefined) cyclic.set(message, { message });
  return {
    onFrame: (listener) => port.onFrame(listener),
    close: () => port.close(),
    send(frame) {
      const cycle = cyclic.get(frame);
      const repeated = cycle?.last !== undefined && cycle.message.isRepeat(cycle.last, frame);
      if (cycle) cycle.last = frame;
      log[repeated ? 'trace' : 'info']({ bus: frame.bus, frame: formatFrame(frame) }, 'listen-only: would have sent');
      return false;
    },
  };
}
