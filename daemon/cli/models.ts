import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import type { Model } from '../../drivers/formats/manifest.js';
import type { FetchEvent } from '../../drivers/hub/fetch-model.js';
import { realClock } from '../core/clock.js';
import { type Problem, throwIfAny } from '../core/problem.js';
import { modelsDir, type Settings } from '../core/settings.js';
import { contextOf, printJson, printLine, printWarnings } from './context.js';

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
  const { recogniser, voice, planner } = settings;
  const verifier = loadWakeTuning(settings).verifier.model;
  const whisper = recogniser.wyoming ? [] : [recogniser.model];
  return [...new Set([...whisper, verifier, voice.model, ...(planner.enabled ? [planner.model] : [])])];
}

/** `named`: GGUF files that the manifest does not list. */
async function chosenModels(
  given: readonly string[],
  settings: Settings,
): Promise<{ listed: Model[]; named: { name: string; file: string }[] }> {
  const { findModel } = await import('../../drivers/formats/manifest.js');
  const { namedModelFile } = await import('../../drivers/hub/named-model.js');
  const names = given.length > 0 ? given : await configuredModels(settings);
  const files = names.map((name) => ({ name, file: namedModelFile(name, modelsDir()) }));
  return {
    listed: files.flatMap(({ name, file }) => (file === undefined ? findModel(name, modelsDir()) : [])),
    named: files.flatMap(({ name, file }) => (file === undefined ? [] : { name, file })),
  };
}

async function fetchModels(names: string[], _options: unknown, command: Command): Promise<void> {
  const { fetchModel } = await import('../../drivers/hub/fetch-model.js');
  const { fetchNamedModel } = await import('../../drivers/hub/named-model.js');
  const { listed, named } = await chosenModels(names, contextOf(command).settings);
  for (const model of listed) {
    const onEvent = progressPrinter(model.name, process.stderr);
    await fetchModel(
      { ...model, hub: process.env.HF_ENDPOINT || model.hub },
      { clock: realClock, patience: PATIENCE, onEvent },
    );
    printLine(`${model.name} is ready in ${model.dir}`);
  }
  for (const { name, file } of named) {
    await fetchNamedModel(name, file, process.env.HF_ENDPOINT || undefined);
    printLine(`${name} is ready in ${dirname(file)}`);
  }
}

/** For each model, what is wrong with it, or else a line that says so. */
export async function modelStates(
  names: readonly string[],
  settings: Settings,
): Promise<{ summary: string; problems: Problem[] }[]> {
  const { verifyModel } = await import('../../drivers/formats/manifest.js');
  const { listed, named } = await chosenModels(names, settings);
  const remedy = 'Run `cabind models fetch`, or correct its path';
  return Promise.all([
    ...listed.map(async (model) => ({
      summary: `${model.name} is intact in ${model.dir}`,
      problems: await verifyModel(model),
    })),
    ...named.map(({ name, file }) => ({
      summary: `${name} is present, and has no checksum to compare`,
      problems: existsSync(file) ? [] : [{ file, message: 'the model is missing', remedy }],
    })),
  ]);
}

async function verifyModels(names: string[], _options: unknown, command: Command): Promise<void> {
  const { missingModel, modelSourceOf } = await import('../app/planner.js');
  let { settings } = contextOf(command);
  const modelFile = names.length === 0 && settings.planner.enabled ? modelSourceOf(settings).modelFile : undefined;
  // As in `check`: all but the planner works without it.
  if (modelFile !== undefined && !existsSync(modelFile)) {
    printWarnings([missingModel(settings, modelFile)]);
    settings = { ...settings, planner: { ...settings.planner, enabled: false } };
  }
  const states = await modelStates(names, settings);
  throwIfAny(states.flatMap(({ problems }) => problems));
  for (const { summary } of states) printLine(summary);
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
  const names = ['[names...]', 'names from the manifest, or hf: URIs (default: the configured models)'] as const;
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
