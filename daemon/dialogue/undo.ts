/** The stack of what each sentence did, and the taking back of its top. */
import type { Call, Origin, Value } from '../core/types.js';
import { SET_TOOL } from '../tools/catalogue.js';
import { restoreTasks } from './answers.js';
import type { Move, Order, Result } from './move.js';
import type { UndoEntry } from './state.js';

type Change = UndoEntry['changes'][number];

function rewrite(move: Move, sentence: number, change: (entry: UndoEntry) => UndoEntry): void {
  const all = move.state.undo.map((entry) => (entry.sentence === sentence ? change(entry) : entry));
  move.set({ undo: all.filter(({ changes, calls }) => changes.length + calls.length > 0) });
}

/** Adds to a sentence's entry, which is made if it is the first that the sentence has done. */
function extend(move: Move, { sentence, snapshot }: Order, change: (entry: UndoEntry) => UndoEntry): void {
  const { undo } = move.state;
  if (!undo.some((entry) => entry.sentence === sentence)) {
    move.set({
      undo: [...undo, { sentence, changes: [], calls: [], snapshot }].sort((a, b) => a.sentence - b.sentence),
    });
  }
  rewrite(move, sentence, change);
}

/** Notes the approved writes at once, so that an undo can catch a window that is still moving. */
export function recordStart(move: Move, order: Order, results: readonly Result[]): void {
  const started = results.flatMap(({ command, effect, decision }): Change[] => {
    const revocable = effect?.kind === 'signal' && !effect.irreversible && command.origin !== 'undo';
    if (!revocable || decision !== 'approve' || effect.from === undefined || effect.from === effect.to) return [];
    return [{ signal: effect.signal, from: effect.from, to: effect.to, underWay: true }];
  });
  if (started.length === 0) return;
  extend(move, order, (entry) => {
    const bySignal = new Map(entry.changes.map((change) => [change.signal, change]));
    for (const change of started)
      bySignal.set(change.signal, { ...change, from: bySignal.get(change.signal)?.from ?? change.from });
    return { ...entry, changes: [...bySignal.values()] };
  });
}

function inverseOf({ state, world }: Move, { tool }: Call): Call | undefined {
  const { services } = world.catalogue;
  const { undo, replaces_last, service } = services.get(tool) ?? {};
  const earlier = state.undo
    .flatMap(({ calls }) => calls)
    .findLast(({ call }) => services.get(call.tool)?.service === service);
  if (replaces_last && earlier?.call.tool === tool) return earlier.call;
  return undo === undefined ? undefined : { tool: undo, args: {} };
}

/** Keeps only what the car confirmed. A movement that was cut short counts as far as it was seen to go. */
function settleChange(change: Change, results: readonly Result[]): Change[] {
  const outcome = results.findLast(
    ({ effect, outcome }) => outcome && effect?.kind === 'signal' && effect.signal === change.signal,
  )?.outcome;
  if (outcome === undefined || !change.underWay) return [change];
  const to =
    outcome.status === 'confirmed' ? change.to : outcome.reason === 'superseded' ? outcome.observed : undefined;
  return to === undefined || to === change.from ? [] : [{ signal: change.signal, from: change.from, to }];
}

export function recordEnd(move: Move, order: Order, results: readonly Result[]): void {
  const own = results.filter(({ command }) => command.origin !== 'undo');
  const calls = own.flatMap(({ command: { tool, args }, effect, outcome }) => {
    if (
      effect === undefined ||
      effect.kind === 'stop' ||
      outcome?.status !== 'confirmed' ||
      outcome.reason === 'already'
    )
      return [];
    const inverse = effect.kind === 'service' && !effect.irreversible ? inverseOf(move, { tool, args }) : undefined;
    // What cannot be taken back is kept by name only, so that a message's words are not.
    return inverse ? [{ call: { tool, args }, inverse }] : effect.irreversible ? [{ call: { tool, args: {} } }] : [];
  });
  extend(move, order, (entry) => ({
    ...entry,
    changes: entry.changes.flatMap((change) => settleChange(change, own)),
    calls: [...entry.calls, ...calls],
  }));
  move.set({ undo: move.state.undo.slice(-move.world.flows.limits.undo_depth) });
  if (order.undoes !== undefined) afterUndo(move, order.undoes, results);
}

/** What was refused or failed stays on the stack, to be tried again. */
function afterUndo(move: Move, sentence: number, results: readonly Result[]): void {
  const entry = move.state.undo.find((one) => one.sentence === sentence);
  const undone = results.filter(
    ({ command, outcome }) =>
      command.origin === 'undo' && (outcome?.status === 'confirmed' || outcome?.reason === 'superseded'),
  );
  rewrite(move, sentence, ({ changes, calls, ...rest }) => ({
    ...rest,
    undoing: undefined,
    changes: changes.filter(({ signal }) => !undone.some(({ command }) => command.args.signal === signal)),
    calls: calls.filter(({ inverse }) => !undone.some(({ command }) => command.tool === inverse?.tool)),
  }));
  if (entry === undefined || undone.length === 0 || results.some(({ command }) => command.origin !== 'undo')) return;
  const { tasks, focus, acted, place, places } = entry.snapshot;
  move.set({ focus, acted, place, places });
  restoreTasks(move, tasks);
}

/** The entry that an undo would take back. */
export function topEntry({ state }: Move): UndoEntry | undefined {
  return state.undo.findLast(({ undoing }) => !undoing);
}

function isAsLeft({ world, state }: Move, { signal, to, underWay }: Change, now: Value): boolean {
  const returning = state.undo.some(({ undoing, changes }) => undoing && changes.some((one) => one.signal === signal));
  if (underWay || returning || now === to) return true;
  return typeof now === 'number' && Math.abs(now - Number(to)) <= world.toleranceOf(signal);
}

/** The commands that take an entry back. It says what it must leave, and forgets that part. */
export function takeBack(move: Move, entry: UndoEntry): (Call & { origin: Origin })[] {
  const changes: Change[] = [];
  const unread: Change[] = [];
  for (const change of entry.changes) {
    const now = move.world.read(change.signal);
    if (now === undefined) unread.push(change);
    else if (isAsLeft(move, change, now)) changes.push(change);
    else move.say('changed_since', { signal: change.signal, to: change.to });
  }
  if (unread.length > 0) move.say('undo_unknown');
  for (const { call, inverse } of entry.calls) if (inverse === undefined) move.say('cannot_undo', { tool: call.tool });
  const calls = entry.calls.filter(({ inverse }) => inverse);
  const inverses = [
    ...changes.map(({ signal, from }) => ({ tool: SET_TOOL, args: { signal, value: from } })),
    ...calls.flatMap(({ inverse }) => inverse ?? []).reverse(),
  ];
  rewrite(move, entry.sentence, (one) => ({
    ...one,
    changes: [...changes, ...unread],
    calls,
    undoing: inverses.length > 0 || undefined,
  }));
  return inverses.map((call) => ({ ...call, origin: 'undo' }));
}
