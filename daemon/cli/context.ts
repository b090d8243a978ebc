import { resolve } from 'node:path';
import type { Command } from 'commander';
import { formatProblem, type Problem } from '../core/problem.js';
import { defaultStateDir, loadSettings, type Settings } from '../core/settings.js';

export const EXIT_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

/** What the options that apply to every command come to. */
export interface Context {
  readonly settings: Settings;
  readonly stateDir: string;
}

export function stateDirOf(command: Command): string {
  return resolve(command.optsWithGlobals<{ stateDir?: string }>().stateDir ?? defaultStateDir());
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
