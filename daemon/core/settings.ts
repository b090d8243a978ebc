import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { Document } from './document.js';
import { PACKAGE_ROOT } from './files.js';
import { LOG_LEVELS } from './log.js';
import { type Place, type Problem, quote, throwIfAny } from './problem.js';
import type { Path } from './schema.js';
import { SEATS } from './types.js';

export const SHIPPED_CONFIG_DIR: string = join(PACKAGE_ROOT, 'config');

const DAY_MS = 86_400_000;

/** Linux cuts a Unix socket's path at 108 bytes. */
const LOCAL_SOCKET =
  /^(unix:\/\/\/[^\0]{1,106}|tcp:\/\/(127\.0\.0\.1|localhost|\[::1\]):([1-9]\d{0,3}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]))$/;

const paths = z.array(z.string().min(1)).min(1);

const soundDevice = { device: z.string().min(1), rate_hz: z.int().min(8000).max(192_000).optional() };

const channels = z
  .array(z.enum([...SEATS, 'cabin', 'reference', 'unused']))
  .max(32)
  .refine((roles) => roles.some((role) => role !== 'reference' && role !== 'unused'), 'name a seat or the cabin')
  .refine((roles) => roles.every((role, i) => role === 'unused' || roles.indexOf(role) === i), 'a name comes twice');

export const schema = z.strictObject({
  version: z.literal(1),
  vehicle: z.string().min(1),
  tools: paths,
  flows: paths,
  policy: z.strictObject({ locked: z.string().min(1), rules: paths }),
  languages: z.record(z.string().regex(/^[a-z]{2,3}$/), paths),
  understanding: paths,
  recogniser: z.strictObject({
    model: z.string().min(1),
    threads: z.int().min(1).max(64),
    tuning: z.string().min(1),
    wyoming: z
      .string()
      .regex(LOCAL_SOCKET, 'give unix:///PATH or tcp://127.0.0.1:PORT, since sound never leaves this machine')
      .optional(),
  }),
  planner: z.strictObject({
    enabled: z.boolean(),
    model: z.string().min(1),
    adapters: z.union([z.string().min(1), z.literal(false)]).optional(),
    threads: z.int().min(1).max(64),
    tuning: paths,
  }),
  wake: z.string().min(1),
  conversation: z.string().min(1),
  memory: z.string().min(1),
  proactive: z.string().min(1),
  personas: paths,
  talk: z.string().min(1),
  bench: z.string().min(1),
  console: z.string().min(1),
  voice: z.strictObject({ model: z.string().min(1), threads: z.int().min(1).max(64), tuning: z.string().min(1) }),
  audio: z.strictObject({ input: z.strictObject({ ...soundDevice, channels }), output: z.strictObject(soundDevice) }),
  services: z.strictObject({
    demonstration: z.union([z.boolean(), z.literal('with_simulator')]),
    timeout_ms: z.int().min(100).max(60_000),
    providers: z.record(z.string(), z.strictObject({ command: paths, services: paths })),
  }),
  head_unit: z.strictObject({
    values: z.record(
      z.string(),
      z.strictObject({ settable: z.boolean().optional(), max_age_ms: z.int().positive().optional() }),
    ),
    timeout_ms: z.int().min(100).max(60_000),
  }),
  power: z.strictObject({
    ignition: z.strictObject({
      signal: z.string().min(1).nullable(),
      off: z.array(z.union([z.string(), z.number(), z.boolean()])),
    }),
    ignition_off_ms: z.int().min(0).max(DAY_MS),
    bus_silent_ms: z.int().min(1000).max(DAY_MS),
    idle_ms: z.int().min(1000).max(DAY_MS),
  }),
  control: z.strictObject({ requests_per_second: z.int().min(1).max(100_000) }),
  limits: z.strictObject({
    utterance_chars: z.int().min(1).max(10_000),
    commands_per_utterance: z.int().min(1).max(64),
    audio_seconds: z.number().min(1).max(30),
    audit_bytes: z.int().min(65_536),
  }),
  log_level: z.enum(LOG_LEVELS),
});

type Written = z.infer<typeof schema>;

/** Each entry of a section's table knows where it was written, for checks that need the rest of the configuration. */
type Placed<Section, Table extends keyof Section> = Omit<Section, Table> & {
  readonly [Key in Table]: Record<string, Section[Table][keyof Section[Table]] & { readonly place: Place }>;
};

