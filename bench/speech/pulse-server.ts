/** A private PulseAudio server with null sinks: a loudspeaker and a microphone where there is no sound card. */
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Cancel, realClock, sleep } from '../../daemon/core/clock.js';
import { Listeners } from '../../daemon/core/listeners.js';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import { modelsDir } from '../../daemon/core/settings.js';

export const QUAD = 'front-left,front-right,rear-left,rear-right';
const START = { tries: 900, everyMs: 100 };
const remedy = "Install Debian's pulseaudio, pulseaudio-utils and libasound2-plugins";

const pcm = (name: string, sink: string): string =>
  `pcm.${name} { type asym playback.pcm { type pulse device ${sink} } capture.pcm { type pulse device ${sink}.monitor } }\n`;

/** The default device plays to the mono sink `cabin` and hears it. The device `seat_array` is the four-channel `seats`. */
export class PulseServer {
  /** A process with these variables finds this server, and no other. */
  readonly env: Readonly<Record<string, string>>;
  readonly #socket: string;
  #child: ChildProcess | undefined;

  constructor(home: string) {
    this.#socket = join(home, 'pulse.socket');
    const folders = { HOME: home, XDG_CONFIG_HOME: home, XDG_RUNTIME_DIR: home, CABIND_MODELS: modelsDir() };
    this.env = { ...folders, PULSE_SERVER: `unix:${this.#socket}` };
    writeFileSync(join(home, '.asoundrc'), pcm('!default', 'cabin') + pcm('seat_array', 'seats'));
  }

  async start(): Promise<void> {
    const env = { ...process.env, ...this.env };
    const modules = [
      `module-native-protocol-unix socket=${this.#socket} auth-anonymous=1`,
      'module-null-sink sink_name=cabin rate=16000 channels=1 norewinds=1',
      `module-null-sink sink_name=seats rate=48000 channels=4 channel_map=${QUAD} norewinds=1`,
    ];
    const options = ['-n', '--exit-idle-time=-1', '--use-pid-file=no', ...modules.flatMap((name) => ['-L', name])];
    const child = spawn('pulseaudio', options, { env, stdio: 'ignore' });
    await once(child, 'spawn').catch((error) => {
      throw new InputError({ message: `PulseAudio did not start: ${messageOf(error)}`, remedy });
    });
    this.#child = child;
    for (let tries = 0; tries < START.tries && child.exitCode === null; tries++) {
      if (await promisify(execFile)('pactl', ['set-default-sink', 'cabin'], { env }).catch(() => false)) return;
      await sleep(realClock, START.everyMs);
    }
    await this.stop();
    throw new InputError({ message: 'PulseAudio never answered', remedy });
  }

  /** What reaches the sink `cabin`, every few milliseconds, until the server stops. */
  async monitor(): Promise<(listener: (samples: Float32Array) => void) => Cancel> {
    const listeners = new Listeners<Float32Array>();
    const options = ['-d', 'cabin.monitor', '--raw', '--format=float32le', '--latency-msec=5'];
    const { stdout } = spawn('parec', options, {
      env: { ...process.env, ...this.env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    stdout.on('data', (bytes: Buffer) => listeners.tell(new Float32Array(new Uint8Array(bytes).buffer)));
    await Promise.race([once(stdout, 'data'), once(stdout, 'end')]);
    return listeners.add;
  }

  /** At once, as when a device is pulled out. */
  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
    rmSync(this.#socket, { force: true });
  }
}
