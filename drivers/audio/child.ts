/** The entry point of a sound device's process: it either captures or plays. */
import { messageOf } from '../../daemon/core/problem.js';
import { SAMPLE_RATE_HZ } from '../formats/wav.js';
import { openCard } from './card.js';
import { channelSplitter } from './channels.js';
import type { Order, Report } from './device-process.js';
import { RateConverter } from './rate-converter.js';
import { SampleQueue } from './sample-queue.js';
import { INPUT_BLOCK_MS, type InputSettings, OUTPUT_BLOCK_MS, OUTPUT_RATE_HZ, type OutputSettings } from './types.js';

const OUTPUT_BLOCK = (OUTPUT_RATE_HZ * OUTPUT_BLOCK_MS) / 1000;
/** Silence that pushes the last sound through the device's buffers. After it nothing is fed, so idling costs nothing. */
const TAIL_BLOCKS = 20;
/** The addon plays from a buffer that it neither copies nor holds on to. */
const HELD_BUFFERS = 16;
const CAPTURE_QUEUE_BLOCKS = 12;

function report(message: Report): void {
  process.send?.(message, () => {});
}

function fail(error: unknown): void {
  report({ kind: 'lost', reason: messageOf(error) });
}

function capture({ device, rate_hz, channels }: InputSettings): void {
  const { stream, ...opened } = openCard({
    direction: 'in',
    device,
    channels: channels.length,
    blockMs: INPUT_BLOCK_MS,
    queuedBlocks: CAPTURE_QUEUE_BLOCKS,
    rateHz: rate_hz,
    bestRateHz: SAMPLE_RATE_HZ,
  });
  const split = channelSplitter(channels, opened.rateHz);
  stream.on('error', fail).on('data', (bytes: Buffer) => {
    for (const block of split(new Float32Array(new Uint8Array(bytes).buffer))) report({ kind: 'block', block });
  });
  stream.start();
  report({ kind: 'open', ...opened });
}

function play({ device, rate_hz }: OutputSettings): (order: Order) => void {
  const { stream, ...opened } = openCard({
    direction: 'out',
    device,
    channels: 1,
    blockMs: OUTPUT_BLOCK_MS,
    queuedBlocks: 1,
    rateHz: rate_hz,
    bestRateHz: OUTPUT_RATE_HZ,
  });
  const rate = new RateConverter(OUTPUT_RATE_HZ, opened.rateHz);
  const queue = new SampleQueue();
  const held: Buffer[] = [];
  let written = 0;
  let feeding = false;

  const feed = async (): Promise<void> => {
    feeding = true;
    for (let quiet = 0; quiet < TAIL_BLOCKS || queue.length > 0; ) {
      quiet = queue.length > 0 ? 0 : quiet + 1;
      const samples = queue.take(OUTPUT_BLOCK);
      const upTo = written - queue.length;
      const converted = rate.convert(samples);
      const bytes = Buffer.from(converted.buffer, converted.byteOffset, converted.byteLength);
      if (held.push(bytes) > HELD_BUFFERS) held.shift();
      // The addon takes an empty buffer for the end of the stream.
      if (bytes.length > 0) await new Promise((resolve) => stream.write(bytes, resolve));
      if (quiet === 0) report({ kind: 'played', samples, upTo });
    }
    feeding = false;
  };
  stream.on('error', fail).start();
  report({ kind: 'open', ...opened });
  return (order) => {
    if (order.kind === 'flush') queue.fadeOut(OUTPUT_BLOCK / 2);
    if (order.kind !== 'write') return;
    queue.push(order.samples);
    written += order.samples.length;
    if (!feeding) void feed();
  };
}

// An orderly exit would wait for the thread that is blocked on the device.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.once('message', (order: Order) => {
  try {
    if (order.kind === 'capture') capture(order.settings);
    if (order.kind === 'play') process.on('message', play(order.settings));
  } catch (error) {
    fail(error);
  }
});