/** `cabind.yaml`, with every path made absolute. `vehicle` and the `languages` entries are folders. */
export type Settings = Omit<Written, 'services' | 'head_unit'> & {
  readonly power: { readonly ignition: { readonly place: Place } };
  readonly services: Placed<Written['services'], 'providers'>;
  readonly head_unit: Placed<Written['head_unit'], 'values'>;
};

/** Reads the shipped `cabind.yaml`, with the user's file laid over it. */
export function loadSettings(userFile?: string): Settings {
  const document = Document.load([join(SHIPPED_CONFIG_DIR, 'cabind.yaml'), ...(userFile ? [userFile] : [])]);
  const written = document.parse(schema);
  const problems: Problem[] = [];

  // A path is looked up beside the file that names it, then in the shipped folder.
  const find = (name: string, at: Path, subfolder = '.'): string => {
    const bases = [dirname(document.locate(at).file ?? '.'), SHIPPED_CONFIG_DIR];
    const found = bases.flatMap((base) => [resolve(base, subfolder, name), resolve(base, name)]).find(existsSync);
    if (found === undefined) {
      const remedy = `Give a path relative to this file or to ${join(SHIPPED_CONFIG_DIR, subfolder)}`;
      problems.push(document.problem(at, `${quote(name)} does not exist`, remedy));
    }
    return found ?? name;
  };
  const findAll = (names: readonly string[], ...at: Path): string[] => names.map((name, i) => find(name, [...at, i]));
  const placed = <T>(table: Record<string, T>, ...at: Path): Record<string, T & { place: Place }> =>
    Object.fromEntries(
      Object.entries(table).map(([key, entry]) => [key, { ...entry, place: document.locate([...at, key]) }]),
    );

  const { planner } = written;
  const settings = {
    ...written,
    vehicle: find(written.vehicle, ['vehicle'], 'vehicles'),
    tools: findAll(written.tools, 'tools'),
    flows: findAll(written.flows, 'flows'),
    services: { ...written.services, providers: placed(written.services.providers, 'services', 'providers') },
    head_unit: { ...written.head_unit, values: placed(written.head_unit.values, 'head_unit', 'values') },
    power: {
      ...written.power,
      ignition: { ...written.power.ignition, place: document.locate(['power', 'ignition']) },
    },
    understanding: findAll(written.understanding, 'understanding'),
    policy: {
      ...written.policy,
      locked: find(written.policy.locked, ['policy', 'locked']),
      rules: findAll(written.policy.rules, 'policy', 'rules'),
    },
    languages: Object.fromEntries(
      Object.entries(written.languages).map(([lang, folders]) => [lang, findAll(folders, 'languages', lang)]),
    ),
    recogniser: { ...written.recogniser, tuning: find(written.recogniser.tuning, ['recogniser', 'tuning']) },
    planner: {
      ...planner,
      // A model's path is not checked here: with the file missing, all but the planner goes on working.
      model: /^(?!hf:).*\.gguf$/.test(planner.model)
        ? resolve(dirname(document.locate(['planner', 'model']).file ?? '.'), planner.model)
        : planner.model,
      adapters:
        typeof planner.adapters === 'string' ? find(planner.adapters, ['planner', 'adapters']) : planner.adapters,
      tuning: findAll(planner.tuning, 'planner', 'tuning'),
    },
    wake: find(written.wake, ['wake']),
    bench: find(written.bench, ['bench']),
    console: find(written.console, ['console']),
    conversation: find(written.conversation, ['conversation']),
    memory: find(written.memory, ['memory']),
    proactive: find(written.proactive, ['proactive']),
    personas: findAll(written.personas, 'personas'),
    talk: find(written.talk, ['talk']),
    voice: { ...written.voice, tuning: find(written.voice.tuning, ['voice', 'tuning']) },
  };
  throwIfAny(problems);
  return Object.freeze(settings);
}

export function defaultStateDir(): string {
  const { STATE_DIRECTORY, XDG_STATE_HOME } = process.env;
  return STATE_DIRECTORY || join(XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'cabind');
}

export function modelsDir(): string {
  const { CABIND_MODELS, XDG_DATA_HOME } = process.env;
  return resolve(CABIND_MODELS || join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'cabind', 'models'));
}
