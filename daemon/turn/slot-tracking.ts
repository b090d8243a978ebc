/** Puts a flow's question to the state tracker, when no template can read the answer. */
import type { Args, Call } from '../core/types.js';
import { ACTS, type Heard } from '../dialogue/acts.js';
import type { World } from '../dialogue/move.js';
import type { SeatState, Task } from '../dialogue/state.js';
import { awaitingOf } from '../dialogue/step.js';
import { currentTask, flowOf, stateOf } from '../dialogue/tasks.js';
import { valuesOf } from '../dialogue/values.js';
import type { Grammar } from '../grammar/grammar.js';
import { Evidence } from '../plan/track/evidence.js';
import { type Intent, labelOf, type Slot } from '../plan/track/schema.js';
import { type TrackerOptions, track } from '../plan/track/tracker.js';

/** A slot of any other type takes free words as they are. */
const TYPES = ['count', 'time', 'date'];

export class SlotTracking {
  readonly #task: Task | undefined;

  constructor(
    private readonly state: SeatState,
    private readonly world: World,
    private readonly grammar: Grammar,
  ) {
    this.#task = awaitingOf(state, world.flows, world.nowMs) === 'slot' ? currentTask(state) : undefined;
  }

  /** Whether the flow would otherwise have to say that it did not understand. */
  isNeeded({ calls, proposal, inert, heard }: Heard): boolean {
    const asked = this.#task && stateOf(this.world.flows, this.#task);
    const typed =
      asked !== undefined && 'ask' in asked && TYPES.includes(this.world.flows.slots[asked.ask]?.type ?? '');
    return typed && heard !== '' && !proposal && !inert && calls.every(({ tool }) => tool === ACTS.words);
  }

  /** The answer as a template would have given it; undefined if the tracker finds none. */
  async resolve({ heard }: Heard, options: Omit<TrackerOptions, 'intents'>): Promise<Call | undefined> {
    const { flows } = this.world;
    const flow = this.#task?.flow ?? '';
    const slots = flowOf(flows, flow)
      .slots.filter((name) => TYPES.includes(flows.slots[name]?.type ?? ''))
      .map((name) => this.#slotOf(name));
    const evidence = new Evidence([heard], {}, options.tuning);
    if (slots.every((slot) => evidence.optionsFor(slot).size === 0)) return undefined;
    const intent: Intent = { label: labelOf(flow), service: flow, names: [flow], slots };
    const exchange = { system: this.state.recent.at(-1)?.reply ?? '', user: heard };
    const { delta } = await track({ ...options, intents: [intent] }, { state: {}, intent, history: [] }, exchange);
    // A value that only the car's own question holds is no answer.
    const parts = delta.flatMap(({ slot, raw = '' }) => (evidence.holds(raw) && this.#argsFor(slot.key, raw)) || []);
    return parts.length > 0 ? { tool: ACTS.fill, args: Object.assign({}, ...parts) } : undefined;
  }

  #slotOf(name: string): Slot {
    const known = new Map<string, string | undefined>();
    const normalise = (raw: string): string | undefined => {
      if (!known.has(raw)) known.set(raw, this.#valueOf(name, this.#argsFor(name, raw) ?? {}));
      return known.get(raw);
    };
    return {
      key: name,
      label: labelOf(name),
      description: this.world.flows.slots[name]?.type ?? '',
      values: [],
      normalise,
    };
  }

  #valueOf(name: string, args: Args): string | undefined {
    return valuesOf(args, flowOf(this.world.flows, this.#task?.flow ?? ''), this.#task?.slots ?? {}, this.world)[
      name
    ]?.toString();
  }

  /** The templates read the few words that the tracker has picked out. */
  #argsFor(name: string, raw: string): Args | undefined {
    const calls = this.grammar.match(raw, 'reply')?.calls ?? [];
    if (calls.length !== 1 || calls[0]?.tool !== ACTS.fill) return undefined;
    const { number, correct, ...rest } = calls[0].args;
    const bare = { count: name, time: 'hour' }[this.world.flows.slots[name]?.type as string];
    const args = number !== undefined && bare ? { ...rest, [bare]: number } : rest;
    return this.#valueOf(name, args) === undefined ? undefined : args;
  }
}
