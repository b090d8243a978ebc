/** The methods of the control API. To add one, add an entry here and a row to docs/control-api.md. */
import { statSync } from 'node:fs';
import { z } from 'zod';
import { readWav } from '../../drivers/formats/wav.js';
import { stopwatchMs } from '../core/clock.js';
import { fileError } from '../core/files.js';
import { InputError } from '../core/problem.js';
import { validate } from '../core/schema.js';
import { stages } from '../core/stages.js';
import { POWER_STATES, SEATS } from '../core/types.js';
import { MEMORY_METHODS } from '../memory/methods.js';
import { checkUtterance } from '../turn/utterance.js';
import { API_VERSION } from './control-socket.js';
import type { Runtime } from './runtime.js';
import type { StepResult } from './step-result.js';

/** What outlives a reload. */
export interface Service {
  readonly status: object;
  reload(): Promise<void>;
}

type Method = (runtime: Runtime, params: unknown, service: Service) => unknown;

const checked = <T>(schema: z.ZodType<T>, params: unknown): T => validate(schema, params, () => ({}));

const sayParams = z.strictObject({
  text: z.string().optional(),
  audio: z.string().optional(),
  seat: z.enum(SEATS).optional(),
});
const reportParams = z.strictObject({ values: z.record(z.string(), z.unknown()) });
const profileParams = z.strictObject({ name: z.string() });
const powerParams = z.strictObject({ state: z.enum([...POWER_STATES, 'auto']) });

const powerOf = ({ power }: Runtime): object => ({ power: power.state, power_held: power.held ?? null });

function status(runtime: Runtime, _params: unknown, service: Service): object {
  const { assistant, parts, input } = runtime;
  const { lock, vehicle } = assistant;
  return {
    ready: true,
    api: API_VERSION,
    pid: process.pid,
    ...powerOf(runtime),
    vehicle: vehicle.map.name,
    ...service.status,
    bus_awake: vehicle.map.buses.some((bus) => vehicle.isBusAwake(bus)),
    services: parts.providers.names,
    voice: parts.voice.status,
    memory: assistant.personal.status,
    ...input.status,
    ...stages(),
    second_senders: vehicle.secondSenders,
    unsigned: lock.mode === 'unsigned',
    policy: {
      mode: lock.mode,
      ...(lock.mode === 'signed' && { serial: lock.serial }),
      ...(lock.lockOut && { reason: lock.lockOut.reason, message: lock.lockOut.message }),
    },
  };
}

/** Opening a pipe or a device could block this thread for good. */
function readRecording(file: string, longestSeconds: number): Float32Array {
  try {
    if (statSync(file).isFile()) return readWav(file, longestSeconds);
  } catch (error) {
    throw error instanceof InputError ? error : fileError(file, error);
  }
  throw new InputError({ file, message: 'this is no regular file', remedy: 'Save the recording to one first' });
}

function say(runtime: Runtime, params: unknown): Promise<StepResult> {
  const startMs = stopwatchMs();
  const { limits } = runtime.configuration.settings;
  const { text, audio, seat = runtime.assistant.driverSeat } = checked(sayParams, params);
  if ((text === undefined) === (audio === undefined)) {
    throw new InputError({ message: 'say takes either text or audio', remedy: 'Give exactly one of the two' });
  }
  checkUtterance(text ?? '', limits);
  const input = audio === undefined ? { text: text ?? '' } : { samples: readRecording(audio, limits.audio_seconds) };
  return runtime.say({ ...input, seat }, startMs);
}

/** Each is called once the daemon is ready, in any power state. An `InputError` is the caller's fault. */
export const METHODS: Readonly<Record<string, Method>> = {
  status,
  say,
  report({ assistant }, params) {
    assistant.headUnit.report(checked(reportParams, params).values);
    return true;
  },
  wake: ({ input }, params) => input.wake(params),
  suspend: ({ input }, params) => input.suspend(params),
  camera: ({ input }, params) => input.camera(params),
  profile({ assistant }, params) {
    assistant.personal.selectProfile(checked(profileParams, params).name);
    return assistant.personal.status;
  },
  prompts: ({ assistant }) => ({ decisions: assistant.personal.prompts.decisions }),
  ...Object.fromEntries(
    MEMORY_METHODS.map((name): [string, Method] => [
      `memory.${name}`,
      ({ assistant }, params) => assistant.personal.methods.call(name, params),
    ]),
  ),
  async power(runtime, params) {
    await runtime.power.hold(checked(powerParams, params).state);
    return powerOf(runtime);
  },
  async reload(_runtime, _params, service) {
    await service.reload();
    return true;
  },
};
