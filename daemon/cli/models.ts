import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { Model } from '../../drivers/formats/manifest.js';
import type { FetchEvent } from '../../drivers/hub/fetch-model.js';
import { realClock } from '../core/clock.js';
import { throwIfAny } from '../core/problem.js';
import { modelsDir, type Settings } from '../core/settings.js';
import { contextOf, printJson, printLine } from './context.js';

/** A caching proxy may fetch a large file whole before it sends the first byte. */
const PATIENCE = { stallMs: 180_000, attempts: 4, retryMs: 1000 };
const BAR_CELLS = 20;

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Redraws one line on a terminal; in a log it adds a line for each fifth of a file. */
export function progressPrinter(
  name: string,
  out: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>,
): (event: FetchEvent) => void {
  let shown = '';
  return (event) => {
    if (event.kind !== 'downloading') {
      out.write(`${name}: ${event.kind === 'waiting' ? 'waiting for another fetch' : `preparing ${event.file}`}\n`);
      return;
    }
    const step = out.isTTY ? 1 : 20;
    const percent = step * Math.floor((100 * event.doneBytes) / event.totalBytes / step);
    const bar = '#'.repeat(Math.floor((percent * BAR_CELLS) / 100)).padEnd(BAR_CELLS, '.');
    const line = `${name}: ${event.file} [${bar}] ${percent}% of ${megabytes(event.totalBytes)}`;
    if (line !== shown) out.write(out.isTTY ? `\r${line}${percent === 100 ? '\n' : ''}` : `${line}\n`);
    shown = line;
  };
}

async function configuredModels(settings: Settings): Promise<string[]> {
  const { loadWakeTuning } = await import('../listen/wake/tuning.js');
  return [...new Set([settings.recogniser.model, loadWakeTuning(settings).verifier.model, settings.voice.model])];
}

async function chosenModels(names: readonly string[], command: Command): Promise<Model[]> {
  const { findModel } = await import('../../drivers/formats/manifest.js');
  const { settings } = contextOf(command);
  return (names.length > 0 ? names : await configuredModels(settings)).map((name) => findModel(name, modelsDir()));
}

async function fetchModels(names: string[], _options: unknown, command: Command): Promise<void> {
  const { fetchModel } = await import('../../drivers/hub/fetch-model.js');
  for (const model of await chosenModels(names, command)) {
    const onEvent = progressPrinter(model.name, process.stderr);
    await fetchModel(
      { ...model, hub: process.env.HF_ENDPOINT || model.hub },
      { clock: realClock, patience: PATIENCE, onEvent },
    );
    printLine(`${model.name} is ready in ${model.dir}`);
  }
}

async function verifyModels(names: string[], _options: unknown, command: Command): Promise<void> {
  const { verifyModel } = await import('../../drivers/formats/manifest.js');
  const models = await chosenModels(names, command);
  throwIfAny((await Promise.all(models.map(verifyModel))).flat());
  for (const { name, dir } of models) printLine(`${name} is intact in ${dir}`);
}

async function showModels({ json }: { json?: boolean }, command: Command): Promise<void> {
  const { keptFiles, listModels, verifyModel } = await import('../../drivers/formats/manifest.js');
  const { settings } = contextOf(command);
  for (const model of listModels(modelsDir())) {
    const { name, repository, commit, licence, dir } = model;
    const present = keptFiles(model).every(({ file }) => existsSync(join(dir, file)));
    const state = !present ? 'missing' : (await verifyModel(model)).length > 0 ? 'corrupt' : 'ready';
    const bytes = keptFiles(model).reduce((sum, file) => sum + file.bytes, 0);
    const configured = (await configuredModels(settings)).includes(name);
    const columns = [
      name.padEnd(14),
      state.padEnd(7),
      megabytes(bytes).padStart(8),
      licence,
      `${repository}@${commit.slice(0, 8)}`,
    ];
    if (json) printJson({ name, state, configured, bytes, licence, repository, commit, dir });
    else printLine(`${columns.join('  ')}${configured ? '  (configured)' : ''}`);
  }
}

export function registerModels(program: Command): void {
  const models = program.command('models').description('manage the models in the folder that CABIND_MODELS names');
  const names = ['[names...]', 'names from the manifest (default: the configured models)'] as const;
  models
    .command('fetch')
    .description('download, verify and prepare models')
    .argument(...names)
    .action(fetchModels);
  models
    .command('list')
    .description("list the manifest's models and their state")
    .option('--json', 'one JSON line a model')
    .action(showModels);
  models
    .command('verify')
    .description("compare models' checksums with the manifest")
    .argument(...names)
    .action(verifyModels);
}
