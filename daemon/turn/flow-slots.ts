/** A flow's counts, times and dates as the state tracker's slots. The flow's own templates normalise their values. */
import type { Args, Item } from '../core/types.js';
import { ACTS } from '../dialogue/acts.js';
import type { World } from '../dialogue/move.js';
import { flowOf } from '../dialogue/tasks.js';
import { valuesOf } from '../dialogue/values.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Belief } from '../plan/track/belief.js';
import { type Intent, labelOf, meaningOf, type Slot } from '../plan/track/schema.js';
import type { TrackerTuning } from '../plan/track/tuning.js';

/** A slot of any other type takes free words as they are. */
const TYPES = ['count', 'time', 'date'] as const;

export const trackedType = ({ flows }: World, name: string): (typeof TYPES)[number] | undefined =>
  TYPES.find((type) => type === flows.slots[name]?.type);

export interface FlowQuestion {
  readonly flow: string;
  /** The slot that it asks for. */
  readonly asked: string;
  readonly known: Item;
}

export class FlowSlots {
  readonly intent: Intent;
  /** What the flow knows so far. */
  readonly belief: Belief;

  constructor(
    private readonly question: FlowQuestion,
    private readonly world: World,
    private readonly grammar: Grammar,
    tuning: TrackerTuning,
  ) {
    const { flow, known } = question;
    const slots = flowOf(world.flows, flow).slots.flatMap((name) => this.#slotOf(name, tuning) ?? []);
    this.intent = { label: labelOf(flow), service: flow, named: [], described: [], slots };
    const filled = slots.flatMap(({ key }) => (known[key] === undefined ? [] : [[key, `${known[key]}`]]));
    this.belief = { state: Object.fromEntries(filled), intent: this.intent, history: [] };
  }

  /** What the templates make of the few words that the tracker has picked out for a slot. */
  argsFor(name: string, raw: string): Args | undefined {
    const calls = this.grammar.match(raw, 'reply')?.calls ?? [];
    if (calls.length !== 1 || calls[0]?.tool !== ACTS.fill) return undefined;
    const { number, correct, ...rest } = calls[0].args;
    // A bare number answers only the question that was put.
    const bare = name === this.question.asked && { count: name, time: 'hour' }[trackedType(this.world, name) as string];
    const args = number !== undefined && bare ? { ...rest, [bare]: number } : rest;
    return this.#valueOf(name, args) === undefined ? undefined : args;
  }

  #slotOf(key: string, tuning: TrackerTuning): Slot | undefined {
    const kind = trackedType(this.world, key);
    const known = new Map<string, string | undefined>();
    const normalise = (raw: string): string | undefined => {
      if (!known.has(raw)) known.set(raw, this.#valueOf(key, this.argsFor(key, raw) ?? {}));
      return known.get(raw);
    };
    const traits = { service: this.question.flow, values: [], truth: false, parsed: true, use: 'required booked' };
    return kind && { ...meaningOf(labelOf(key), kind, tuning), ...traits, key, kind, normalise };
  }

  #valueOf(name: string, args: Args): string | undefined {
    const { flow, known } = this.question;
    return valuesOf(args, flowOf(this.world.flows, flow), known, this.world)[name]?.toString();
  }
}
