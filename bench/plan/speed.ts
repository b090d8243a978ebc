/** The time from a request to its first frame, beside the time that this machine takes to generate a token; and the memory. */
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { openLanguageModel } from '../../daemon/app/planner.js';
import { stopwatchMs } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Settings } from '../../daemon/core/settings.js';
import type { LanguageModel } from '../../daemon/plan/pen.js';
import { familyOf, memoryOf } from '../board/processes.js';
import { percentile } from '../report/figures.js';
import { benchTasks, TASKS_FILES } from './run.js';
import { Expectation, play, sessionWith } from './trial.js';

export interface Speed {
  readonly requests: number;
  readonly first_action_ms: number;
  readonly token_ms: number;
  readonly first_action_tokens: number;
  readonly load_ms: number;
  readonly memory_mb: number;
}

const REQUESTS = 20;
const TOKENS = 30;

/** Each question is one token longer than the last, as in generation. */
async function tokenMs(model: LanguageModel): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count <= TOKENS; count++) {
    const beganMs = stopwatchMs();
    await model.choose({
      adapter: model.adapters[0],
      prompt: 'Count',
      pieces: Array(count).fill(' one'),
      options: [' one', ' two'],
    });
    times.push(stopwatchMs() - beganMs);
  }
  return percentile(times.slice(1), 0.5);
}

export async function measureSpeed(settings: Settings): Promise<Speed> {
  const configuration = loadConfiguration(settings);
  const [others, beganMs] = [familyOf(process.pid), stopwatchMs()];
  const planner = await openLanguageModel(settings, createLogger('warn'));
  const loadMs = stopwatchMs() - beganMs;
  const child = familyOf(process.pid).find((pid) => !others.includes(pid)) ?? 0;
  const session = sessionWith(configuration, planner);
  try {
    const [token, times]: [number, number[]] = [await tokenMs(planner), []];
    for (const task of benchTasks(TASKS_FILES.tasks).filter(({ kind }) =>
      ['condition', 'likeness', 'situation'].includes(kind),
    )) {
      const { route, ms } = (await play(session, task, new Expectation(configuration, task))).result;
      if (route === 'planner' && ms.frame !== undefined && times.push(ms.frame) === REQUESTS) break;
    }
    if (times.length === 0) throw new InputError({ message: 'no plan led to an action', remedy: 'Use a tuned model' });
    const medianMs = percentile(times, 0.5);
    return {
      requests: times.length,
      first_action_ms: Math.round(medianMs),
      token_ms: Math.round(token * 10) / 10,
      first_action_tokens: Math.round(medianMs / token),
      load_ms: Math.round(loadMs),
      memory_mb: Math.round(memoryOf([child]).pss_alone_mb),
    };
  } finally {
    await Promise.all([session.close(), planner.close()]);
  }
}
