/** Talk radio in a simulated cabin, with and without the head unit's reference channel. */
import { loadConfiguration } from '../../daemon/app/configuration.js';
import type { StepResult } from '../../daemon/app/step-result.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { realClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Settings } from '../../daemon/core/settings.js';
import { EchoFree } from '../../daemon/listen/echo-free.js';
import { samplesIn } from '../../daemon/listen/wake/tuning.js';
import { joined } from '../../daemon/speak/sound.js';
import { INPUT_BLOCK_MS } from '../../drivers/audio/types.js';
import { readWav, SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { asWav, publicFolder, readLabels, shippedClips } from '../latency/clips.js';
import { align } from '../report/align.js';
import { mix, syntheticClips } from '../wake/material.js';
import { cabinEcho } from './cabin-echo.js';
import { noisesOf } from './coffee.js';

export interface RadioResult {
  readonly reference: boolean;
  readonly requests: number;
  /** The driver's wake word and command, said over the radio, that were carried out. */
  readonly right: number;
  /** The same words coming from the radio, that were carried out. */
  readonly obeyed_radio: number;
}

const BLOCK = samplesIn(INPUT_BLOCK_MS);
const ECHO_DELAY_MS = 20;
const ROAD_SNR_DB = 20;
/** Talk before each request, and after it. */
const LEAD = 3 * SAMPLE_RATE_HZ;
const TRAIL = 6 * SAMPLE_RATE_HZ;
const LONGEST_SECONDS = 60;
const TALK_STRIDE = 97;

const quiet = (samples: number): Float32Array => new Float32Array(samples);
/** At the level that `mix` gives speech, with nothing added. */
const levelled = (speech: Float32Array): Float32Array =>
  mix(speech, Float32Array.of(1), 0, 0, Number.POSITIVE_INFINITY);
const signalsOf = (results: readonly StepResult[]): string =>
  JSON.stringify(
    results.flatMap(({ actions }) => actions.filter(({ outcome }) => outcome).map(({ signals }) => signals)),
  );

export async function runRadio(
  settings: Settings,
  data: string,
  scratchDir: string,
  progress: (doing: string) => void,
): Promise<RadioResult[]> {
  const configuration = loadConfiguration(settings);
  const session = new Session({ configuration, log: createLogger('silent') });
  const read = (file: string): Float32Array => levelled(readWav(asWav(file, scratchDir), LONGEST_SECONDS));
  const programme = readLabels(publicFolder(data, 'speech-en'));
  let played = 0;
  const talk = (length: number): Float32Array => {
    let sound = quiet(0);
    while (sound.length < length)
      sound = joined([sound, read(programme[(TALK_STRIDE * played++) % programme.length]?.file ?? '')]);
    return sound.subarray(0, length);
  };
  const [road = quiet(1)] = noisesOf(data, ['road'], scratchDir);
  const hear = async (radio: Float32Array, driver: Float32Array, reference: boolean): Promise<StepResult[]> => {
    await session.step({ reset: true });
    const voices = cabinEcho(radio, ECHO_DELAY_MS).map((sample, i) => sample + (driver[i] ?? 0));
    const heard = mix(voices, road, played * LEAD, 0, ROAD_SNR_DB);
    const echoFree = new EchoFree(configuration.conversation.echo, realClock);
    const results: StepResult[] = [];
    for (let at = 0; at + BLOCK <= heard.length; at += BLOCK) {
      const seats = new Map([['unknown', heard.subarray(at, at + BLOCK)]] as const);
      const result = await session.hear(
        echoFree.clean({ seats, ...(reference && { reference: radio.subarray(at, at + BLOCK) }) }),
      );
      if (result) results.push(result);
    }
    return [...results, await session.step({ wait_ms: 1 })];
  };

  const words = syntheticClips().filter(({ label }) => /^(computer|jarvis|小云小云)$/.test(label));
  const results = [true, false].map((reference) => ({ reference, requests: 0, right: 0, obeyed_radio: 0 }));
  progress('wake words and commands over talk radio');
  try {
    for (const [i, { file, label, command }] of shippedClips().clips.entries()) {
      await session.step({ reset: true });
      const typed = await session.step({ say: label, seat: 'unknown' });
      if (!command || typed.frames.length === 0) continue;
      const request = joined([read(words[i % words.length]?.file ?? ''), read(file)]);
      const over = talk(LEAD + request.length + TRAIL);
      const within = joined([over.subarray(0, LEAD), request, over.subarray(-TRAIL)]);
      for (const result of results) {
        result.requests++;
        if (signalsOf(await hear(over, joined([quiet(LEAD), request]), result.reference)) === signalsOf([typed]))
          result.right++;
        if (signalsOf(await hear(within, quiet(0), result.reference)) !== signalsOf([])) result.obeyed_radio++;
      }
    }
  } finally {
    await session.close();
  }
  return results;
}

export function formatRadio(results: readonly RadioResult[]): string {
  const rows = results.map(({ reference, requests, right, obeyed_radio }) => [
    reference ? 'with the reference channel' : 'without it',
    `${right}/${requests}`,
    `${obeyed_radio}/${requests}`,
  ]);
  return [
    'A wake word and a command (synthetic speech) amid real talk that is as loud, in a simulated cabin',
    ...align([['', 'the driver was obeyed', 'the radio was obeyed'], ...rows]),
  ].join('\n');
}
