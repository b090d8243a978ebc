import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { loadConfiguration } from '../../app/configuration.js';
import { onFile } from '../../core/files.js';
import { createLogger } from '../../core/log.js';
import { openBus } from '../bus.js';
import { type BusOptions, trustOf } from '../bus-options.js';
import { contextOf, EXIT_FAILED, printJson } from '../context.js';
import { readSource } from '../stdin.js';
import { unmetExpectations } from './expectations.js';
import { type Case, junitReport } from './junit.js';
import { realRig } from './rig.js';
import { MAX_SCENARIO_BYTES, parseScenario } from './scenario.js';
import { Session } from './session.js';

export interface ReplayOptions extends BusOptions {
  readonly junit?: string;
}

function writeReport(file: string, text: string): void {
  onFile(file, () => writeFileSync(file, text));
}

export async function play(source: string, options: ReplayOptions, command: Command): Promise<void> {
  const { settings, stateDir } = contextOf(command);
  const { can, junit } = options;
  const configuration = loadConfiguration(settings);
  const { file, text } = await readSource(source, MAX_SCENARIO_BYTES);
  const lines = parseScenario(text, { file, configuration, simulated: can === undefined });
  // Find out now, not after a long run, that the report cannot be written.
  if (junit) writeReport(junit, '');

  const log = createLogger(settings.log_level);
  const port = can && (await openBus(can, configuration.map, log, { listenOnly: false }));
  const session = new Session({
    configuration,
    log,
    rig: port && realRig(port),
    trust: trustOf(options),
    // A real car's state folder holds the serial that guards against a rollback.
    stateDir: can || command.optsWithGlobals().stateDir ? stateDir : undefined,
  });
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.once(signal, () => void session.close().then(() => process.exit(EXIT_FAILED)));
  }
  const cases: Case[] = [];
  try {
    if (lines.some(({ step }) => step.audio)) await session.recogniser.warm();
    if (lines.some(({ step }) => step.audio && !step.awake)) await session.warmListener();
    for (const [i, { step, place }] of lines.entries()) {
      const result = await session.step(step, lines[i + 1]?.step.after_ms);
      const failures = unmetExpectations(step, result);
      printJson(failures.length > 0 ? { ...result, failures } : result);
      for (const failure of failures) process.stderr.write(`cabind: ${file}:${place.line}: ${failure}\n`);
      if (failures.length > 0) process.exitCode = EXIT_FAILED;
      const name = `line ${place.line}: ${JSON.stringify({ ...step, expect: undefined })}`;
      cases.push({ name, seconds: (result.ms.total ?? 0) / 1000, failures });
    }
  } finally {
    await session.close();
  }
  if (junit) writeReport(junit, junitReport(file, cases));
}
