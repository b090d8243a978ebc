/** Runs a flow's table: from state to state, until it has to ask, call or end. */
import type { Args, Facts, Item, Value } from '../core/types.js';
import { choiceKeys, END, type Flow, type FlowState, type Flows } from './flows.js';
import type { Move, Result } from './move.js';
import type { SeatState, Task } from './state.js';
import { soonestDate } from './values.js';

/** Every way in which a run can end. */
export type Ending =
  'done' | 'cancelled' | 'declined' | 'replaced' | 'gave_up' | 'abandoned' | 'expired' | 'failed' | 'interrupted';

export function flowOf({ flows }: Flows, name: string): Flow {
  return flows[name] as Flow;
}

export function stateOf(flows: Flows, { path }: Task): FlowState | undefined {
  const at = path.at(-1);
  return at && flows.flows[at.flow]?.states[at.state];
}

/** The task that the seat is talking about. One that has had its yes is past changing. */
export function currentTask({ tasks }: SeatState): Task | undefined {
  return tasks.findLast(({ phase }) => phase !== 'committed');
}

function placeOf({ path }: Task): string {
  const at = path.at(-1);
  return at ? `${at.flow}.${at.state}` : 'start';
}

export function log(move: Move, task: Task, event: string, to: Task | undefined): void {
  move.transitions.push({ run: task.id, flow: task.flow, from: placeOf(task), event, to: to && placeOf(to) });
}

/** Replaces a task. An event, if one is given, is logged as its transition. */
export function update(move: Move, task: Task, change: Partial<Task>, event?: string): Task {
  const changed = { ...task, ...change };
  move.set({ tasks: move.state.tasks.map((one) => (one.id === task.id ? changed : one)) });
  if (event) log(move, task, event, changed);
  return changed;
}

export function end(move: Move, task: Task, ending: Ending): void {
  const reopens = ending === 'done' && flowOf(move.world.flows, task.flow).reopens;
  move.set({ tasks: move.state.tasks.filter(({ id }) => id !== task.id), finished: reopens ? task : undefined });
  log(move, task, ending, undefined);
}

/** Counts a failed try at a slot. False if it was the last, and the task has ended. */
export function miss(move: Move, task: Task, slot: string, event: string): boolean {
  const count = (task.tries[slot] ?? 0) + 1;
  const goesOn = count < move.world.flows.limits.tries;
  if (goesOn) update(move, task, { tries: { ...task.tries, [slot]: count }, phase: 'ready' }, event);
  else {
    move.say('gave_up');
    end(move, task, 'gave_up');
  }
  return goesOn;
}

/** Takes the transition for an event. At the end of a nested flow, the one around it goes on. */
export function follow(move: Move, task: Task, event: string, fallback = event): void {
  const next = stateOf(move.world.flows, task)?.next as Record<string, string | undefined>;
  const to = next[event] ?? next[fallback] ?? END;
  const outer = task.path.slice(0, -1);
  const flow = task.path.at(-1)?.flow ?? task.flow;
  if (to !== END) update(move, task, { path: [...outer, { flow, state: to }], phase: 'ready' }, event);
  else if (outer.length > 0) follow(move, update(move, task, { path: outer }, event), 'done');
  else end(move, event === 'done' ? task : update(move, task, {}, event), 'done');
}

/** Takes an item for a slot. It becomes "there" if the slot is one to remember. */
export function take(move: Move, task: Task, into: string, item: Item): Task {
  const slot = move.world.flows.slots[into];
  if (slot?.type === 'item' && slot.remember) move.set({ place: item });
  return update(move, task, { items: { ...task.items, [into]: item } });
}

function resolve({ world, state }: Move, task: Task, given: Value): Value | undefined {
  if (typeof given !== 'string' || !given.startsWith('$')) return given;
  const [head = '', field] = given.slice(1).split('.');
  if (head === 'Vehicle') return world.read(given.slice(1));
  if (head === 'lang') return state.lang;
  if (field !== undefined) return task.items[head]?.[field];
  const slot = world.flows.slots[head];
  const time = slot?.type === 'date' && slot.soonest_for ? task.slots[slot.soonest_for] : undefined;
  return task.slots[head] ?? (time === undefined ? undefined : soonestDate(String(time), world.nowMs));
}

function call(move: Move, task: Task, state: Extract<FlowState, { args: unknown }>): void {
  const args: Args = Object.fromEntries(
    Object.entries(state.args).flatMap(([name, given]) => {
      const value = [given]
        .flat()
        .map((one) => resolve(move, task, one))
        .find((one) => one !== undefined);
      return value === undefined ? [] : [[name, value]];
    }),
  );
  const tool = String(resolve(move, task, 'call' in state ? state.call : state.search));
  const search = 'search' in state ? (state.quiet ? 'quiet' : 'open') : undefined;
  if (search === undefined) {
    const { acted, opening } = move.state;
    const named = [...(acted === opening?.acted ? [] : acted), { tool, args }].slice(-move.world.mostCalls);
    move.set({ focus: named, acted: named });
  }
  update(move, task, { phase: 'calling' });
  const commands = [{ tool, args, origin: 'addressed' } as const];
  move.give({ kind: 'act', commands, questions: [], search }, { task: { id: task.id, sentence: task.sentence } });
}

function factsOf({ slots, items }: Task): Facts {
  const fields = Object.entries(items).flatMap(([slot, item]) =>
    Object.entries(item).map(([key, value]) => [`${slot}_${key}`, value]),
  );
  return { ...Object.fromEntries(fields), ...slots };
}

/** A service chooses the names of an item's fields, so they are kept apart from every other fact. */
export function itemFacts(item: Item): Facts {
  return Object.fromEntries(Object.entries(item).map(([key, value]) => [`item_${key}`, value]));
}

