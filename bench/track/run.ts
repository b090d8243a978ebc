/** Joint goal accuracy on the test dialogues of MultiWOZ 2.1 and SGD. Each turn builds on the tracker's own state. */
import { openLanguageModel } from '../../daemon/app/planner.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Settings } from '../../daemon/core/settings.js';
import type { Dialogue } from '../../daemon/plan/track/dialogues.js';
import { NO_BELIEF, TRACK_ADAPTER, type TrackerOptions, track } from '../../daemon/plan/track/tracker.js';
import { plannerTuningOf } from '../../daemon/plan/tuning.js';
import { remembering } from '../plan/remembering.js';
import { type Share, shareOf } from '../plan/share.js';
import { goldOf, isAmong, isJointlyRight, loadSet, type SetName } from './gold.js';

export interface TrackOptions {
  readonly data: string;
  /** How many of each set, evenly spread. Default: all. */
  readonly dialogues?: number;
  readonly cache?: string;
  readonly ablations?: boolean;
  readonly untuned?: boolean;
}

export interface TrackScores {
  readonly joint: Share;
  /** Of the gold states' values, those that the tracker had. */
  readonly values: Share;
  /** Of the turns in which the validator refused a call, those that ended with a valid one. */
  readonly corrected: Share;
}

export interface TrackReport {
  /** If so, the figures are not zero-shot. */
  readonly tuned: boolean;
  readonly sets: Record<string, { dialogues: number; of: number; variants: Record<string, TrackScores> }>;
}

export async function score(
  dialogues: readonly Dialogue[],
  options: Omit<TrackerOptions, 'intents'>,
): Promise<TrackScores> {
  const [joint, values, corrected]: [boolean[], boolean[], boolean[]] = [[], [], []];
  for (const { turns, intents } of dialogues) {
    let belief = NO_BELIEF;
    for (const turn of turns) {
      const tracked = await track({ ...options, intents }, belief, turn);
      belief = tracked.belief;
      joint.push(isJointlyRight(belief.state, turn));
      for (const [key, spellings] of Object.entries(goldOf(turn))) values.push(isAmong(belief.state[key], spellings));
      if (tracked.faults.length > 0) corrected.push(tracked.corrected);
    }
  }
  return { joint: shareOf(joint, Boolean), values: shareOf(values, Boolean), corrected: shareOf(corrected, Boolean) };
}

export async function measureTracking(
  given: Settings,
  sets: readonly SetName[],
  options: TrackOptions,
): Promise<TrackReport> {
  const settings: Settings = options.untuned ? { ...given, planner: { ...given.planner, adapters: false } } : given;
  const tuning = plannerTuningOf(settings).tracker;
  const loaded = await Promise.all(sets.map((set) => loadSet(options.data, set, 'test', tuning)));
  const model = remembering(await openLanguageModel(settings, createLogger('warn')), settings, options.cache);
  const report: TrackReport = { tuned: model.adapters.includes(TRACK_ADAPTER), sets: {} };
  try {
    for (const [i, all] of loaded.entries()) {
      const count = Math.min(all.length, options.dialogues ?? all.length);
      const some = Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)] as Dialogue);
      const variants: Record<string, TrackScores> = {};
      for (const variant of options.ablations ? ([undefined, 'one_pass', 'no_validator'] as const) : [undefined])
        variants[variant ?? 'loop'] = await score(some, { model, tuning, variant });
      report.sets[sets[i] ?? ''] = { dialogues: count, of: all.length, variants };
    }
  } finally {
    await model.close();
  }
  return report;
}
