import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { NO_DEVICE } from '../../drivers/audio/types.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import type { BuiltInCar } from '../../drivers/simulator/built-in.js';
import type { Daemon, DaemonOptions } from '../app/daemon.js';
import type { Hardware } from '../app/equipment.js';
import { type Clock, realClock, wallMs } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { InputError, messageOf } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import { openBus } from './bus.js';
import { addBusOptions, type BusOptions, trustOf } from './bus-options.js';
import { contextOf } from './context.js';
import { askedToEnd } from './signals.js';

interface RunOptions extends BusOptions {
  readonly sim?: boolean;
  readonly listenOnly?: boolean;
  readonly audioIn?: string;
  readonly audioOut?: string;
  readonly saveAudio?: string;
  readonly socketDir?: string;
}

async function recordingOf(file: string, clock: Clock, log: Logger): Promise<Hardware['inputOf']> {
  const { playbackOf } = await import('../../drivers/audio/playback.js');
  const openMicrophone = playbackOf(file, clock, log);
  return async () => ({ seats: ['unknown'], openMicrophone });
}

function cardOf(clock: Clock, log: Logger): Hardware['inputOf'] {
  return async ({ audio: { input } }) => {
    const { CardMicrophone } = await import('../../drivers/audio/microphone.js');
    const { seatsOf } = await import('../app/listener.js');
    const seats = input.device === NO_DEVICE ? [] : seatsOf(input);
    return { seats, openMicrophone: () => new CardMicrophone(input, clock, log) };
  };
}

async function simulatorOf(clock: Clock): Promise<Pick<DaemonOptions, 'openPort' | 'simulator'>> {
  const { BuiltInCar } = await import('../../drivers/simulator/built-in.js');
  const cars: BuiltInCar[] = [];
  const carOf = (map: VehicleMap): BuiltInCar => {
    const car = cars.find((known) => known.fits(map)) ?? new BuiltInCar(map, clock);
    if (!cars.includes(car)) cars.push(car);
    return car;
  };
  return { openPort: async (map) => carOf(map).port(), simulator: carOf };
}

function withDevices(settings: Settings, { audioIn, audioOut }: RunOptions): Settings {
  const { input, output } = settings.audio;
  const audio = {
    input: { ...input, device: audioIn ?? input.device },
    output: { ...output, device: audioOut || output.device },
  };
  return { ...settings, audio };
}

/** What a benchmark changes in the daemon that it drives. */
interface Fittings {
  readonly clock: Clock;
  fit(standard: DaemonOptions): DaemonOptions;
}

export async function run(options: RunOptions, command: Command, fittings?: Fittings): Promise<void> {
  const { sim, can, listenOnly = false, audioIn = NO_DEVICE, saveAudio, socketDir } = options;
  if (!sim && can === undefined) {
    throw new InputError({ message: 'no bus is named', remedy: 'Pass --sim for the simulated car, or --can IFACE' });
  }
  const stopped = askedToEnd();
  // A second signal must not cut the stop frames short.
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => {});
  let daemon: Daemon | undefined;
  // The daemon logs a reload that fails.
  process.on('SIGHUP', () => daemon?.reload().catch(() => {}));
  const clock = fittings?.clock ?? realClock;
  const { settings, stateDir } = contextOf(command);
  const { Daemon } = await import('../app/daemon.js');
  const { SavedAudio } = await import('../app/saved-audio.js');
  const { createLogger } = await import('../core/log.js');
  const { takeSupervisor } = await import('../../drivers/systemd/notify.js');
  const { releaseMemory, resumeCollecting } = await import('../../drivers/linux/memory.js');
  const log = createLogger(settings.log_level);
  const { config } = command.optsWithGlobals<{ config?: string }>();
  const standard: DaemonOptions = {
    settings: withDevices(settings, options),
    readSettings: () => withDevices(contextOf(command).settings, options),
    inputOf: audioIn === NO_DEVICE ? cardOf(clock, log) : await recordingOf(audioIn, clock, log),
    ...(can ? { openPort: (map) => openBus(can, map, log, { listenOnly }) } : await simulatorOf(clock)),
    configFile: config && resolve(config),
    simulated: can === undefined,
    bus: { bus: can ?? 'sim', listen_only: listenOnly },
    // Where nothing can be sent, there is nothing for a signature to guard.
    trust: trustOf({ ...options, unsigned: options.unsigned || listenOnly }),
    savedAudio: saveAudio === undefined ? undefined : new SavedAudio(saveAudio, log),
    supervisor: takeSupervisor(process.env, log),
    releaseMemory: () => releaseMemory().catch((error) => log.warn(messageOf(error))),
    resumeCollecting,
    epochMs: wallMs() - clock.nowMs(),
    stateDir,
    socketDir,
    clock,
    log,
  };
  daemon = new Daemon(fittings?.fit(standard) ?? standard);
  await daemon.run(stopped);
}

export function registerRun(program: Command): void {
  addBusOptions(program.command('run').description('run the daemon'))
    .addOption(new Option('--sim', 'use the built-in simulated car').conflicts(['can', 'listenOnly']))
    .option('--listen-only', 'with --can: send nothing, and log the frames that would have been sent')
    .option('--audio-in <wav>', 'play a recording in real time in place of the microphone; none switches it off')
    .option('--save-audio <dir>', 'for debugging: save the sound of the latest 100 spoken requests')
    .option('--audio-out <device>', 'the loudspeaker, by a part of its name; none mutes (default: as configured)')
    .option('--socket-dir <dir>', "keep the control socket here, where the folder's group can reach it")
    .action(run);
}