function ask(move: Move, task: Task, state: FlowState): void {
  const { limits } = move.world.flows;
  update(move, task, { phase: 'asking' });
  move.set({ listenUntilMs: move.world.nowMs + limits.listen_ms });
  if ('ask' in state) move.say(state.say, factsOf(task));
  if (!('choose' in state)) return;
  const keys = choiceKeys(state.choose);
  const { items = [], page = 0 } = task.found ?? {};
  const [only] = items;
  if (only && items.length === 1) {
    move.say(keys.offer, itemFacts(only));
    return;
  }
  if (page === 0 && !move.listIsFresh) move.say(keys.found, { count: items.length });
  const first = page * limits.options;
  for (const [i, item] of items.slice(first, move.listIsFresh ? first : first + limits.options).entries()) {
    move.say(keys.option, { ...itemFacts(item), number: first + i + 1 });
  }
  move.say(keys.choose);
}

function afterSearch(move: Move, task: Task, into: string, items: readonly Item[]): void {
  const [only] = items;
  if (only && items.length === 1) follow(move, take(move, task, into, only), 'one');
  else follow(move, task, only ? 'many' : 'none');
}

/** Gives a task that has not begun the place that "there" means, or that its flow takes unasked. */
function begin(move: Move, task: Task): void {
  const { flows } = move.world;
  const flow = flowOf(flows, task.flow);
  const { place, places } = move.state;
  const [into, slot] =
    Object.entries(flows.slots).find(([name, one]) => flow.slots.includes(name) && 'remember' in one) ?? [];
  const unnamed = slot?.type === 'item' && slot.from.every((name) => task.slots[name] === undefined);
  const fits = flow.recall === undefined ? task.wantsPlace : place?.[flow.recall] === true;
  const recalled = into &&
    place &&
    unnamed &&
    fits && { items: { [into]: place }, found: { into, items: places, page: 0 } };
  const path = [{ flow: task.flow, state: flow.start }];
  update(
    move,
    task,
    { ...(recalled || {}), path, slots: { ...flow.defaults, ...task.slots }, wantsPlace: undefined },
    'started',
  );
}

/** A stored place goes before a search, unless the search is for a certain kind only. */
function storedPlace(move: Move, task: Task, { into, args }: Extract<FlowState, { search: string }>): Item | undefined {
  const slot = move.world.flows.slots[into];
  const name = slot?.type === 'item' && slot.remember && !args.only ? task.slots[slot.from[0] ?? ''] : undefined;
  return name === undefined ? undefined : move.world.placeNamed?.(String(name));
}

function enter(move: Move, task: Task, state: FlowState): void {
  if ('ask' in state) {
    if (task.slots[state.ask] === undefined) ask(move, task, state);
    else follow(move, task, 'known', 'answered');
  } else if ('search' in state) {
    const known = task.items[state.into] ?? storedPlace(move, task, state);
    if (known) follow(move, task.items[state.into] ? task : take(move, task, state.into, known), 'known', 'one');
    else if (task.found?.into === state.into) afterSearch(move, task, state.into, task.found.items);
    else call(move, task, state);
  } else if ('choose' in state) {
    const first = state.first_if && task.slots[state.first_if] !== undefined ? task.found?.items[0] : undefined;
    if (first) follow(move, take(move, task, state.choose, first), 'chosen');
    else ask(move, task, state);
  } else if ('retry' in state) {
    move.say(state.say, factsOf(task));
    const { [state.retry]: _wrong, ...slots } = task.slots;
    const cleared = update(move, task, { slots, found: undefined });
    if (task.tentative) end(move, cleared, 'abandoned');
    else if (miss(move, cleared, state.retry, 'missed'))
      follow(move, move.state.tasks.find(({ id }) => id === task.id) as Task, 'again');
  } else if ('flow' in state) {
    const inner = { flow: state.flow, state: flowOf(move.world.flows, state.flow).start };
    if (state.unless && (task.items[state.unless] ?? task.slots[state.unless]) !== undefined)
      follow(move, task, 'done');
    else update(move, task, { path: [...task.path, inner] }, 'entered');
  } else call(move, task, state);
}

/** Goes on with the uppermost task. It stops, since the tables have no loop without a counted retry. */
export function advance(move: Move): void {
  const { flows } = move.world;
  while (move.order === undefined && move.state.question === undefined) {
    const task = move.state.tasks.findLast(({ phase }) => phase !== 'paused');
    if (task?.phase !== 'ready' && task?.phase !== 'asking') return;
    const state = stateOf(flows, task);
    if (state === undefined) begin(move, task);
    else if (task.phase === 'ready') {
      enter(move, task, state);
      if (move.state.tasks.some(({ id, phase }) => id === task.id && phase === 'asking')) return;
    } else if (task.resumes >= flows.limits.resumes) end(move, task, 'abandoned');
    else {
      ask(move, update(move, task, { resumes: task.resumes + 1 }, 'resumed'), state);
      return;
    }
  }
}

/** Goes on from a call that has ended. The reply to a failure comes from its outcome, not from here. */
export function afterCall(move: Move, task: Task, results: readonly Result[]): void {
  const state = stateOf(move.world.flows, task);
  if (!results.every(({ outcome }) => outcome?.status === 'confirmed')) end(move, task, 'failed');
  else if (state && 'search' in state) {
    const items = (results[0]?.outcome?.data?.items ?? []).filter(({ name }) => name !== undefined);
    const slot = move.world.flows.slots[state.into];
    if (slot?.type === 'item' && slot.remember && items.length > 0) move.set({ places: items, place: undefined });
    afterSearch(move, update(move, task, { found: { into: state.into, items, page: 0 } }), state.into, items);
  } else follow(move, task, 'done');
}
