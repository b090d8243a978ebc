import { once } from 'node:events';
import { type Command, Option } from 'commander';
import { type InputSettings, NO_DEVICE } from '../../drivers/audio/types.js';
import type { CanPort } from '../../drivers/can/bus.js';
import type { DaemonOptions } from '../app/daemon.js';
import { realClock, wallMs } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { InputError } from '../core/problem.js';
import { modelsDir } from '../core/settings.js';
import { openBus } from './bus.js';
import { addBusOptions, type BusOptions, trustOf } from './bus-options.js';
import { contextOf } from './context.js';

interface RunOptions extends BusOptions {
  readonly sim?: boolean;
  readonly listenOnly?: boolean;
  readonly audioIn?: string;
  readonly audioOut?: string;
  readonly saveAudio?: string;
}

/** A recording is held in memory, at 230 MB an hour. */
const LONGEST_RECORDING_SECONDS = 2 * 3600;

type Input = Pick<DaemonOptions, 'seats' | 'openMicrophone'>;

async function inputOf(audioIn: string | undefined, settings: InputSettings, log: Logger): Promise<Input> {
  if (audioIn !== undefined && audioIn !== NO_DEVICE) {
    const { readWav } = await import('../../drivers/formats/wav.js');
    const { RecordingMicrophone } = await import('../../drivers/audio/recording.js');
    const samples = readWav(audioIn, LONGEST_RECORDING_SECONDS);
    return { seats: ['unknown'], openMicrophone: () => new RecordingMicrophone(samples, audioIn, realClock) };
  }
  const { CardMicrophone } = await import('../../drivers/audio/microphone.js');
  const { seatsOf } = await import('../app/listening.js');
  const input = { ...settings, device: audioIn ?? settings.device };
  const seats = input.device === NO_DEVICE ? [] : seatsOf(input);
  return { seats, openMicrophone: () => new CardMicrophone(input, realClock, log) };
}

async function run(options: RunOptions, command: Command): Promise<void> {
  const { sim, can, listenOnly = false } = options;
  if (!sim && can === undefined) {
    throw new InputError({ message: 'no bus is named', remedy: 'Pass --sim for the simulated car, or --can IFACE' });
  }
  const stopped = Promise.race(['SIGTERM', 'SIGINT', 'SIGHUP'].map((signal) => once(process, signal)));
  // A second signal must not cut the stop frames short.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => {});
  const { settings, stateDir } = contextOf(command);
  const { loadConfiguration } = await import('../app/configuration.js');
  const { runDaemon } = await import('../app/daemon.js');
  const { listenerFor } = await import('../app/listening.js');
  const { SavedAudio } = await import('../app/saved-audio.js');
  const { Providers } = await import('../app/providers.js');
  const { createLogger } = await import('../core/log.js');
  const { createClassifier } = await import('../understand/classifier.js');
  const { createRecogniser } = await import('../listen/recogniser.js');
  const { createVoice } = await import('../speak/voice.js');
  const configuration = loadConfiguration(settings);
  const { map, grammar } = configuration;
  const log = createLogger(settings.log_level);
  for (const { file, line, message } of map.warnings) log.warn({ file, line }, message);
  const output = { ...settings.audio.output, device: options.audioOut || settings.audio.output.device };
  const voice = createVoice({ ...settings, audio: { ...settings.audio, output } }, realClock, log);
  const input = await inputOf(options.audioIn, settings.audio.input, log);
  const listener = listenerFor(configuration, realClock, log);
  const savedAudio = options.saveAudio === undefined ? undefined : new SavedAudio(options.saveAudio, log);

  let port: CanPort;
  let car: { close(): void } | undefined;
  if (can) {
    port = await openBus(can, map, log, { listenOnly });
  } else {
    const { VirtualBus } = await import('../../drivers/can/virtual.js');
    const { SimulatedCar } = await import('../../drivers/simulator/car.js');
    const bus = new VirtualBus(realClock);
    car = new SimulatedCar(map, bus.port(), realClock);
    port = bus.port();
  }
  const classifier = createClassifier(configuration.interpreter.tuning, log);
  const recogniser = createRecogniser({ settings, automaton: grammar.automaton, modelsDir: modelsDir(), log });
  // Where nothing can be sent, there is nothing for a signature to guard.
  const trust = trustOf({ ...options, unsigned: options.unsigned || listenOnly });
  const bus = { bus: can ?? 'sim', listen_only: listenOnly };
  const providers = new Providers({ configuration, simulated: can === undefined, stateDir, clock: realClock, log });
  const epochMs = wallMs() - realClock.nowMs();
  try {
    await runDaemon(
      {
        configuration,
        port,
        recogniser,
        classifier,
        voice,
        listener,
        ...input,
        savedAudio,
        providers,
        clock: realClock,
        epochMs,
        log,
        stateDir,
        trust,
        bus,
      },
      stopped,
    );
  } finally {
    port.close();
    car?.close();
  }
}

export function registerRun(program: Command): void {
  addBusOptions(program.command('run').description('run the daemon'))
    .addOption(new Option('--sim', 'use the built-in simulated car').conflicts(['can', 'listenOnly']))
    .option('--listen-only', 'with --can: send nothing, and log the frames that would have been sent')
    .option('--audio-in <wav>', 'play a recording in real time in place of the microphone; none switches it off')
    .option('--save-audio <dir>', 'for debugging: save the sound of the latest 100 spoken requests')
    .option('--audio-out <device>', 'the loudspeaker, by a part of its name; none mutes (default: as configured)')
    .action(run);
}
