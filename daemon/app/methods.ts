/** The methods of the control API. To add one, add an entry here and in api.ts, and a row to docs/control-api.md. */
import { statSync } from 'node:fs';
import { z } from 'zod';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { decodeWav, readWav } from '../../drivers/formats/wav.js';
import { stopwatchMs } from '../core/clock.js';
import { fileError } from '../core/files.js';
import { InputError } from '../core/problem.js';
import { validate } from '../core/schema.js';
import { stages } from '../core/stages.js';
import { POWER_STATES, SEATS } from '../core/types.js';
import { MEMORY_METHODS, type MemoryMethod } from '../memory/methods.js';
import { checkUtterance } from '../turn/utterance.js';
import type { Fault, MethodName, PowerStatus, ResultOf, Status } from './api.js';
import { API_VERSION } from './control-socket.js';
import { carOf, describe, dialogueOf } from './inspection.js';
import type { Runtime } from './runtime.js';
import type { StepResult } from './step-result.js';
import type { Upload } from './upload.js';

/** The built-in car that has this map. */
export type Simulator = (map: VehicleMap) => {
  readonly fault: Fault | null;
  /** Carries out a step wholly or not at all. */
  apply(step: unknown): void;
};

/** What outlives a reload. */
export interface Service {
  readonly status: Pick<Status, 'bus'>;
  readonly configFile: string | undefined;
  /** Undefined on a real bus. */
  readonly simulator: Simulator | undefined;
  reload(): Promise<void>;
}

type Method<M extends MethodName> = (
  runtime: Runtime,
  params: unknown,
  service: Service,
  upload: Upload,
) => ResultOf<M> | Promise<ResultOf<M>>;

/** The server answers the other two itself. */
type Table<Names extends MethodName = Exclude<MethodName, 'version' | 'subscribe'>> = {
  readonly [M in Names]: Method<M>;
};

const sayParams = z.strictObject({
  text: z.string().optional(),
  audio: z.string().optional(),
  uploaded: z.literal(true).optional(),
  seat: z.enum(SEATS).optional(),
});
const reportParams = z.strictObject({ values: z.record(z.string(), z.unknown()) });
const profileParams = z.strictObject({ name: z.string() });
const powerParams = z.strictObject({ state: z.enum([...POWER_STATES, 'auto']) });

const powerOf = ({ power }: Runtime): PowerStatus => ({ power: power.state, power_held: power.held ?? null });

function status(runtime: Runtime, _params: unknown, service: Service): Status {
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

function say(runtime: Runtime, params: unknown, _service: Service, upload: Upload): Promise<StepResult> {
  const startMs = stopwatchMs();
  const { limits } = runtime.configuration.settings;
  const { text, audio, uploaded, seat = runtime.assistant.driverSeat } = validate(sayParams, params);
  if ([text, audio, uploaded].filter((given) => given !== undefined).length !== 1) {
    throw new InputError({ message: 'say takes either text or audio, or else uploaded', remedy: 'Give exactly one' });
  }
  checkUtterance(text ?? '', limits);
  if (uploaded)
    return runtime.say({ samples: decodeWav(upload.take(), 'the upload', limits.audio_seconds), seat }, startMs);
  const input = audio === undefined ? { text: text ?? '' } : { samples: readRecording(audio, limits.audio_seconds) };
  return runtime.say({ ...input, seat }, startMs);
}

/** Each is called once the daemon is ready, in any power state. An `InputError` is the caller's fault. */
export const METHODS: Table = {
  status,
  say,
  upload: (_runtime, params, _service, upload) => upload.add(params),
  describe: ({ configuration, assistant }, _params, { simulator, configFile }) => ({
    ...describe(configuration, assistant),
    simulated: simulator !== undefined,
    config: configFile ?? null,
  }),
  inspect: ({ configuration, assistant }, _params, { simulator }) => ({
    car: carOf(assistant, simulator?.(configuration.map).fault),
    dialogue: dialogueOf(assistant),
  }),
  simulate({ configuration }, params, { simulator }) {
    (simulator as Simulator)(configuration.map).apply(params);
    return true;
  },
  report({ assistant }, params) {
    assistant.headUnit.report(validate(reportParams, params).values);
    return true;
  },
  wake: ({ input }, params) => input.wake(params),
  suspend: ({ input }, params) => input.suspend(params),
  camera: ({ input }, params) => input.camera(params),
  profile: (runtime, params) => runtime.selectProfile(validate(profileParams, params).name),
  prompts: ({ assistant }) => ({ decisions: assistant.personal.prompts.decisions }),
  ...(Object.fromEntries(
    MEMORY_METHODS.map((name) => [
      `memory.${name}`,
      ({ assistant }: Runtime, params: unknown) => assistant.personal.methods.call(name, params),
    ]),
  ) as unknown as Table<`memory.${MemoryMethod}`>),
  async power(runtime, params) {
    await runtime.power.hold(validate(powerParams, params).state);
    return powerOf(runtime);
  },
  async reload(_runtime, _params, service) {
    await service.reload();
    return true as const;
  },
};

/** On a real bus there is no `simulate` at all. */
export function methodsOf({ simulator }: Pick<Service, 'simulator'>): [string, Table[keyof Table]][] {
  return Object.entries(METHODS).filter(([name]) => name !== 'simulate' || simulator !== undefined);
}
