/** faster-whisper in a Python process, asked for one transcript at a time. */
import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';

export const PEER_SET_UP = 'python3 -m venv .venv && .venv/bin/pip install faster-whisper safetensors';

const GREEDY = { beam_size: 1, temperature: 0, without_timestamps: true };

/** Arguments of `WhisperModel.transcribe`. The last setting is told the language, which cabind is not. */
export const PEER_SETTINGS: Readonly<Record<string, (lang: string) => object>> = {
  'default (beam 5, language detected)': () => ({}),
  'greedy (beam 1, language detected)': () => GREEDY,
  'greedy (beam 1, language given)': (language) => ({ ...GREEDY, language }),
};

export interface Peer {
  readonly version: string;
  transcribe(file: string, options: object): Promise<{ text: string; ms: number }>;
  close(): void;
}

/** The first Python that has the peer's packages. */
export function findPython(): string | undefined {
  const probe = 'import faster_whisper, safetensors';
  const candidates = [join('.venv', 'bin', 'python'), join(PACKAGE_ROOT, '.venv', 'bin', 'python'), 'python3'];
  return candidates.find((python) => spawnSync(python, ['-c', probe]).status === 0);
}

export async function startPeer(python: string, threads: number): Promise<Peer> {
  const child = spawn(python, [join(PACKAGE_ROOT, 'bench', 'peers', 'faster_whisper_peer.py'), String(threads)]);
  let complaints = '';
  child.stderr.on('data', (chunk) => {
    complaints += chunk;
  });
  // A peer that has died is reported when its answer fails to come.
  child.stdin.on('error', () => {});
  const ended = new Promise<string>((resolve) => {
    child
      .on('error', ({ message }) => resolve(message))
      .on('close', () => resolve(complaints.trim().split('\n').at(-1) ?? ''));
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const answer = async <T>(): Promise<T> => {
    const { done, value } = await lines.next();
    if (!done) return JSON.parse(value);
    throw new InputError({
      file: python,
      message: `the peer failed: ${await ended}`,
      remedy: `Set it up with \`${PEER_SET_UP}\``,
    });
  };
  const { version } = await answer<{ version: string }>();
  return {
    version,
    transcribe: (file, options) => {
      child.stdin.write(`${JSON.stringify({ file, options })}\n`);
      return answer();
    },
    close: () => void child.stdin.end(),
  };
}
