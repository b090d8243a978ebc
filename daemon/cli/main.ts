import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { PACKAGE_ROOT } from '../core/files.js';
import { InputError } from '../core/problem.js';
import { registerAudit } from './audit.js';
import { registerBenchAll } from './bench-all.js';
import { registerBenchCan } from './bench-can.js';
import { registerBenchCompare } from './bench-compare.js';
import { registerBenchDialogue } from './bench-dialogue.js';
import { registerBenchLatency } from './bench-latency.js';
import { registerBenchMemory } from './bench-memory.js';
import { registerBenchPersona } from './bench-persona.js';
import { registerBenchPlan } from './bench-plan.js';
import { registerBenchPower } from './bench-power.js';
import { registerBenchSafety } from './bench-safety.js';
import { registerBenchSoak } from './bench-soak.js';
import { registerBenchSpeech } from './bench-speech.js';
import { registerBenchSubject } from './bench-subject.js';
import { registerBenchTrack } from './bench-track.js';
import { registerBenchUnderstand } from './bench-understand.js';
import { registerBenchWake } from './bench-wake.js';
import { registerCheck } from './check.js';
import { registerConsole } from './console.js';
import { EXIT_BAD_INPUT, printProblems } from './context.js';
import { registerDbc } from './dbc.js';
import { registerDemo } from './demo.js';
import { registerDoctor } from './doctor.js';
import { registerExplain } from './explain.js';
import { registerFlows } from './flows.js';
import { registerInit } from './init.js';
import { registerMemory } from './memory.js';
import { registerModels } from './models.js';
import { registerPlan } from './plan.js';
import { registerPolicy } from './policy.js';
import { registerPower } from './power.js';
import { registerReplay } from './replay.js';
import { registerRun } from './run.js';
import { registerSay } from './say.js';
import { registerSchemas } from './schemas.js';
import { registerSim } from './sim.js';
import { registerSpeak } from './speak.js';
import { registerSpot } from './spot.js';
import { registerTrack } from './track.js';
import { registerVehicle } from './vehicle.js';

// onnxruntime reads this when it loads, here or in a child.
process.env.ORT_DISABLE_TELEMETRY = '1';

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));

const EXAMPLES = `
Examples:
  cabind demo                                a spoken command, from sound to CAN frame
  cabind run --sim                           the daemon, on the simulated car
  cabind say "open my window halfway"        from another terminal
  cabind init mycar                          a folder for your own changes
  cabind doctor --can can0 --config mycar/cabind.yaml

Exit status: 0 done, 1 a check failed, 2 bad usage, input or configuration.
The manual is in ${join(PACKAGE_ROOT, 'docs')}.`;

const program = new Command('cabind')
  .description(description)
  .version(version)
  .option('--config <file>', 'configuration to lay over the shipped cabind.yaml')
  .option('--state-dir <dir>', "the daemon's state and control socket (default: ~/.local/state/cabind)")
  .option('--no-llm', 'leave the planner off')
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError('(--help lists the commands and options)')
  .addHelpText('after', EXAMPLES)
  .exitOverride();

// Each command imports its work only when it runs, so that `say` and `status` start quickly.
const GROUPS = {
  'Start here:': [registerDemo, registerDoctor, registerModels],
  'The daemon:': [registerRun, registerConsole, registerSay, registerPower, registerMemory, registerAudit],
  'Configure:': [registerInit, registerVehicle, registerDbc, registerPolicy, registerCheck, registerSchemas],
  'Try and test:': [
    registerReplay,
    registerSim,
    registerExplain,
    registerPlan,
    registerFlows,
    registerTrack,
    registerSpeak,
    registerSpot,
  ],
};
for (const [heading, commands] of Object.entries(GROUPS)) {
  program.commandsGroup(heading);
  for (const register of commands) register(program);
}
const bench = program.command('bench').description('run a benchmark');
registerBenchUnderstand(bench);
registerBenchPlan(bench);
registerBenchTrack(bench);
registerBenchDialogue(bench);
registerBenchPersona(bench);
registerBenchMemory(bench);
registerBenchSafety(bench);
registerBenchPower(bench);
registerBenchLatency(bench);
registerBenchSoak(bench);
registerBenchAll(bench);
registerBenchCompare(bench);
registerBenchSubject(bench);
registerBenchCan(bench);
registerBenchWake(bench);
registerBenchSpeech(bench);
program.helpCommand(true);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : EXIT_BAD_INPUT);
  if (!(error instanceof InputError)) throw error;
  printProblems(error.problems);
  process.exit(EXIT_BAD_INPUT);
}
