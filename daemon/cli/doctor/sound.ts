/** Opens the sound devices as the daemon does, and moves a little sound through each. Nothing is kept or heard. */
import { type StartDevice, startDevice } from '../../../drivers/audio/device-process.js';
import { Loudspeaker } from '../../../drivers/audio/loudspeaker.js';
import { CardMicrophone } from '../../../drivers/audio/microphone.js';
import {
  type DeviceStatus,
  INPUT_BLOCK_MS,
  type InputSettings,
  type MicrophoneBlock,
  NO_DEVICE,
  OUTPUT_RATE_HZ,
  type OutputSettings,
} from '../../../drivers/audio/types.js';
import { realClock } from '../../core/clock.js';
import type { Logger } from '../../core/log.js';
import { quote } from '../../core/problem.js';
import { type Finding, fail, ok, warn } from './finding.js';

const LISTEN_MS = 1000;
const PLAY_SAMPLES = OUTPUT_RATE_HZ / 5;
/** A live microphone's own noise lies above this. */
const DEAD_DBFS = -90;
const CLIPPED_DBFS = -0.1;

function opened({ device, rate_hz }: DeviceStatus): string {
  return `${quote(device)} at ${rate_hz} Hz`;
}

function lost({ reason = 'it was closed' }: DeviceStatus, key: string, lister: string): Finding {
  return fail(
    reason,
    `Connect one and stop whatever holds it, cabind included. \`${lister}\` lists the cards: name one under ${key}, or give none to do without`,
  );
}

function levelOf(seat: string, blocks: readonly Float32Array[], device: string): Finding {
  const peak = Math.max(...blocks.map((samples) => Math.max(...samples.map(Math.abs))));
  const dbfs = 20 * Math.log10(peak);
  const channel = `${device}, ${seat === 'unknown' ? 'cabin' : seat}`;
  if (dbfs < DEAD_DBFS) return fail(`${channel}: only silence`, 'Unmute it and raise its capture level in alsamixer');
  if (dbfs > CLIPPED_DBFS) return warn(`${channel}: it clips`, 'Lower its capture level in alsamixer');
  return ok(`${channel}: peak ${dbfs.toFixed(0)} dBFS`);
}

export async function checkMicrophone(
  settings: InputSettings,
  log: Logger,
  start: StartDevice = startDevice,
): Promise<Finding[]> {
  if (settings.device === NO_DEVICE) return [ok('switched off by audio.input.device')];
  const microphone = new CardMicrophone(settings, realClock, log, start);
  const blocks: MicrophoneBlock[] = [];
  await new Promise<void>((resolve) => {
    microphone.onBlock((block) => blocks.push(block) * INPUT_BLOCK_MS >= LISTEN_MS && resolve());
    microphone.onStatus(({ state }) => state === 'lost' && resolve());
  });
  const { status } = microphone;
  await microphone.close();
  if (status.state !== 'open') return [lost(status, 'audio.input.device', 'arecord -l')];
  return [...(blocks[0]?.seats.keys() ?? [])].map((seat) =>
    levelOf(
      seat,
      blocks.flatMap(({ seats }) => seats.get(seat) ?? []),
      opened(status),
    ),
  );
}

export async function checkSpeaker(
  settings: OutputSettings,
  log: Logger,
  start: StartDevice = startDevice,
): Promise<Finding[]> {
  if (settings.device === NO_DEVICE) return [ok('switched off by audio.output.device')];
  const speaker = new Loudspeaker(settings, realClock, log, start);
  if (await speaker.open()) speaker.write(new Float32Array(PLAY_SAMPLES));
  const played = await speaker.drained();
  const { status } = speaker;
  await speaker.close();
  return [played ? ok(`${opened(status)} takes sound`) : lost(status, 'audio.output.device', 'aplay -l')];
}
