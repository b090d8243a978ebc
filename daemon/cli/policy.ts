import { join } from 'node:path';
import { type Command, Option } from 'commander';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { MAX_YAML_BYTES } from '../core/document.js';
import { readBytes } from '../core/files.js';
import { formatProblem, InputError, suggest } from '../core/problem.js';
import { loadSettings, type Settings } from '../core/settings.js';
import { ORIGINS, SEATS } from '../core/types.js';
import type { Policy } from '../safety/policy.js';
import { contextOf, EXIT_FAILED, printJson, printLine } from './context.js';
import { writeNewFiles } from './new-files.js';
import { collect, wholeNumber } from './option-values.js';
import type { Question } from './policy/explain.js';

interface Json {
  readonly json?: boolean;
}

async function load(settings: Settings): Promise<{ policy: Policy; map: VehicleMap }> {
  const { loadVehicleMap } = await import('../../drivers/formats/signal-map/load.js');
  const { loadPolicy } = await import('../safety/policy.js');
  const map = loadVehicleMap(settings.vehicle);
  return { policy: loadPolicy(settings, map), map };
}

async function print({ json }: Json, command: Command): Promise<void> {
  // As the default command, this is where a misspelt one ends up.
  const [stray] = command.args;
  if (stray !== undefined) {
    const names = command.parent?.commands.map((each) => each.name()) ?? [];
    throw new InputError({ message: `there is no command \`policy ${stray}\``, remedy: suggest(stray, names) });
  }
  const { describeTable } = await import('./policy/describe.js');
  const { policy, map } = await load(contextOf(command).settings);
  if (!json) return printLine(describeTable(policy, map).join('\n'));
  const rules = policy.rules.map(({ written, place, signals }) => ({ ...written, ...place, matches: [...signals] }));
  printJson({
    rules,
    actuators: [...policy.actuators.keys()],
    services: [...policy.services.keys()],
    timing: policy.timing,
  });
}

async function explain(
  name: string,
  value: string | undefined,
  options: Json & Question,
  command: Command,
): Promise<void> {
  const { explainVerdict, describeExplanation } = await import('./policy/explain.js');
  const { policy, map } = await load(contextOf(command).settings);
  const explanation = explainVerdict(policy, map, name, value, options);
  if (options.json) printJson(explanation);
  else printLine(describeExplanation(explanation).join('\n'));
}

async function lint({ json }: Json, command: Command): Promise<void> {
  const { lintPolicy } = await import('./policy/lint.js');
  const { policy, map } = await load(contextOf(command).settings);
  const result = lintPolicy(policy, map);
  const errors = result.findings.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) process.exitCode = EXIT_FAILED;
  if (json) return printJson(result);
  for (const finding of result.findings) printLine(`${finding.severity}: ${formatProblem(finding)}`);
  printLine(`${policy.rules.length} rules, ${result.situations} kinds of situation, ${errors} errors`);
}

async function diff(
  config: string | undefined,
  { locked, rules, json }: Json & { locked?: string; rules?: string[] },
  command: Command,
): Promise<void> {
  if ((config ?? locked ?? rules) === undefined) {
    throw new InputError({
      message: 'nothing to compare with',
      remedy: 'Name a configuration file, --locked or --rules',
    });
  }
  const { diffPolicies } = await import('./policy/diff.js');
  const { short } = await import('./policy/describe.js');
  const { loadPolicy } = await import('../safety/policy.js');
  const { settings } = contextOf(command);
  const other = config === undefined ? settings : loadSettings(config);
  const { policy, map } = await load(settings);
  if (other.vehicle !== settings.vehicle) {
    const remedy = 'Rules are compared on one car: name the same vehicle with --config';
    throw new InputError({ file: config, message: 'this names another vehicle', remedy });
  }
  const next = loadPolicy(
    { policy: { locked: locked ?? other.policy.locked, rules: rules ?? other.policy.rules } },
    map,
  );
  const result = diffPolicies(policy, next, map);
  if (json) return printJson(result);
  for (const { direction, subjects, before, after, situations, example } of result.changes) {
    printLine(`${direction}: ${subjects.map(short).join(', ')}`);
    printLine(`  was ${before}\n  now ${after}\n  in ${situations} kinds of situation, such as: ${example}`);
  }
  for (const { key, before, after } of result.timing) printLine(`timing: ${key} was ${before}, now ${after}`);
  if (result.changes.length === 0) printLine('no verdict changes');
}

