/** Puts a flow's question to the state tracker, when no template can read the answer. */
import type { Call } from '../core/types.js';
import { ACTS, type Heard } from '../dialogue/acts.js';
import type { World } from '../dialogue/move.js';
import type { SeatState } from '../dialogue/state.js';
import { awaitingOf } from '../dialogue/step.js';
import { currentTask, stateOf } from '../dialogue/tasks.js';
import type { Grammar } from '../grammar/grammar.js';
import { utterancesOf } from '../plan/track/belief.js';
import { Evidence, type Resolved } from '../plan/track/evidence.js';
import { loadPrior } from '../plan/track/prior/prior.js';
import { NO_MODEL, TRACK_ADAPTER, type TrackerOptions, track } from '../plan/track/tracker.js';
import type { TrackerTuning } from '../plan/track/tuning.js';
import { type FlowQuestion, FlowSlots, trackedType } from './flow-slots.js';

/** "My 6 year old" and "me and my three kids" name no party. The flow asks again. */
function isDoubtful({ slot, place }: Resolved, { doubts }: TrackerTuning): boolean {
  if (doubts === undefined || place === undefined) return false;
  const { text } = place.utterance;
  const partial = slot.kind === 'count' && doubts.adds.test(text) && !doubts.total.test(text);
  return partial || doubts.unit.test(place.utterance.around(place)[1]);
}

export class SlotTracking {
  readonly #question: FlowQuestion | undefined;

  constructor(
    private readonly state: SeatState,
    private readonly world: World,
    private readonly grammar: Grammar,
  ) {
    const task = awaitingOf(state, world.flows, world.nowMs) === 'slot' ? currentTask(state) : undefined;
    const step = task && stateOf(world.flows, task);
    if (task && step && 'ask' in step && trackedType(world, step.ask))
      this.#question = { flow: task.flow, asked: step.ask, known: task.slots };
  }

  /** Whether the flow would otherwise have to say that it did not understand. */
  isNeeded({ calls, proposal, inert, heard }: Heard): boolean {
    const unread = heard !== '' && !proposal && !inert && calls.every(({ tool }) => tool === ACTS.words);
    return this.#question !== undefined && unread;
  }

  /** The answer as a template would have given it; undefined if the tracker finds none. */
  async resolve({ heard }: Heard, options: Pick<TrackerOptions, 'model' | 'tuning'>): Promise<Call | undefined> {
    if (this.#question === undefined) return undefined;
    const { model, tuning } = options;
    const slots = new FlowSlots(this.#question, this.world, this.grammar, tuning);
    const exchange = { system: this.state.recent.at(-1)?.reply ?? '', user: heard };
    const [, answer] = utterancesOf(exchange, tuning);
    const evidence = new Evidence([answer], {}, tuning);
    if (slots.intent.slots.every((slot) => evidence.optionsFor(slot).size === 0)) return undefined;
    const prior = loadPrior(tuning);
    // A model that had to be tuned to plan cannot track untuned.
    const unfit = model.adapters.length > 0 && !(prior && model.adapters.includes(TRACK_ADAPTER));
    if (unfit && prior === undefined) return undefined;
    const tracker = { model: unfit ? NO_MODEL : model, prior, tuning, intents: [slots.intent] };
    const { delta } = await track(tracker, slots.belief, exchange);
    // A value that only the car's own question holds is no answer.
    const said = delta.filter((one) => one.place?.utterance === answer && !isDoubtful(one, tuning));
    const parts = said.flatMap(({ slot, raw = '' }) => slots.argsFor(slot.key, raw) ?? []);
    return parts.length > 0 ? { tool: ACTS.fill, args: Object.assign({}, ...parts) } : undefined;
  }
}
