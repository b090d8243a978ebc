/** `models/manifest.yaml`: what each model is made from, and what its folder must hold. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { Document } from '../../daemon/core/document.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { InputError, messageOf, type Problem, quote, suggest } from '../../daemon/core/problem.js';

export const SHIPPED_MANIFEST: string = join(PACKAGE_ROOT, 'models', 'manifest.yaml');

const plainName = z.string().regex(/^\w[\w.-]*$/);
const fileSchema = z.strictObject({
  file: plainName,
  bytes: z.int().min(1),
  sha256: z.string().regex(/^[0-9a-f]{64}$/),
});

const modelSchema = z.strictObject({
  repository: z.string().regex(/^[\w.-]+\/[\w.-]+$/),
  commit: z.string().regex(/^[0-9a-f]{40}$/),
  licence: z.string().min(1),
  /** `folder` is where a file lies in the repository; it is stored without it. */
  downloads: z.array(fileSchema.extend({ folder: plainName.optional() })).min(1),
  /** Made from the download that `from` names, which is then deleted. With a `pre_tokenizer` it is a GGUF. */
  weights: fileSchema.extend({ from: plainName, pre_tokenizer: plainName.optional() }).optional(),
});

const manifestSchema = z.strictObject({
  version: z.literal(1),
  hub: z.url(),
  models: z.record(plainName, modelSchema),
});

export type ModelFile = z.infer<typeof fileSchema>;

export interface Model extends z.infer<typeof modelSchema> {
  readonly name: string;
  readonly hub: string;
  /** The shipped graphs and layout. */
  readonly graphsDir: string;
  /** The fetched files. */
  readonly dir: string;
}

export function listModels(modelsDir: string, manifestFile: string = SHIPPED_MANIFEST): Model[] {
  const { hub, models } = Document.load([manifestFile]).parse(manifestSchema);
  return Object.entries(models).map(([name, model]) => {
    return { ...model, name, hub, graphsDir: join(dirname(manifestFile), name), dir: join(modelsDir, name) };
  });
}

export function findModel(name: string, modelsDir: string): Model {
  const models = listModels(modelsDir);
  const model = models.find((candidate) => candidate.name === name);
  if (model !== undefined) return model;
  const names = models.map((candidate) => candidate.name);
  throw new InputError({
    file: SHIPPED_MANIFEST,
    message: `no model is named ${quote(name)}`,
    remedy: suggest(name, names),
  });
}

/** What a ready model's folder holds. */
export function keptFiles({ downloads, weights }: Model): ModelFile[] {
  return [...(weights ? [weights] : []), ...downloads.filter(({ file }) => file !== weights?.from)];
}

/** What is wrong with a file, or undefined if every byte is right. */
export async function faultOf(path: string, expected: ModelFile): Promise<string | undefined> {
  try {
    const { size } = await stat(path);
    if (size !== expected.bytes) return `corrupt (${size} bytes, not ${expected.bytes})`;
    const hash = createHash('sha256');
    await pipeline(createReadStream(path, { highWaterMark: 1 << 20 }), hash);
    return hash.digest('hex') === expected.sha256 ? undefined : 'corrupt (wrong SHA-256)';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'missing' : `unreadable (${messageOf(error)})`;
  }
}

/** Compares every checksum. One problem at most, since one remedy mends them all. */
export async function verifyModel(model: Model): Promise<Problem[]> {
  for (const expected of keptFiles(model)) {
    const file = join(model.dir, expected.file);
    const fault = await faultOf(file, expected);
    if (fault === undefined) continue;
    const remedy = `Run \`cabind models fetch ${model.name}\`, or set CABIND_MODELS to the folder that holds it`;
    return [{ file, message: `the model ${model.name} is ${fault}`, remedy }];
  }
  return [];
}