function copy(folder: string, _options: unknown, command: Command): void {
  const { locked } = contextOf(command).settings.policy;
  writeNewFiles(new Map([[join(folder, 'locked.yaml'), readBytes(locked, MAX_YAML_BYTES)]]));
  process.stderr.write(`To use it, put \`locked: locked.yaml\` under \`policy\` in ${join(folder, 'cabind.yaml')}\n`);
}

async function keygen(folder: string): Promise<void> {
  const { generateKeys } = await import('./policy/signing.js');
  const { DEFAULT_TRUSTED_KEY } = await import('../safety/lock.js');
  const { privateKeyFile, publicKeyFile } = generateKeys(folder);
  printLine(`${privateKeyFile}: signs releases. Keep it off the car.`);
  printLine(`${publicKeyFile}: install it on the car as ${DEFAULT_TRUSTED_KEY}.`);
}

async function sign({ key, serial }: { key: string; serial?: number }, command: Command): Promise<void> {
  const { signPolicy } = await import('./policy/signing.js');
  const { policy, map } = await load(contextOf(command).settings);
  const signed = signPolicy(policy, map, key, serial);
  printLine(`${signed.file}: serial ${signed.serial}, for`);
  for (const { file, sha256 } of [policy.locked, ...map.sources]) printLine(`  ${sha256}  ${file}`);
}

async function verify({ trustedKey, json }: Json & { trustedKey?: string }, command: Command): Promise<void> {
  const { checkLock } = await import('../safety/lock.js');
  const { settings, stateDir } = contextOf(command);
  const trust = { trustedKeyFile: trustedKey, simulated: false, unsigned: false };
  const status = checkLock({ ...(await load(settings)), ...trust, stateDir, dryRun: true });
  if (status.lockOut) process.exitCode = EXIT_FAILED;
  if (json)
    printJson({ ...status, lockOut: undefined, reason: status.lockOut?.reason, message: status.lockOut?.message });
  else if (status.mode === 'signed') printLine(`ok: signed by the trusted key, serial ${status.serial}`);
  else printLine(`${status.lockOut?.reason}: ${status.lockOut?.message}`);
}

export function registerPolicy(program: Command): void {
  const policy = program.command('policy').description('print, explain, check, compare and sign the safety rules');
  const add = (usage: string, description: string, isDefault = false): Command =>
    policy.command(usage, { isDefault }).description(description).option('--json', 'print one object');
  add('print', 'print the decision table', true).allowExcessArguments().action(print);
  add('explain <signal> [value]', 'show how a request for a signal, or a call of a service, would be judged')
    .addOption(new Option('--seat <seat>', "who asks (default: the driver's)").choices([...SEATS, 'unknown']))
    .addOption(new Option('--origin <origin>', 'where the command came from').choices(ORIGINS).default('addressed'))
    .option('--car <signal=value>', 'a reading, or `unknown`; repeatable (default: the start of a trip)', collect)
    .option('--repeat-ms <ms>', 'the same call was carried out this long ago', wholeNumber)
    .option('--conflict', "another seat's conflicting movement is under way")
    .action(explain);
  add('lint', 'find contradictions, dead rules and actuators that no rule covers').action(lint);
  add('diff [config]', 'show which verdicts would change under another configuration or other files')
    .option('--locked <file>', 'in place of the locked file')
    .option('--rules <file>', 'in place of the other rule files; repeatable', collect)
    .action(diff);
  policy
    .command('copy <folder>')
    .description('copy the locked rules to an overlay, to change or sign there')
    .action(copy);
  policy.command('keygen <folder>').description('make an Ed25519 key pair').action(keygen);
  policy
    .command('sign')
    .description("sign the locked rules together with the car's signal map and DBC files")
    .requiredOption('--key <file>', 'the private key')
    .option('--serial <number>', 'the release number (default: one more than the last)', wholeNumber)
    .action(sign);
  add('verify', 'check the signature as the daemon would at its start')
    .option('--trusted-key <file>', 'the public key (default: /etc/cabind/trusted.pub)')
    .action(verify);
}
