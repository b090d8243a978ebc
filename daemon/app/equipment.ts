/** All that one configuration needs, made and checked without touching the car, so that a reload can still back out. */
import type { Microphone } from '../../drivers/audio/types.js';
import type { ParkingPort } from '../../drivers/can/bus.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { realClock, sleep } from '../core/clock.js';
import type { Settings } from '../core/settings.js';
import type { Speaker } from '../core/types.js';
import { loadConversationTuning } from '../listen/conversation-tuning.js';
import type { Listener } from '../listen/wake/types.js';
import type { Configuration } from './configuration.js';
import type { Audience } from './control-server.js';
import { listenerFor, warmListener } from './listener.js';
import type { Parts, PartsOptions } from './parts.js';

export interface Input {
  /** The microphone's channels: none if it is switched off. */
  readonly seats: readonly Speaker[];
  /** Called each time that listening begins. */
  readonly openMicrophone: () => Microphone;
}

/** What the command line has chosen. */
export interface Hardware extends Omit<PartsOptions, 'configuration'> {
  inputOf(settings: Settings): Promise<Input>;
  openPort(map: VehicleMap): Promise<ParkingPort>;
}

export interface Equipment extends Input {
  readonly configuration: Configuration;
  readonly port: ParkingPort;
  readonly listener: Listener;
  readonly parts: Parts;
  /** Settles when the listener has loaded. */
  readonly warmed: Promise<void>;
}

/** The listener's models are the slowest to load, so they begin first, on another core. */
export async function equip(settings: Settings, hardware: Hardware, audience: Audience): Promise<Equipment> {
  const { clock, log } = hardware;
  const input = await hardware.inputOf(settings);
  const listener = listenerFor({ settings, conversation: loadConversationTuning(settings) }, clock, log);
  const warmed = input.seats.length > 0 ? warmListener(listener, settings, log) : Promise.resolve();
  warmed.catch(() => {});
  try {
    await sleep(realClock, 0);
    const [{ loadConfiguration }, { createParts }, { Loudspeaker }, { VoiceRelay }] = await Promise.all([
      import('./configuration.js'),
      import('./parts.js'),
      import('../../drivers/audio/loudspeaker.js'),
      import('./voice-relay.js'),
    ]);
    const configuration = loadConfiguration(settings);
    for (const { file, line, message } of configuration.map.warnings) log.warn({ file, line }, message);
    const loudspeaker = hardware.output ?? new Loudspeaker(settings.audio.output, clock, log);
    const parts = createParts({ ...hardware, configuration, output: new VoiceRelay(loudspeaker, audience, clock) });
    return { ...input, configuration, listener, parts, warmed, port: await hardware.openPort(configuration.map) };
  } catch (error) {
    await listener.close();
    throw error;
  }
}
