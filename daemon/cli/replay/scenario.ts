/** Reads a scenario whole, so that a fault on its last line is found before its first frame is sent. */
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { parseJsonLine } from '../../../drivers/formats/json-line.js';
import { readWav } from '../../../drivers/formats/wav.js';
import { checkSetting, FAULTS } from '../../../drivers/simulator/settings.js';
import { cameraReport } from '../../app/camera-report.js';
import type { Configuration } from '../../app/configuration.js';
import { InputError, type Place, quote, suggest } from '../../core/problem.js';
import { SEATS } from '../../core/types.js';
import { profileNamed } from '../../memory/memory.js';
import { checkUtterance } from '../../turn/utterance.js';

export const MAX_SCENARIO_BYTES = 16 << 20;
const MAX_WAIT_MS = 86_400_000;

const milliseconds = z.number().min(0).max(MAX_WAIT_MS);
const fields = z.record(z.string(), z.unknown());

const KINDS = ['say', 'audio', 'call', 'car', 'camera', 'fault', 'wait_ms', 'reset', 'restart', 'profile'] as const;
/** These need the simulator: on a real bus the car is not ours to set. */
const SIMULATED_KINDS: readonly string[] = ['car', 'fault', 'reset'];

const schema = z.strictObject({
  say: z.string().optional(),
  audio: z.string().min(1).optional(),
  call: z.strictObject({ tool: z.string(), args: fields.default({}) }).optional(),
  car: fields.optional(),
  camera: cameraReport.optional(),
  fault: z.enum(FAULTS).nullable().optional(),
  wait_ms: milliseconds.optional(),
  reset: z.literal(true).optional(),
  restart: z.literal(true).optional(),
  profile: z.string().min(1).optional(),
  seat: z.enum([...SEATS, 'unknown']).optional(),
  awake: z.boolean().optional(),
  after_ms: milliseconds.optional(),
  expect: z
    .strictObject({
      changed: fields,
      frames: z.array(z.string()),
      reply: z.string(),
      awaiting: z.enum(['confirmation', 'slot', 'choice']).nullable(),
      actions: z.array(fields),
      lookups: z.array(fields),
      prompts: z.array(fields),
      heard: z.string(),
      lang: z.string(),
      route: z.string(),
      plan: fields,
      fusion: fields,
      talk: fields,
      ms: fields,
    })
    .partial()
    .optional(),
});

export type Step = z.infer<typeof schema>;

export interface Line {
  readonly step: Step;
  readonly place: Place;
}

export interface ScenarioOptions {
  readonly file: string;
  readonly configuration: Configuration;
  readonly simulated: boolean;
}

/** A recording is looked up beside the scenario, then in the working folder. */
function findAudio(audio: string, { file, configuration }: ScenarioOptions, place: Place): string {
  const beside = resolve(dirname(file), audio);
  const path = existsSync(beside) ? beside : resolve(audio);
  try {
    readWav(path, configuration.settings.limits.audio_seconds);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map(({ message, remedy }) => ({ ...place, message: `${path}: ${message}`, remedy })),
    );
  }
  return path;
}

export function checkStep(step: Step, place: Place, options: ScenarioOptions): Step {
  const { map, settings } = options.configuration;
  const refuse = (message: string, remedy: string): never => {
    throw new InputError({ ...place, message, remedy });
  };
  const [kind = '', second] = KINDS.filter((key) => step[key] !== undefined);
  if (kind === '') refuse('the step does nothing', `Give it one of ${KINDS.join(', ')}`);
  if (second) refuse(`the step has both ${kind} and ${second}`, 'Put each on a line of its own');
  if (!options.simulated && SIMULATED_KINDS.includes(kind)) {
    refuse(`a ${kind} step cannot be performed on a real bus`, 'Remove it, or replay without --can');
  }
  if (step.awake !== undefined && kind !== 'audio') refuse('awake belongs to an audio step', 'Remove it');
  if (step.seat !== undefined && !['say', 'audio', 'call', 'camera'].includes(kind))
    refuse(`a ${kind} step has no seat`, 'Remove it');
  if (step.profile !== undefined) profileNamed(step.profile, place);
  checkUtterance(step.say ?? '', settings.limits, place);
  for (const [signal, value] of Object.entries(step.car ?? {})) checkSetting(map, signal, value, place);
  for (const signal of Object.keys(step.expect?.changed ?? {})) {
    if (!map.signals.has(signal)) refuse(`unknown signal ${quote(signal)}`, suggest(signal, map.signals.keys()));
  }
  return step.audio === undefined ? step : { ...step, audio: findAudio(step.audio, options, place) };
}

/** Blank lines and lines that start with `#` or `//` are passed over. Throws at the first fault. */
export function parseScenario(text: string, options: ScenarioOptions): Line[] {
  const { file } = options;
  const lines = text.split('\n').flatMap((line, index) => {
    // Joined files carry a byte order mark on a later line, which `trim` also removes.
    const trimmed = line.trim();
    if (/^(#|\/\/|$)/.test(trimmed)) return [];
    const place = { file, line: index + 1 };
    return { step: checkStep(parseJsonLine(schema, trimmed, place), place, options), place };
  });
  if (lines.length > 0) return lines;
  throw new InputError({
    file,
    message: 'the scenario has no steps',
    remedy: 'Add a line such as {"say": "open the sunroof"}',
  });
}
