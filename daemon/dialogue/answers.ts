/** What a sentence does to a flow: it starts one, answers it, corrects it or chooses among its results. */
import type { Args, Item } from '../core/types.js';
import { wordsOf } from '../grammar/words.js';
import type { Move } from './move.js';
import type { Task } from './state.js';
import { currentTask, end, flowOf, follow, itemFacts, log, miss, stateOf, take, update } from './tasks.js';
import { type Values, valuesOf } from './values.js';

/** The slot that a task is asking for, or asking to choose. */
function awaited({ world }: Move, task: Task): { ask?: string; choose?: string } {
  const state = task.phase === 'asking' ? stateOf(world.flows, task) : undefined;
  return state && ('ask' in state || 'choose' in state) ? state : {};
}

/** Marks a task as changed by this sentence, so that "change it back" can find how it stood. */
function touch(move: Move, task: Task): Task {
  const { sentence } = move.state;
  if (task.sentence === sentence) return task;
  return update(move, task, {
    sentence,
    before: { slots: task.slots, items: task.items },
    resumes: 0,
    tentative: undefined,
  });
}

/** Every question whose slot is filled is passed over, so a run from the start stops at the first that is not. */
function rerun(move: Move, task: Task, change: Partial<Task>, event: string): void {
  const path = task.path.length === 0 ? [] : [{ flow: task.flow, state: flowOf(move.world.flows, task.flow).start }];
  update(move, task, { ...change, path, phase: 'ready' }, event);
}

/** A task's slots with new values, and without the items that were found by the old ones. */
function filled({ world }: Move, task: Task, values: Values): Pick<Task, 'slots' | 'items' | 'found'> {
  const slots = Object.entries({ ...task.slots, ...values }).filter(([, value]) => value !== null);
  const stands = (into: string): boolean => {
    const slot = world.flows.slots[into];
    return slot?.type === 'item' && slot.from.every((name) => !(name in values));
  };
  return {
    slots: Object.fromEntries(slots) as Item,
    items: Object.fromEntries(Object.entries(task.items).filter(([into]) => stands(into))),
    found: task.found && stands(task.found.into) ? task.found : undefined,
  };
}

function sayInvalid(move: Move, values: Values): string[] {
  const invalid = Object.keys(values).filter((name) => values[name] === null);
  for (const name of invalid) {
    const slot = move.world.flows.slots[name];
    if (slot?.type === 'count') move.say('count_out_of_range', { min: slot.range[0], max: slot.range[1] });
    else move.say(slot?.type === 'date' ? 'no_such_date' : slot?.type === 'time' ? 'no_such_time' : 'try_again');
  }
  return invalid;
}

function apply(move: Move, asked: Task, values: Values): void {
  const { ask, choose } = awaited(move, asked);
  const task = touch(move, asked);
  const invalid = sayInvalid(move, values);
  const corrected = Object.keys(values).filter(
    (name) => task.slots[name] !== undefined && task.slots[name] !== values[name],
  );
  const change = { ...filled(move, task, values), lastCorrected: corrected[0] ?? task.lastCorrected };
  if (ask !== undefined && invalid.includes(ask)) miss(move, update(move, task, change), ask, 'missed');
  else if (ask !== undefined && ask in values && corrected.length === 0)
    follow(move, update(move, task, change), 'answered');
  else {
    // A read-back says all of the values, but a question does not.
    const news = Object.entries(values).filter(([name, value]) => value !== null && value !== task.slots[name]);
    if (asked.phase === 'asking' && news.length > 0) move.say('noted', Object.fromEntries(news) as Item);
    move.listIsFresh = choose !== undefined && change.found !== undefined;
    rerun(move, task, change, corrected.length > 0 ? 'corrected' : 'filled');
  }
}

/** An answer that cannot be used. The question is put again, until the tries run out. */
export function unclear(move: Move, task: Task): void {
  const { ask, choose } = awaited(move, task);
  if (miss(move, task, ask ?? choose ?? 'confirmation', 'unclear')) move.say('try_again');
}

