import { type Cancel, type Clock, every } from '../../daemon/core/clock.js';
import { Listeners } from '../../daemon/core/listeners.js';
import { SAMPLE_RATE_HZ } from '../formats/wav.js';
import { SampleQueue } from './sample-queue.js';
import { type DeviceStatus, INPUT_BLOCK_MS, type Microphone, type MicrophoneBlock } from './types.js';

const BLOCK_SAMPLES = (SAMPLE_RATE_HZ * INPUT_BLOCK_MS) / 1000;
/** After a longer gap, such as a suspend, the recording goes on from where it was. */
const MOST_LATE_BLOCKS = 25;

/** 16 kHz samples heard as one cabin microphone would hear them, in the clock's time, and silence ever after. */
export class RecordingMicrophone implements Microphone {
  readonly #blocks = new Listeners<MicrophoneBlock>();
  readonly #statuses = new Listeners<DeviceStatus>();
  readonly onBlock = this.#blocks.add;
  readonly onStatus = this.#statuses.add;
  status: DeviceStatus;
  readonly #stop: Cancel;

  /** It starts at once. `name` stands for the device in `status`. */
  constructor(samples: Float32Array, name: string, clock: Clock) {
    this.status = { state: 'open', device: name, rate_hz: SAMPLE_RATE_HZ };
    const queue = new SampleQueue();
    queue.push(samples);
    const startMs = clock.nowMs();
    let sent = 0;
    this.#stop = every(clock, INPUT_BLOCK_MS, () => {
      const due = Math.round((clock.nowMs() - startMs) / INPUT_BLOCK_MS);
      for (sent = Math.max(sent, due - MOST_LATE_BLOCKS); sent < due && this.status.state === 'open'; sent++) {
        this.#blocks.tell({ seats: new Map([['unknown', queue.take(BLOCK_SAMPLES)]]) });
      }
    });
  }

  async close(): Promise<void> {
    this.#stop();
    this.status = { state: 'closed', device: this.status.device };
    this.#statuses.tell(this.status);
  }
}
