/** The share of a core that the real daemon and openWakeWord take, both listening to one PulseAudio sink at once. */
import { type ChildProcess, execFile, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { realClock, sleep, stopwatchMs } from '../../daemon/core/clock.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import type { ListenerStatus } from '../../daemon/listen/wake/types.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import { cpuSeconds } from '../board/processes.js';
import { PulseServer } from '../speech/pulse-server.js';
import { type Material, mix, NOISES } from './material.js';

export interface IdleOptions {
  readonly seconds: number;
  /** A Python that has openWakeWord. */
  readonly peer?: string | undefined;
  readonly config?: string | undefined;
}

export interface IdleRow {
  readonly sound: string;
  readonly seconds: number;
  readonly core_share: number;
  /** Proof that the work ran: the seconds that reached the listener and the spotter, and the verifier's runs. */
  readonly heard_seconds: number;
  readonly spotted_seconds: number;
  readonly verifications: number;
  readonly peer?: { readonly version: string; readonly core_share: number; readonly heard_seconds: number };
}

/** For the gate to find the noise floor, and the compiler to finish. */
const SETTLE_SECONDS = 15;
const START = { tries: 120, everyMs: 500 };
const SET_UP = "Install Debian's pulseaudio, pulseaudio-utils and libasound2-plugins, and run `cabind check`";

async function until<T>(what: string, attempt: () => Promise<T | undefined>): Promise<T> {
  let reason = 'it never became ready';
  for (let tries = 0; tries < START.tries; tries++) {
    const result = await attempt().catch((error) => {
      reason = messageOf(error).trim();
      return undefined;
    });
    if (result !== undefined) return result;
    await sleep(realClock, START.everyMs);
  }
  throw new InputError({ message: `${what} did not start: ${reason}`, remedy: SET_UP });
}

function soundsOf(material: Material, seconds: number): Record<string, Float32Array> {
  const length = (seconds + SETTLE_SECONDS + 5) * SAMPLE_RATE_HZ;
  const road = material.noise(NOISES.road[0]);
  const talk = new Float32Array(length);
  const clips = material.untrained('speech-en');
  // A stride that visits every speaker.
  for (let at = 0, turn = 0; at < length; turn++) {
    const clip = material.inNoise(clips[(turn * 61) % clips.length] as (typeof clips)[number], NOISES.road, turn, 0);
    talk.set(clip.subarray(0, length - at), at);
    at += clip.length;
  }
  return { 'road noise': mix(new Float32Array(length), road, 0, 0, 0), 'constant talk': talk };
}

export async function measureIdle(material: Material, home: string, options: IdleOptions): Promise<IdleRow[]> {
  const sounds = soundsOf(material, options.seconds);
  const pulse = new PulseServer(home);
  const env = { ...process.env, ...pulse.env };
  const started: ChildProcess[] = [];
  const start = async (
    command: string,
    args: string[],
    stdio: SpawnOptions['stdio'] = 'ignore',
  ): Promise<ChildProcess> => {
    const child = spawn(command, args, { env, stdio });
    await once(child, 'spawn').catch((error) => {
      throw new InputError({ file: command, message: messageOf(error), remedy: SET_UP });
    });
    started.unshift(child);
    return child;
  };
  const stop = async (child: ChildProcess): Promise<unknown> => child.kill() && once(child, 'exit');
  const cabind = [...process.execArgv, process.argv[1] as string, '--state-dir', join(home, 'state')];
  const listening = async (): Promise<ListenerStatus | undefined> => {
    const { listening: status } = JSON.parse(
      (await promisify(execFile)(process.execPath, [...cabind, 'status'], { env })).stdout,
    );
    return status.heard_seconds > 0 ? status : undefined;
  };
  const startPeer = async (python: string) => {
    const format = ['--raw', '--format=s16le', `--rate=${SAMPLE_RATE_HZ}`, '--channels=1', '--latency-msec=80'];
    const capture = await start('parec', format, ['ignore', 'pipe', 'ignore']);
    const script = join(PACKAGE_ROOT, 'bench', 'peers', 'openwakeword_peer.py');
    const child = await start(python, ['-W', 'ignore', script], [capture.stdout, 'pipe', 'inherit']);
    capture.stdout?.destroy();
    const lines = createInterface({ input: child.stdout as Readable })[Symbol.asyncIterator]();
    const answer = async (): Promise<string> => {
      const { done, value } = await lines.next();
      if (done)
        throw new InputError({ file: python, message: 'the peer ended', remedy: 'pip install openwakeword==0.4.0' });
      return value;
    };
    const version = await answer();
    return { version, pid: child.pid as number, heard: async () => Number(child.kill('SIGUSR1') && (await answer())) };
  };

  try {
    await pulse.start();
    const config = options.config ? ['--config', options.config] : [];
    const daemon = await start(process.execPath, [...cabind, ...config, 'run', '--sim', '--audio-out', 'none']);
    const peer = options.peer === undefined ? undefined : await startPeer(options.peer);
    await until('the daemon', listening);

    const rows: IdleRow[] = [];
    for (const [sound, samples] of Object.entries(sounds)) {
      const file = join(home, 'sound.wav');
      writeFileSync(file, encodeWav(samples, SAMPLE_RATE_HZ));
      const player = await start('paplay', [file]);
      await sleep(realClock, 1000 * SETTLE_SECONDS);
      const read = async () => {
        const status = await until('the daemon', listening);
        const times = {
          atMs: stopwatchMs(),
          cpu: cpuSeconds(daemon.pid as number),
          peerCpu: peer ? cpuSeconds(peer.pid) : 0,
        };
        return { ...status, ...times, peerHeard: (await peer?.heard()) ?? 0 };
      };
      const before = await read();
      await sleep(realClock, 1000 * options.seconds);
      const after = await read();
      await stop(player);
      const gain = (
        key: 'atMs' | 'cpu' | 'peerCpu' | 'peerHeard' | 'heard_seconds' | 'spotted_seconds' | 'verifications',
      ) => after[key] - before[key];
      const seconds = gain('atMs') / 1000;
      rows.push({
        sound,
        seconds,
        core_share: gain('cpu') / seconds,
        heard_seconds: gain('heard_seconds'),
        spotted_seconds: gain('spotted_seconds'),
        verifications: gain('verifications'),
        ...(peer && {
          peer: { version: peer.version, core_share: gain('peerCpu') / seconds, heard_seconds: gain('peerHeard') },
        }),
      });
    }
    return rows;
  } finally {
    for (const child of started) await stop(child);
    await pulse.stop();
  }
}
