/** Turns the journal into a scenario whose expectations are what happened. */
import type { CarState, Description, Fault, TurnTraced, Value } from '../app/api.js';
import { InputError } from '../core/problem.js';
import { DEFAULT_PROFILE } from '../memory/memory.js';
import type { Happening } from './journal.js';
import type { SavedScenario } from './wire.js';

export interface DraftStep {
  expect?: Record<string, unknown>;
  readonly [key: string]: unknown;
}

export interface Replayer {
  /** Runs the steps as `cabind replay` would, and gives for each the fields of its `expect` that were not met. */
  unmet(steps: readonly DraftStep[], daemon: Description): Promise<string[][]>;
  /** The command line that replays `scenario.jsonl` in the same way. */
  command(daemon: Description): string;
}

/** A replay is a new trip, in whose first seconds nothing is said unasked. */
const FIRST_STEP_MS = 5000;
/** Virtual time is cheap, and not free. By then every question has lapsed. */
const LONGEST_GAP_MS = 150_000;
/** A prompt that comes this soon after a change of the car is in that step's result. */
const PROMPT_MS = 200;
/** A little over the second after which a silent signal is stale. */
const STALE_MS = 1200;
/** Only these mean that a message has stopped, which is what a `null` does. */
const SILENT = ['stale', 'never_seen'];

/** The car as a replay of the steps so far would leave it. */
class Expected {
  #fault: Fault | null = null;
  readonly #values: Map<string, Value | null>;
  /** Until when a turn may be moving each signal. */
  readonly #busyUntilMs = new Map<string, number>();

  constructor({ signals }: Description) {
    this.#values = new Map(Object.entries(signals).map(([signal, { start }]) => [signal, start]));
  }

  /** The steps for all that came about unseen: before the console began, by a hand on a switch, or on the road. */
  catchUp({ values, unknown, fault }: CarState, atMs: number): DraftStep[] {
    const car = [...this.#values].flatMap(([signal, expected]): [string, Value | null][] => {
      const value = fault === null && SILENT.includes(unknown[signal] ?? '') ? null : (values[signal] ?? expected);
      return value === expected || atMs < (this.#busyUntilMs.get(signal) ?? -Infinity) ? [] : [[signal, value]];
    });
    return this.set({ car: Object.fromEntries(car), fault });
  }

  set({ car = {}, fault = this.#fault }: { car?: Record<string, Value | null>; fault?: Fault | null }): DraftStep[] {
    const steps: DraftStep[] = Object.keys(car).length > 0 ? [{ car }] : [];
    if (fault !== this.#fault) steps.push({ fault });
    for (const [signal, value] of Object.entries(car)) this.#values.set(signal, value);
    this.#fault = fault;
    return steps;
  }

  follow({ result }: TurnTraced, atMs: number): void {
    for (const signal of result.actions.flatMap(({ signals }) => Object.keys(signals))) {
      this.#busyUntilMs.set(signal, Math.max(this.#busyUntilMs.get(signal) ?? 0, atMs + (result.ms.total ?? 0)));
    }
    for (const [signal, value] of Object.entries(result.changed)) this.#values.set(signal, value);
  }
}

/** Frames hold counters, and the route is no behaviour, so neither is expected. */
function stepOf({ seat, result }: TurnTraced, { driver_seat }: Description): DraftStep {
  const { heard, changed, actions, awaiting, reply } = result;
  const fates = actions.map(({ tool, decision, rule, outcome }) => ({ tool, decision, rule, outcome }));
  return { say: heard, ...(seat !== driver_seat && { seat }), expect: { changed, actions: fates, awaiting, reply } };
}

/** The gaps are kept, since repeats, lapses and "stop" depend on them. */
export function draftOf(happenings: readonly Happening[], daemon: Description, profile: string): DraftStep[] {
  const car = new Expected(daemon);
  const steps: DraftStep[] = profile === DEFAULT_PROFILE ? [] : [{ profile }];
  let lastMs: number | undefined;
  const add = ([first, ...rest]: DraftStep[], atMs: number, lastGapMs = PROMPT_MS): void => {
    if (first === undefined) return;
    const gapMs = lastMs === undefined ? FIRST_STEP_MS : Math.min(LONGEST_GAP_MS, Math.round(atMs - lastMs));
    const timed = ({ expect, ...step }: DraftStep, after_ms: number): DraftStep => ({ ...step, after_ms, expect });
    steps.push(timed(first, gapMs), ...rest.map((step, i) => timed(step, i + 1 < rest.length ? PROMPT_MS : lastGapMs)));
    lastMs = atMs;
  };
  for (const happening of happenings) {
    const { atMs } = happening;
    if ('simulated' in happening) {
      // A daemon that is parked takes every signal as stale, and that is no news of the car.
      if (lastMs === undefined) steps.push(...car.catchUp({ ...happening.before, unknown: {} }, atMs));
      add(car.set(happening.simulated), atMs);
    } else if ('prompt' in happening) {
      const [last, expect] = [steps.at(-1), { reply: happening.prompt }];
      if (last?.car && atMs - (lastMs ?? -Infinity) < PROMPT_MS) last.expect = expect;
      else add([{ wait_ms: 2 * PROMPT_MS, expect }], Math.max(lastMs ?? 0, atMs - PROMPT_MS));
    } else if (happening.turn.result.heard.trim() !== '') {
      const unseen = car.catchUp(happening.turn.before, atMs);
      if (lastMs === undefined) steps.push(...unseen.splice(0));
      const silent = Object.values(happening.turn.before.unknown).some((reason) => SILENT.includes(reason));
      add([...unseen, stepOf(happening.turn, daemon)], atMs, silent ? STALE_MS : PROMPT_MS);
      car.follow(happening.turn, atMs);
    }
  }
  return steps;
}

/**
 * A replay begins with no dialogue and no memory, and its clock is exact, so it may not do all that the daemon did.
 * What it does not is left out and marked: the file passes, and expects nothing that did not happen.
 */
export async function scenarioOf(draft: DraftStep[], daemon: Description, replayer: Replayer): Promise<SavedScenario> {
  if (!draft.some(({ expect }) => expect)) {
    throw new InputError({ message: 'nothing has been said yet', remedy: 'Give a command first' });
  }
  const unmet = await replayer.unmet(draft, daemon);
  const command = replayer.command(daemon);
  const lines = draft.flatMap(({ expect = {}, ...step }, i) => {
    const lost = unmet[i] ?? [];
    const kept = Object.entries(expect).filter(([field]) => !lost.includes(field));
    return [
      ...lost.map((field) => `# Left out, since a replay differs: ${JSON.stringify({ [field]: expect[field] })}`),
      JSON.stringify({ ...step, ...(kept.length > 0 && { expect: Object.fromEntries(kept) }) }),
    ];
  });
  const text = [`# Saved from the console. Run it with: ${command.replace(/\s/g, ' ')}`, ...lines, ''].join('\n');
  return { text, steps: draft.length, leftOut: unmet.flat().length, command };
}
