/** Gives the planner what the router could not settle, and takes each of its steps to the dialogue as any command. */
import type { Chosen, Question } from '../../drivers/llm/types.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { messageOf } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import type { TurnTrace } from '../core/trace.js';
import type { Call, Speaker } from '../core/types.js';
import { ACTS, asksSomething, type Heard } from '../dialogue/acts.js';
import type { World } from '../dialogue/move.js';
import type { SeatState } from '../dialogue/state.js';
import type { Event } from '../dialogue/step.js';
import type { Brief, Briefer } from '../plan/brief.js';
import { CarView } from '../plan/car.js';
import type { Language } from '../plan/gloss.js';
import type { LanguageModel } from '../plan/pen.js';
import { type Conclusion, type Fate, Halt, Plan } from '../plan/plan.js';
import { promptFor } from '../plan/prompt.js';
import type { Ending } from '../plan/tree.js';
import { plannerTuningOf } from '../plan/tuning.js';
import type { Settled } from '../reply/report.js';
import type { ToolRegistry } from '../tools/registry.js';
import { intentOf } from '../understand/features.js';
import { brieferOf, type Knowledge, languageOf } from './plan-briefing.js';
import { addsTo, mayBeOpen, type Routed } from './plan-gate.js';
import { SlotTracking } from './slot-tracking.js';

export interface PlanningParts extends Knowledge {
  readonly settings: Settings;
  readonly model: LanguageModel;
  readonly tools: ToolRegistry;
  readonly clock: Clock;
  readonly log: Logger;
}

/** One turn, as the planner may use it. */
export interface Stage {
  readonly trace: TurnTrace;
  readonly speaker: Speaker;
  /** All that the turn has settled so far. */
  readonly settled: readonly Settled[];
  /** Gives the dialogue an event and carries out its orders. What comes of them is kept for the reply. */
  exchange(event: Event): Promise<void>;
  /** Adds a reply that has no facts. */
  note(key: string): void;
  /** Says one at once. */
  interject(key: string): void;
}

/** What is said of an ending, beside the outcomes. */
const NOTES: Partial<Record<Ending, string>> = {
  unmet: 'plan_unmet',
  ask: 'plan_unclear',
  unable: 'plan_unable',
  unsure: 'plan_unfinished',
  step_limit: 'plan_unfinished',
  time_limit: 'plan_unfinished',
  model_failed: 'plan_unfinished',
};

export const PLAN_KEYS: readonly string[] = [
  ...new Set(Object.values(NOTES)),
  'plan_unmet_rest',
  'plan_failed',
  'plan_idle',
  'plan_tool',
  'one_moment',
];

/** A booking or a navigation with no place of its own is for the place before it. */
function startsOf(errands: readonly Call[]): Call[] {
  return errands.map(({ tool, args }) => ({
    tool: ACTS.start,
    args: { ...args, flow: tool, ...(args.query === undefined && { there: true }) },
  }));
}

export class Planning {
  readonly #parts: PlanningParts;
  /** Each seat's latest plan. Aborting one that has ended does nothing. */
  readonly #underWay = new Map<Speaker, AbortController>();
  #ready: { language: Language; briefer: Briefer } | undefined;

  constructor(parts: PlanningParts) {
    this.#parts = parts;
  }