/** A bare number answers the question, or else goes where the last correction went, or else is the count. */
function placeNumber(move: Move, task: Task, { number, ...rest }: Args): Args {
  const { slots } = move.world.flows;
  const numeric = [awaited(move, task).ask, task.lastCorrected, ...flowOf(move.world.flows, task.flow).slots];
  const free = (name = ''): boolean =>
    (slots[name]?.type === 'count' && !(name in rest)) || (slots[name]?.type === 'time' && !('hour' in rest));
  const name = number === undefined ? undefined : numeric.find(free);
  return name === undefined ? rest : { ...rest, [slots[name]?.type === 'time' ? 'hour' : name]: number };
}

/** "Change the time" empties that slot, so its question is put again. */
function redo(move: Move, task: Task, name: string): void {
  const { [name]: _item, ...items } = task.items;
  const emptied = name in task.items ? { items } : filled(move, task, { [name]: null });
  rerun(move, touch(move, task), emptied, 'corrected');
}

export function fill(move: Move, task: Task, { correct, ...args }: Args): void {
  const { flows } = move.world;
  if (typeof args.redo === 'string') {
    redo(move, task, args.redo);
    return;
  }
  // Over a list, "make it six" is the party if there is one.
  const recounts = correct && flowOf(flows, task.flow).slots.some((name) => flows.slots[name]?.type === 'count');
  if (awaited(move, task).choose !== undefined && Object.keys(args).join() === 'number' && !recounts) {
    pick(move, { index: args.number });
    return;
  }
  const values = valuesOf(placeNumber(move, task, args), flowOf(flows, task.flow), task.slots, move.world);
  if (Object.keys(values).length > 0) apply(move, task, values);
  else unclear(move, task);
}

/** Words that no template explains: a free answer, the name of a result, or a new subject. */
export function takeWords(move: Move, task: Task, { words, correct }: Args): void {
  const { flows } = move.world;
  const { ask, choose } = awaited(move, task);
  const said = ` ${wordsOf(String(words)).join(' ')} `;
  const named = (choose === undefined ? [] : (task.found?.items ?? [])).flatMap(({ name }, i) => {
    const known = ` ${wordsOf(String(name)).join(' ')} `;
    return known.includes(said) || said.includes(known) ? i + 1 : [];
  });
  const free = ['text', 'name'].includes(flows.slots[ask ?? '']?.type ?? '');
  const slot = free ? ask : correct ? flowOf(flows, task.flow).subject : undefined;
  if (named.length === 1) pick(move, { index: named[0] });
  else if (slot === undefined) unclear(move, task);
  else fill(move, task, { [slot]: words });
}

/** Takes up the task that has just ended, with a new subject. */
export function reopen(move: Move, args: Args): void {
  const { finished, tasks, sentence } = move.state;
  if (finished === undefined) return;
  const { sort, ...slots } = finished.slots;
  const task = { ...finished, slots, sentence, tentative: true };
  move.set({ tasks: [...tasks, task], finished: undefined });
  takeWords(move, task, args);
}

/** The item that "the second one", "the last" or "the cheapest" means, of a list whose first `shown` were read out. */
function itemOf(items: readonly Item[], { index, by, highest }: Args, shown: number): Item | undefined {
  if (typeof by !== 'string') return index === -1 ? items[Math.min(shown, items.length) - 1] : items[Number(index) - 1];
  const rated = items.filter((item) => typeof item[by] === 'number');
  return rated.sort((a, b) => (Number(a[by]) - Number(b[by])) * (highest ? -1 : 1))[0];
}

export function pick(move: Move, args: Args): void {
  const { options } = move.world.flows.limits;
  const { finished } = move.state;
  const open = currentTask(move.state);
  const task = open?.found ? open : open?.phase === 'asking' ? undefined : finished;
  if (task?.found === undefined) {
    if (open?.phase === 'asking') unclear(move, open);
    else move.say('nothing_to_choose');
    return;
  }
  const { found } = task;
  const choosing = awaited(move, task).choose !== undefined;
  if (typeof args.page === 'number' && choosing) {
    const page = found.page + args.page;
    if (page < 0 || page * options >= found.items.length) move.say('no_more_options');
    else update(move, task, { found: { ...found, page }, phase: 'ready' }, 'paged');
    return;
  }
  const item = itemOf(found.items, args, (found.page + 1) * options);
  if (item === undefined) {
    move.say('no_such_option', { count: found.items.length });
    if (choosing) miss(move, task, found.into, 'missed');
    return;
  }
  if (task === finished) move.set({ tasks: [...move.state.tasks, task], finished: undefined });
  const chosen = take(move, touch(move, task), found.into, item);
  if (choosing) follow(move, chosen, 'chosen');
  else rerun(move, chosen, {}, 'corrected');
}

