/** Joint goal accuracy on the test dialogues of MultiWOZ 2.1 and SGD. Each turn builds on the tracker's own state. */
import { openLanguageModel } from '../../daemon/app/planner.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Settings } from '../../daemon/core/settings.js';
import { NO_BELIEF } from '../../daemon/plan/track/belief.js';
import type { Dialogue } from '../../daemon/plan/track/dialogues.js';
import { loadPrior } from '../../daemon/plan/track/prior/prior.js';
import { NO_MODEL, type TrackerOptions, track } from '../../daemon/plan/track/tracker.js';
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
  /** The same, but SGD's services that the turn has no frame for count too, by their last frames. */
  readonly whole: Share;
  /** Of the gold states' values, those that the tracker had. */
  readonly values: Share;
  /** Of the turns in which the validator refused a call, those that went on to give a valid one in its place. */
  readonly corrected: Share;
  /** Of the values that it refused, those whose slot ended the turn as the gold state has it. */
  readonly mended: Share;
  /** The turns in which the model was asked anything. */
  readonly asked: Share;
}

export interface TrackReport {
  /** If so, the figures are not zero-shot. */
  readonly tuned: boolean;
  readonly sets: Record<string, { dialogues: number; of: number; variants: Record<string, TrackScores> }>;
}

/** Each variant's changes to the tracker. */
const ABLATIONS: Record<string, Partial<TrackerOptions>> = {
  one_pass: { variant: 'one_pass' },
  no_validator: { variant: 'no_validator' },
};

export async function score(
  dialogues: readonly Dialogue[],
  options: Omit<TrackerOptions, 'intents'>,
): Promise<TrackScores> {
  const marks: Record<keyof TrackScores, boolean[]> = {
    joint: [],
    whole: [],
    values: [],
    corrected: [],
    mended: [],
    asked: [],
  };
  let asked = false;
  const choose: TrackerOptions['model']['choose'] = (question) => {
    asked = options.model !== NO_MODEL;
    return options.model.choose(question);
  };
  for (const { turns, intents } of dialogues) {
    let belief = NO_BELIEF;
    let frames: Dialogue['turns'][number]['frames'];
    for (const turn of turns) {
      asked = false;
      const tracked = await track({ ...options, model: { ...options.model, choose }, intents }, belief, turn);
      belief = tracked.belief;
      frames = turn.frames && { ...frames, ...turn.frames };
      const { state } = belief;
      const all = goldOf({ ...turn, frames });
      const isRight = (key: string): boolean => (state[key] ?? all[key]) === undefined || isAmong(state[key], all[key]);
      marks.joint.push(isJointlyRight(state, turn));
      marks.whole.push(Object.keys({ ...all, ...state }).every(isRight));
      marks.values.push(...Object.keys(goldOf(turn)).map(isRight));
      marks.asked.push(asked);
      if (tracked.faults.length > 0) marks.corrected.push(tracked.corrected);
      marks.mended.push(...tracked.faults.flatMap(({ slot }) => (slot ? isRight(slot.key) : [])));
    }
  }
  const shares = Object.entries(marks).map(([name, all]) => [name, shareOf(all, Boolean)]);
  return Object.fromEntries(shares) as TrackScores;
}

export async function measureTracking(
  given: Settings,
  sets: readonly SetName[],
  options: TrackOptions,
): Promise<TrackReport> {
  const settings: Settings = options.untuned ? { ...given, planner: { ...given.planner, adapters: false } } : given;
  const tuning = plannerTuningOf(settings).tracker;
  const prior = options.untuned ? undefined : loadPrior(tuning);
  const loaded = await Promise.all(sets.map((set) => loadSet(options.data, set, 'test', tuning)));
  const model = remembering(await openLanguageModel(settings, createLogger('warn')), settings, options.cache);
  const report: TrackReport = { tuned: prior !== undefined, sets: {} };
  const changes = {
    loop: {},
    ...(options.ablations && { ...ABLATIONS, ...(prior && { no_model: { model: NO_MODEL } }) }),
  };
  try {
    for (const [i, all] of loaded.entries()) {
      const count = Math.min(all.length, options.dialogues ?? all.length);
      const some = Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)] as Dialogue);
      const variants: Record<string, TrackScores> = {};
      for (const [name, change] of Object.entries(changes))
        variants[name] = await score(some, { model, prior, tuning, ...change });
      report.sets[sets[i] ?? ''] = { dialogues: count, of: all.length, variants };
    }
  } finally {
    await model.close();
  }
  return report;
}