  /** The driver ends every plan before its next step, and a passenger their own. Only "stop" halts what is moving. */
  interrupt(speaker: Speaker = 'unknown'): void {
    const overrules = this.#parts.tools.zones.mayBeDriver(speaker);
    for (const [seat, plan] of this.#underWay) if (overrules || seat === speaker) plan.abort(new Halt('interrupted'));
  }

  /** Undefined if the router has settled the sentence, or the planner could add nothing. */
  briefFor(heard: Routed): Brief | undefined {
    if (!mayBeOpen(heard, this.#parts.interpreter)) return undefined;
    try {
      const brief = this.#prepared().briefer.brief(heard.heard);
      return brief && addsTo(heard, brief, plannerTuningOf(this.#parts.settings)) ? brief : undefined;
    } catch (error) {
      this.#parts.log.warn({ error: messageOf(error) }, 'the planner abstains');
      return undefined;
    }
  }

  /** False if the plan came to nothing, so that the router's reading stands. */
  async run(brief: Brief, heard: Routed, stage: Stage): Promise<boolean> {
    const { speaker, settled, trace } = stage;
    const interrupted = this.#begin(speaker);
    const steps = this.#plan(brief, heard, stage, interrupted).run();
    let acted = false;
    let next = await steps.next();
    while (!next.done) {
      const before = settled.length;
      await stage.exchange({ kind: 'planned', calls: next.value, goesOn: acted, lang: heard.lang });
      acted = true;
      const fates = settled
        .slice(before)
        .map(({ ruling, outcome }): Fate => ({ decision: ruling.verdict.decision, outcome }));
      next = await steps.next(fates);
    }
    trace.note('plan', next.value.tree);
    // Of two guesses at a plain command, the router's is put.
    if (!acted && !brief.cued && heard.proposal) return interrupted.aborted;
    return interrupted.aborted || this.#conclude(next.value, heard, stage, acted);
  }

  /** Undefined unless a flow waits for a value, and no template could read one. */
  trackingFor(heard: Heard, state: SeatState, world: World): SlotTracking | undefined {
    const tracking = new SlotTracking(state, world, this.#parts.interpreter.grammar);
    return tracking.isNeeded(heard) ? tracking : undefined;
  }

  /** The answer with its values, or as it was if the tracker finds none. Undefined if the seat has spoken again. */
  async track(
    tracking: SlotTracking,
    heard: Heard,
    { trace, speaker }: Pick<Stage, 'trace' | 'speaker'>,
  ): Promise<Heard | undefined> {
    const { model, settings, log } = this.#parts;
    const interrupted = this.#begin(speaker);
    try {
      const choose = this.#patiently({ trace, interject: () => {} }, interrupted);
      const call = await tracking.resolve(heard, {
        model: { ...model, choose },
        tuning: plannerTuningOf(settings).tracker,
      });
      return call ? { ...heard, calls: [call], unable: [], unread: [] } : heard;
    } catch (error) {
      log.debug({ error: messageOf(error) }, 'the tracker abstains');
      return interrupted.aborted ? undefined : heard;
    }
  }

  #begin(speaker: Speaker): AbortSignal {
    const interruption = new AbortController();
    this.#underWay.get(speaker)?.abort(new Halt('interrupted'));
    this.#underWay.set(speaker, interruption);
    return interruption.signal;
  }

  #prepared(): { language: Language; briefer: Briefer } {
    const parts = this.#parts;
    const language = this.#ready?.language ?? languageOf(parts);
    this.#ready ??= { language, briefer: brieferOf(parts, language, parts.tools, plannerTuningOf(parts.settings)) };
    return this.#ready;
  }

  #plan(brief: Brief, { leanings }: Routed, stage: Stage, interrupted: AbortSignal): Plan {
    const { tools, interpreter, settings, model } = this.#parts;
    const tuning = plannerTuningOf(settings);
    const car = new CarView(tools, interpreter.catalogue, tuning, stage.speaker);
    return new Plan({
      brief,
      car,
      tuning,
      remarksMayChange: this.#prepared().language.remarksMayChange,
      leaningTo: (call) => leanings?.[intentOf(call)] ?? 0,
      prompt: () => promptFor(brief, car, model, tuning),
      choose: this.#patiently(stage, interrupted),
    });
  }

  /** Asks the model, within the time that one plan may wait for it. A long wait gets "one moment". */
  #patiently(
    { trace, interject }: Pick<Stage, 'trace' | 'interject'>,
    interrupted: AbortSignal,
  ): (question: Question) => Promise<Chosen> {
    const { clock, model, settings, log } = this.#parts;
    const { thinking_ms, one_moment_ms } = plannerTuningOf(settings).limits;
    let waitedMs = 0;
    return async (question) => {
      interrupted.throwIfAborted();
      const [beganMs, end] = [clock.nowMs(), trace.begin('plan')];
      const cancels =
        waitedMs < one_moment_ms ? [clock.after(one_moment_ms - waitedMs, () => interject('one_moment'))] : [];
      const halted = new Promise<never>((_, reject) => {
        const onAbort = (): void => reject(interrupted.reason);
        interrupted.addEventListener('abort', onAbort);
        cancels.push(() => interrupted.removeEventListener('abort', onAbort));
        cancels.push(clock.after(thinking_ms - waitedMs, () => reject(new Halt('time_limit'))));
      });
      try {
        return await Promise.race([model.choose(question), halted]);
      } catch (error) {
        if (!(error instanceof Halt)) log.warn({ error: messageOf(error) }, 'the planner abstains');
        throw error;
      } finally {
        for (const cancel of cancels) cancel();
        waitedMs += clock.nowMs() - beganMs;
        end();
      }
    };
  }

  async #conclude(conclusion: Conclusion, heard: Heard, stage: Stage, acted: boolean): Promise<boolean> {
    const { tree, errands, passed, unsure, offers } = conclusion;
    const note = acted && tree.ending === 'unmet' ? 'plan_unmet_rest' : NOTES[tree.ending];
    const proposed = [...unsure, ...offers];
    const why = unsure.length > 0 ? 'unsure' : 'offer';
    const rest: Heard = {
      heard: heard.heard,
      lang: heard.lang,
      calls: [...passed, ...startsOf(errands)],
      unable: [],
      unread: [],
      proposal: proposed.length > 0 ? { why, calls: proposed } : undefined,
    };
    // A second sentence would close the sandbox's question.
    if (tree.ending === 'confirming') {
      if (asksSomething(rest)) stage.note('plan_unfinished');
      return true;
    }
    if (!acted && !asksSomething(rest)) {
      // The router would say of a condition that it held no request.
      const failed = heard.inert === 'quoted' && (tree.ending === 'model_failed' || tree.ending === 'time_limit');
      const declines = failed || tree.ending === 'ask' || tree.ending === 'unable';
      if (tree.ending !== 'done' && (!declines || asksSomething(heard) || heard.unable.length > 0)) return false;
      await stage.exchange({ kind: 'planned', calls: [], lang: heard.lang, listens: tree.ending === 'ask' });
      stage.note(failed ? 'plan_failed' : (note ?? 'plan_idle'));
      return true;
    }
    if (asksSomething(rest))
      await stage.exchange({ kind: 'heard', heard: rest, speaker: stage.speaker, wakeFree: false });
    if (note) stage.note(note);
    return true;
  }
}
