/** Whisper as a listener who knows nothing about cars: no prompt, no grammar, and the language detected. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { createLogger } from '../../daemon/core/log.js';
import { modelsDir, type Settings } from '../../daemon/core/settings.js';
import { createRecogniser } from '../../daemon/listen/recogniser.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import { startPeer } from '../latency/peer.js';

export interface Transcripts {
  readonly by: string;
  readonly heard: readonly string[];
}

async function byPeer(
  python: string,
  threads: number,
  sounds: readonly Float32Array[],
  dir: string,
): Promise<Transcripts> {
  const peer = await startPeer(python, threads);
  const file = join(dir, 'reply.wav');
  const heard: string[] = [];
  try {
    for (const sound of sounds) {
      writeFileSync(file, encodeWav(sound, SAMPLE_RATE_HZ));
      heard.push((await peer.transcribe(file, { temperature: 0 })).text);
    }
  } finally {
    peer.close();
  }
  return { by: `faster-whisper ${peer.version}, base int8, beam 5`, heard };
}

async function byRecogniser(settings: Settings, sounds: readonly Float32Array[], dir: string): Promise<Transcripts> {
  const tuning = join(dir, 'no-prompts.yaml');
  const languages = Object.fromEntries(Object.keys(settings.languages).map((lang) => [lang, { prompts: [''] }]));
  writeFileSync(tuning, JSON.stringify({ languages }));
  const recogniser = createRecogniser({
    settings: { ...settings, recogniser: { ...settings.recogniser, tuning } },
    grammar: loadConfiguration(settings).grammar,
    modelsDir: modelsDir(),
    log: createLogger(settings.log_level),
  });
  const heard: string[] = [];
  try {
    for (const sound of sounds) {
      const { hypotheses } = await recogniser.recognise(sound, 'command');
      heard.push(hypotheses.find(({ guided }) => !guided)?.text ?? '');
    }
  } finally {
    await recogniser.close();
  }
  return { by: `cabind's ${settings.recogniser.model}, free transcript`, heard };
}

/** By faster-whisper if a Python that has it is given, and otherwise by our own recogniser. */
export async function transcribe(
  settings: Settings,
  sounds: readonly Float32Array[],
  python?: string,
): Promise<Transcripts> {
  const dir = mkdtempSync(join(tmpdir(), 'cabind-'));
  try {
    return await (python
      ? byPeer(python, settings.recogniser.threads, sounds, dir)
      : byRecogniser(settings, sounds, dir));
  } finally {
    rmSync(dir, { recursive: true });
  }
}
