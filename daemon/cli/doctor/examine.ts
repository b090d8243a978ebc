/** The doctor's checks, in order. One that needs the configuration is left out, and says so, while that is faulty. */
import type { Command } from 'commander';
import { createLogger } from '../../core/log.js';
import { loadSettings, type Settings } from '../../core/settings.js';
import { type BusOptions, trustOf } from '../bus-options.js';
import { inspect } from '../check.js';
import { contextOf, stateDirOf } from '../context.js';
import { modelStates } from '../models.js';
import { checkCan } from './can.js';
import { attempt, type Finding, findingOf, ok, warn } from './finding.js';
import { checkSignature, checkSoundNodes, checkSqlite, checkStateDir } from './permissions.js';
import { checkLanguageModel, checkServices, checkVerifier, checkWyoming } from './providers.js';
import { checkMicrophone, checkSpeaker } from './sound.js';

const NEEDS_MODEL = warn('the verifier was not tried', 'Mend its model first');
const NEEDS_CONFIGURATION = [warn('not checked', 'Mend the configuration first')];

async function checkModels(settings: Settings): Promise<Finding[]> {
  const withoutPlanner = { ...settings, planner: { ...settings.planner, enabled: false } };
  const states = await modelStates([], withoutPlanner);
  return states.flatMap(({ summary, problems }) =>
    problems.length > 0 ? problems.map((problem) => findingOf(problem)) : ok(summary),
  );
}

export async function* examine(options: BusOptions, command: Command): AsyncGenerator<[string, Finding[]]> {
  const log = createLogger('silent');
  const stateDir = stateDirOf(command);
  let settings = loadSettings();
  const unread = await attempt(async () => {
    ({ settings } = contextOf(command));
    return [];
  });
  if (unread.length > 0) {
    yield ['configuration', unread];
    for (const name of ['models', 'providers', 'microphone', 'speaker', 'can']) yield [name, NEEDS_CONFIGURATION];
    yield ['permissions', checkStateDir(stateDir)];
    return;
  }

  const { configuration, faults, findings, warnings, summary } = await inspect(settings, false);
  const problems = [...faults, ...findings].map((problem) => findingOf(problem));
  const advice = warnings.map((problem) => findingOf(problem, warn));
  yield ['configuration', [...(problems.length > 0 ? problems : [ok(summary)]), ...advice]];
  const models = await attempt(() => checkModels(settings));
  yield ['models', [...models, ...(await checkLanguageModel(settings, log))]];
  const isNew = ({ detail }: Finding): boolean => models.every((earlier) => earlier.detail !== detail);
  yield [
    'providers',
    [
      ...(await attempt(() => checkVerifier(settings, log))).map((one) => (isNew(one) ? one : NEEDS_MODEL)),
      ...(await attempt(() => checkWyoming(settings))),
      ...(configuration ? await checkServices(settings, configuration.catalogue, log) : NEEDS_CONFIGURATION),
      ...(await checkSqlite()),
    ],
  ];
  yield ['microphone', await checkMicrophone(settings.audio.input, log)];
  yield ['speaker', await checkSpeaker(settings.audio.output, log)];
  yield [
    'can',
    configuration ? await attempt(() => checkCan(options.can, configuration.map, log)) : NEEDS_CONFIGURATION,
  ];
  const trust = { ...trustOf(options), stateDir };
  const signature = configuration ? checkSignature({ ...configuration, ...trust }) : [];
  yield ['permissions', [...checkStateDir(stateDir), ...checkSoundNodes(), ...signature]];
}