function placeMeant({ state, world }: Move, args: Args): Item | undefined {
  const counted = args.index !== undefined || args.by !== undefined;
  return counted ? itemOf(state.places, args, world.flows.limits.options) : state.place;
}

/** Says one field of a place, such as its menu. */
export function describe(move: Move, args: Args): void {
  const place = placeMeant(move, args);
  if (place === undefined) move.say('nothing_to_refer');
  else if (place[String(args.field)] === undefined) move.say('not_known');
  else {
    move.set({ place });
    move.listIsFresh = true;
    move.say(`describe_${args.field}`, itemFacts(place));
  }
}

/** Takes back the latest change to a task. Doing it twice restores the change. */
export function goBack(move: Move, task: Task): void {
  const { before, slots, items } = task;
  if (before === undefined) {
    move.say('cancelled');
    end(move, task, 'cancelled');
  } else
    rerun(
      move,
      task,
      { ...before, found: undefined, before: { slots, items }, sentence: move.state.sentence },
      'reverted',
    );
}

/** `beneath`: how many tasks of this sentence are to run before this one. */
export function start(move: Move, args: Args, beneath: number): void {
  const { world } = move;
  const name = String(args.flow);
  const flow = flowOf(world.flows, name);
  const { sentence, tasks } = move.state;
  const open = tasks.findLast((task) => task.sentence !== sentence && task.phase !== 'committed');
  const counted = args.index !== undefined || args.by !== undefined;
  const place = counted ? placeMeant(move, args) : undefined;
  if (place) move.set({ place });
  if (open && awaited(move, open).choose && args.there && !counted && open.found && !move.state.place) {
    // With several places on offer, "there" is the first only if a best or a nearest was asked for.
    if (!open.slots.sort) {
      unclear(move, open);
      return;
    }
    move.set({ place: open.found.items[0] });
  }
  if (counted && place === undefined) {
    move.say(move.state.places.length > 0 ? 'no_such_option' : 'nothing_to_choose', {
      count: move.state.places.length,
    });
    return;
  }
  const wantsPlace = counted || args.there === true;
  if (open && open.phase !== 'paused' && !wantsPlace && (open.flow === name || flow.joins.includes(open.flow))) {
    apply(move, open, valuesOf(args, flowOf(world.flows, open.flow), open.slots, world));
    return;
  }
  for (const old of tasks) {
    const stale = old.sentence !== sentence && old.phase !== 'committed';
    if (stale && (old.flow === name || flow.replaces.includes(old.flow)))
      end(move, old, wantsPlace && old.flow !== name ? 'done' : 'replaced');
  }
  const id = `${Math.floor(world.nowMs).toString(36)}.${sentence}.${beneath}`;
  const blank: Task = {
    id,
    flow: name,
    path: [],
    phase: 'ready',
    slots: {},
    items: {},
    tries: {},
    resumes: 0,
    sentence,
    wantsPlace,
    tentative: args.weak === true || undefined,
  };
  const values = valuesOf(args, flow, {}, world);
  sayInvalid(move, values);
  const rest = move.state.tasks;
  move.set({
    tasks: rest.toSpliced(Math.max(0, rest.length - beneath), 0, { ...blank, ...filled(move, blank, values) }),
    finished: undefined,
  });
}

/** Puts back the tasks of an earlier moment. A confirmation is not among what comes back. */
export function restoreTasks(move: Move, earlier: readonly Task[]): void {
  const busy = move.state.tasks.filter(({ phase }) => phase === 'committed');
  const kept = earlier.filter(({ phase }) => phase !== 'calling' && phase !== 'committed');
  for (const task of move.state.tasks) {
    if (!busy.includes(task) && !kept.some(({ id }) => id === task.id)) log(move, task, 'cancelled', undefined);
  }
  for (const task of kept) log(move, task, 'restored', task);
  const tasks = kept.map((task): Task => (task.phase === 'confirming' ? { ...task, phase: 'paused' } : task));
  move.set({ tasks: [...tasks, ...busy], finished: undefined });
}
