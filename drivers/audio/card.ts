/** The one place that loads naudiodon. It prints to stdout and takes over SIGSEGV, so only a child may import this. */
import { createRequire } from 'node:module';
import type { Duplex } from 'node:stream';
import { messageOf, quote } from '../../daemon/core/problem.js';

export type Direction = 'in' | 'out';

export interface Device {
  readonly id: number;
  readonly name: string;
  readonly maxInputChannels: number;
  readonly maxOutputChannels: number;
  readonly defaultSampleRate: number;
}

type Stream = Duplex & { start(): void };

/** Written out here because the package is optional, and its own types vanish with it. */
interface Naudiodon {
  readonly SampleFormatFloat32: number;
  getDevices(): Device[];
  getHostAPIs(): { defaultHostAPI: number; HostAPIs: { defaultInput: number; defaultOutput: number }[] };
  AudioIO(options: object): Stream;
}

export interface CardRequest {
  readonly direction: Direction;
  readonly device: string;
  readonly channels: number;
  readonly blockMs: number;
  /** How many blocks may wait between this process and the device. */
  readonly queuedBlocks: number;
  /** The only rate to try. Without it, `bestRateHz` is tried and then the device's own. */
  readonly rateHz?: number;
  readonly bestRateHz: number;
}

const DEFAULT_DEVICE = 'default';

function loadAddon(): Naudiodon {
  try {
    return createRequire(import.meta.url)('naudiodon');
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    throw new Error(
      `naudiodon does not load (${cause}); install libasound2, and if that is not enough, install cabind again`,
    );
  }
}

/** An exact name wins, then the one device whose name holds it. A wrong id would silently open the default device. */
export function chooseDevice(devices: readonly Device[], name: string, defaultId?: number): Device {
  const exact = devices.find((device) => (name === DEFAULT_DEVICE ? device.id === defaultId : device.name === name));
  const near = exact ? [exact] : devices.filter((device) => device.name.toLowerCase().includes(name.toLowerCase()));
  if (near[0] && near.length === 1) return near[0];
  if (devices.length === 0) throw new Error('there is no sound device');
  const names = (near.length > 0 ? near : devices).map((device) => quote(device.name)).join(', ');
  throw new Error(`${near.length > 0 ? 'more than one' : 'no'} device is named ${quote(name)}; there are ${names}`);
}

/** Opens a stream of interleaved 32-bit floats. The caller starts it. */
export function openCard(request: CardRequest): { stream: Stream; device: string; rateHz: number } {
  const { direction, channels, blockMs } = request;
  const addon = loadAddon();
  const channelsOf = (device: Device): number => device[direction === 'in' ? 'maxInputChannels' : 'maxOutputChannels'];
  const { HostAPIs, defaultHostAPI } = addon.getHostAPIs();
  const defaultId = HostAPIs[defaultHostAPI]?.[direction === 'in' ? 'defaultInput' : 'defaultOutput'];
  const device = chooseDevice(addon.getDevices().filter(channelsOf), request.device, defaultId);
  if (channelsOf(device) < channels) {
    throw new Error(`${quote(device.name)} has ${channelsOf(device)} channels, but ${channels} are configured`);
  }
  const rates = request.rateHz ? [request.rateHz] : [request.bestRateHz, device.defaultSampleRate];
  let refusal = '';
  for (const rateHz of rates) {
    const framesPerBuffer = Math.round((rateHz * blockMs) / 1000);
    const options = {
      deviceId: device.id,
      sampleRate: rateHz,
      channelCount: channels,
      sampleFormat: addon.SampleFormatFloat32,
      framesPerBuffer,
      highwaterMark: framesPerBuffer * channels * Float32Array.BYTES_PER_ELEMENT,
      maxQueue: request.queuedBlocks,
      // An overrun or underrun costs a moment of sound, and is no reason to close.
      closeOnError: false,
    };
    try {
      return { stream: addon.AudioIO({ [`${direction}Options`]: options }), device: device.name, rateHz };
    } catch (error) {
      refusal = messageOf(error);
    }
  }
  throw new Error(`${quote(device.name)} does not open at ${rates.join(' or ')} Hz: ${refusal}`);
}
