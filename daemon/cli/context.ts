import { accessSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { onFile } from '../core/files.js';
import { formatProblem, type Problem } from '../core/problem.js';
import { defaultStateDir, loadSettings, type Settings } from '../core/settings.js';

export const EXIT_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

/** What the options that apply to every command come to. */
export interface Context {
  readonly settings: Settings;
  readonly stateDir: string;
}

/** A configuration file that is named must exist, but a slip in it must not keep anyone from the running daemon. */
export function stateDirOf(command: Command): string {
  const { config, stateDir } = command.optsWithGlobals<{ config?: string; stateDir?: string }>();
  if (config !== undefined) onFile(config, () => accessSync(config));
  return resolve(stateDir ?? defaultStateDir());
}

export function contextOf(command: Command): Context {
  const { config, llm } = command.optsWithGlobals<{ config?: string; llm?: boolean }>();
  const settings = loadSettings(config);
  const planner = { ...settings.planner, enabled: settings.planner.enabled && llm !== false };
  return { settings: Object.freeze({ ...settings, planner }), stateDir: stateDirOf(command) };
}

export function printLine(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printJson(value: unknown): void {
  printLine(JSON.stringify(value));
}

export function printProblems(problems: readonly Problem[]): void {
  for (const problem of problems) process.stderr.write(`cabind: ${formatProblem(problem)}\n`);
}

export function printWarnings(warnings: readonly Problem[]): void {
  for (const warning of warnings) process.stderr.write(`cabind: warning: ${formatProblem(warning)}\n`);
}
