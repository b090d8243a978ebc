/** Finds what would strand a conversation: unknown names, states that nothing reaches, dead ends and endless loops. */
import { type Problem, quote, suggest } from '../core/problem.js';
import type { Path } from '../core/schema.js';
import type { Catalogue } from '../tools/catalogue.js';
import { choiceKeys, END, type Flow, type FlowState, type Flows, transitionsOf } from './flows.js';

export interface Known {
  readonly catalogue: Catalogue;
  readonly signals: readonly string[];
}

function reach(from: readonly string[], next: (name: string) => readonly string[]): Set<string> {
  const seen = new Set(from);
  for (const name of seen) for (const to of next(name)) seen.add(to);
  return seen;
}

function nested(flow: Flow | undefined): string[] {
  return Object.values(flow?.states ?? {}).flatMap((state) => ('flow' in state ? state.flow : []));
}

/** The reply keys that the flows need in every language. */
export function flowReplyKeys({ flows }: Flows): string[] {
  const states = Object.values(flows).flatMap((flow) => Object.values(flow.states));
  return states.flatMap((one) =>
    'say' in one ? one.say : 'choose' in one ? Object.values(choiceKeys(one.choose)) : [],
  );
}

class Checker {
  readonly problems: Problem[] = [];
  readonly #tools: string[];

  constructor(
    private readonly flows: Flows,
    private readonly known: Known,
  ) {
    this.#tools = [...known.catalogue.functions.keys(), ...known.catalogue.services.keys()];
  }

  references(): void {
    const { references, gestures, slots } = this.flows;
    for (const [tool, byGesture] of Object.entries(references)) {
      for (const [gesture, meant] of Object.entries(byGesture)) {
        this.#name(['references', tool, gesture], 'gesture', gesture, Object.keys(gestures));
        // An overlay may have removed the tool, and its entry here is then never used.
        if (this.#tools.includes(tool)) this.#name(['references', tool, gesture], 'tool', meant.tool, this.#tools);
      }
    }
    for (const [name, slot] of Object.entries(slots)) {
      const named = slot.type === 'item' ? slot.from : [slot.type === 'name' ? slot.overflow : undefined];
      for (const other of named) this.#name(['slots', name], 'slot', other, Object.keys(slots));
    }
  }

  flow(name: string, flow: Flow): void {
    const at = ['flows', name];
    const { flows, slots } = this.flows;
    const before = this.problems.length;
    for (const slot of flow.slots) this.#name([...at, 'slots'], 'slot', slot, Object.keys(slots));
    for (const slot of [flow.subject, ...Object.keys(flow.defaults)]) this.#name(at, 'slot', slot, flow.slots);
    for (const other of [...flow.joins, ...flow.replaces]) this.#name(at, 'flow', other, Object.keys(flows));
    this.#name([...at, 'start'], 'state', flow.start, Object.keys(flow.states));
    for (const [key, state] of Object.entries(flow.states)) this.#state([...at, 'states', key], state, flow);
    if (reach(nested(flow), (inner) => nested(flows[inner])).has(name)) {
      this.#fault(at, `the flow ${name} contains itself`, 'Lead back to an earlier state instead');
    }
    if (this.problems.length === before) this.#paths(at, flow);
  }

  #state(at: Path, state: FlowState, flow: Flow): void {
    const { flows, slots } = this.flows;
    const items = flow.slots.filter((slot) => slots[slot]?.type === 'item');
    const spoken = flow.slots.filter((slot) => !items.includes(slot));
    for (const [event, to] of transitionsOf(state)) {
      this.#name([...at, 'next', event], 'state', to, [...Object.keys(flow.states), END]);
    }
    if ('ask' in state || 'retry' in state) this.#name(at, 'slot', 'ask' in state ? state.ask : state.retry, spoken);
    if ('choose' in state) {
      const filled = Object.values(flow.states).flatMap((other) => ('into' in other ? other.into : []));
      this.#name(at, 'search result', state.choose, filled);
      this.#name(at, 'slot', state.first_if, spoken);
    }
    if ('flow' in state) {
      this.#name(at, 'flow', state.flow, Object.keys(flows));
      for (const slot of [state.unless, ...(flows[state.flow]?.slots ?? [])]) this.#name(at, 'slot', slot, flow.slots);
    }
    if ('search' in state) {
      const harmless = [...this.known.catalogue.services].filter(([, { is_revocable }]) => is_revocable);
      this.#name(
        at,
        'revocable service tool',
        state.search,
        harmless.map(([tool]) => tool),
      );
      this.#name(at, 'item slot', state.into, items);
    }
    if ('call' in state && !state.call.startsWith('$')) this.#name(at, 'tool', state.call, this.#tools);
    const given = 'args' in state ? [...Object.values(state.args).flat(), 'call' in state && state.call] : [];
    for (const one of given) {
      if (typeof one !== 'string' || !one.startsWith('$')) continue;
      const [head = ''] = one.slice(1).split('.');
      if (head === 'Vehicle') this.#name(at, 'signal', one.slice(1), this.known.signals);
      else this.#name(at, 'slot', head, [...flow.slots, 'lang']);
    }
  }

  #paths(at: Path, { start, states }: Flow): void {
    const next = (name: string): string[] => (states[name] ? transitionsOf(states[name]).map(([, to]) => to) : []);
    const uncounted = (name: string): string[] => (states[name] && 'retry' in states[name] ? [] : next(name));
    const reached = reach([start], next);
    for (const name of Object.keys(states)) {
      const here = [...at, 'states', name];
      if (!reached.has(name)) this.#fault(here, `nothing leads to the state ${name}`, 'Lead to it, or remove it');
      else if (!reach([name], next).has(END))
        this.#fault(here, `the state ${name} is a dead end`, `Give it a way to "${END}"`);
      else if (reach(uncounted(name), uncounted).has(name)) {
        this.#fault(here, `the state ${name} is in a loop that nothing bounds`, 'Lead the loop through a retry state');
      }
    }
  }

  #name(at: Path, kind: string, name: string | undefined, choices: readonly string[]): void {
    if (name !== undefined && !choices.includes(name))
      this.#fault(at, `unknown ${kind} ${quote(name)}`, suggest(name, choices));
  }

  #fault(at: Path, message: string, remedy: string): void {
    this.problems.push(this.flows.document.problem(at, message, remedy));
  }
}

export function flowProblems(flows: Flows, known: Known): Problem[] {
  const checker = new Checker(flows, known);
  checker.references();
  for (const [name, flow] of Object.entries(flows.flows)) checker.flow(name, flow);
  return checker.problems;
}
