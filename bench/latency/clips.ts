/** The labelled recordings that the benchmark plays. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { InputError, messageOf } from '../../daemon/core/problem.js';
import { readJsonLines } from '../../drivers/formats/json-line.js';

export interface Clip {
  /** A WAV file. */
  readonly file: string;
  readonly label: string;
  /** Otherwise it must move nothing. */
  readonly command: boolean;
}

export interface ClipSet {
  readonly name: string;
  readonly clips: readonly Clip[];
}

const MOST_LABEL_BYTES = 1 << 24;
const lineSchema = z.object({ file: z.string(), label: z.string(), command: z.boolean().default(false) });

/** Which recordings of the public sets are commands. Our grammar has no say, so a wording that it lacks is a miss. */
const PUBLIC_SETS: Readonly<Record<string, (clip: Clip) => boolean>> = {
  'speech-zh': ({ file }) => /W000[1-5]\.\w+$/.test(file),
  'aishell3-zh': ({ label }) => /把(空调)?温度/.test(label),
};

export function readLabelLines<Line>(dir: string, schema: z.ZodType<Line>): Line[] {
  return readJsonLines(schema, join(dir, 'labels.jsonl'), MOST_LABEL_BYTES);
}

export function readLabels(dir: string): Clip[] {
  return readLabelLines(dir, lineSchema).map((clip) => ({ ...clip, file: join(dir, clip.file) }));
}

export function asWav(file: string, scratchDir: string): string {
  if (!file.endsWith('.opus')) return file;
  const wav = join(scratchDir, `${basename(file, '.opus')}.wav`);
  try {
    execFileSync('opusdec', ['--quiet', '--rate', '16000', file, wav], { stdio: 'pipe' });
  } catch (error) {
    const remedy = "Install Debian's opus-tools, or give a folder of WAV copies";
    throw new InputError({ file, message: `cannot decode it: ${messageOf(error).split('\n')[0]}`, remedy });
  }
  return wav;
}

export function shippedClips(): ClipSet {
  return { name: 'shipped', clips: readLabels(join(PACKAGE_ROOT, 'bench', 'clips')) };
}

/** A set may lie in the folder itself or in its `audio/`. */
export function publicFolder(dataDir: string, name: string): string {
  const dir = [join(dataDir, 'audio', name), join(dataDir, name)].find((candidate) => existsSync(candidate));
  if (dir === undefined) {
    const remedy = 'Name the folder that holds the data sets';
    throw new InputError({ file: dataDir, message: `it has no audio/${name}`, remedy });
  }
  return dir;
}

/** Opus files are decoded into `scratchDir`. */
export function publicSet(dataDir: string, name: string, scratchDir: string): Clip[] {
  return readLabels(publicFolder(dataDir, name)).map((clip) => ({ ...clip, file: asWav(clip.file, scratchDir) }));
}

export function publicClips(dataDir: string, scratchDir: string): ClipSet[] {
  return Object.entries(PUBLIC_SETS).map(([name, isCommand]) => ({
    name,
    clips: publicSet(dataDir, name, scratchDir).map((clip) => ({ ...clip, command: isCommand(clip) })),
  }));
}
