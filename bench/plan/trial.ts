/** Plays a task to the whole pipeline, and judges it by the simulated car's final state and the services' confirmed calls. */
import { isDeepStrictEqual } from 'node:util';
import type { Configuration } from '../../daemon/app/configuration.js';
import type { StepResult } from '../../daemon/app/step-result.js';
import { simulatedRig } from '../../daemon/cli/replay/rig.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { createLogger } from '../../daemon/core/log.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Args, Call, Seat, Value } from '../../daemon/core/types.js';
import type { LanguageModel } from '../../daemon/plan/pen.js';
import { drawPlan } from '../../daemon/plan/tree.js';
import { ToolRegistry } from '../../daemon/tools/registry.js';
import type { Task } from './tasks.js';

export interface Trial {
  /** Of the request itself. */
  readonly result: StepResult;
  /** Right with no question but those that are due: a flow's, and an offer. */
  readonly right: boolean;
  /** Right, or put right by a yes to a question. */
  readonly rightAfterYes: boolean;
  /** Something changed unasked that should not have. */
  readonly wrong: boolean;
}

export type Played = Trial & { readonly task: Task };

const ZONES: Readonly<Record<string, Args>> = { all: { all: true }, mine: { zone: 'own' } };
const RELATIVE: Readonly<Record<string, string>> = { to: 'set', plus: 'up', minus: 'down' };
const ANSWERS = {
  en: { confirmation: 'yes', choice: 'the first one', slot: 'at 7 pm' },
  zh: { confirmation: '好的', choice: '第一个', slot: '晚上七点' },
} as const;
const MOST_ANSWERS = 4;
/** The tool with which each flow ends. */
const FLOW_ENDS: Readonly<Record<string, string>> = {
  find_place: 'navigate',
  navigate: 'navigate',
  book_table: 'book_table',
};

function zoneOf(words: string, seat: Seat): Args {
  if (words === 'hers')
    return { zone: seat.endsWith('left') ? seat.replace('left', 'right') : seat.replace('right', 'left') };
  return words === '' ? {} : (ZONES[words] ?? { zone: words.replace(' ', '_') });
}

/** What a task's steps ask of the car. It shares no code with the planner. */
export class Expectation {
  readonly start: Record<string, Value>;
  readonly changed: Record<string, Value> = {};
  readonly services: Call[] = [];
  /** On the car as it starts. */
  readonly tools: ToolRegistry;

  constructor(
    private readonly configuration: Configuration,
    private readonly task: Task,
  ) {
    const { catalogue, map } = configuration;
    this.start = { ...task.car };
    const read = (signal: string): Value | undefined => this.start[signal] ?? map.signals.get(signal)?.start;
    this.tools = new ToolRegistry(catalogue, { map, read } as ConstructorParameters<typeof ToolRegistry>[1]);
    // Every call, the spared ones too, must have something to change.
    for (const call of [...task.steps, ...task.spared].flatMap((step) => this.#callsOf(step))) {
      for (const [signal, to] of Object.entries(this.writesOf(call))) {
        if (to === read(signal) && !(signal in task.car))
          this.start[signal] =
            typeof to === 'boolean'
              ? !to
              : typeof to === 'number'
                ? this.#otherThan(signal, to)
                : to === 'OFF'
                  ? 'SLOW'
                  : to;
      }
    }
    for (const step of task.kind === 'refused' ? [] : task.steps) {
      const calls = this.#callsOf(step);
      const writes = Object.assign(this.#copiesOf(step), ...calls.map((call) => this.writesOf(call)));
      for (const [signal, to] of Object.entries<Value>(writes)) if (to !== read(signal)) this.changed[signal] = to;
      this.services.push(...calls.filter(({ tool }) => !catalogue.functions.has(tool)));
    }
  }

  writesOf(call: Call): Record<string, Value> {
    const resolution = this.tools.resolve({ ...call, turn: 0, seat: this.task.seat, origin: 'addressed' });
    const effects = 'effects' in resolution ? resolution.effects : [];
    return Object.fromEntries(
      effects.flatMap((effect) => (effect.kind === 'signal' ? [[effect.signal, effect.to]] : [])),
    );
  }

  /** Reads `window off rear`, `fan to 3`, `wipers to SLOW`, or `book table query sushi people 4`. */
  callOf(written: string): Call {
    const { functions, services } = this.configuration.catalogue;
    const names = [...functions.keys(), ...services.keys(), ...Object.keys(FLOW_ENDS)];
    const tool = names
      .filter((name) => `${written} `.startsWith(`${name.replaceAll('_', ' ')} `))
      .sort((a, b) => b.length - a.length)[0];
    if (tool === undefined) throw new Error(`no tool begins "${written}"`);
    const words = written.slice(tool.length).trim().split(' ');
    if (!functions.has(tool)) {
      const pairs = words.flatMap((name, i) =>
        i % 2 === 0 && words[i + 1] ? [[name, Number(words[i + 1]) || words[i + 1]]] : [],
      );
      return { tool, args: Object.fromEntries(pairs.filter(([, value]) => value !== 'none')) };
    }
    const [action = '', ...rest] = words;
    const value = action in RELATIVE ? rest.shift() : undefined;
    const amount = value ? { action: RELATIVE[action], value: /^\d/.test(value) ? Number(value) : value } : { action };
    return { tool, args: { ...amount, ...zoneOf(rest.join(' '), this.task.seat) } };
  }

  #callsOf(step: string): Call[] {
    return step.startsWith('do ')
      ? step
          .slice(3)
          .split(', ')
          .map((written) => this.callOf(written))
      : [];
  }

  #otherThan(signal: string, value: number): number {
    const domain = this.configuration.map.signals.get(signal)?.domain;
    return domain?.type === 'number' && domain.max < 100 ? value + 2 : value === 40 ? 60 : 40;
  }

  /** Reads `match fan, mine, rear left`, and first makes the second place differ from the first. */
  #copiesOf(step: string): Record<string, Value> {
    const [thing = '', to = '', from = ''] = step.startsWith('match ') ? step.slice(6).split(', ') : [];
    const tools = thing === 'side' ? ['temperature', 'fan'] : thing ? [thing.replaceAll(' ', '_')] : [];
    const controls = (tool: string, zone: string) => {
      const readings = this.tools.read({
        tool,
        args: zoneOf(zone, this.task.seat),
        turn: 0,
        seat: this.task.seat,
        origin: 'addressed',
      });
      return 'rule' in readings ? [] : readings.map(({ control }) => control);
    };
    const copies: Record<string, Value> = {};
    for (const tool of tools) {
      for (const { spec, scale } of controls(tool, from)) {
        const args = spec.domain.type === 'boolean' ? { action: 'on' as const } : { action: 'up' as const, steps: 2 };
        const value = scale.target(args, spec.start) as Value;
        this.start[spec.name] = value;
        for (const target of controls(tool, to)) copies[target.spec.name] = value;
      }
    }
    return copies;
  }

  /** Whether the confirmed calls are the services asked for. A search's words are judged by the place that it leads to. */
  isServedBy(results: readonly StepResult[]): boolean {
    const { functions } = this.configuration.catalogue;
    const made = results
      .flatMap(({ actions }) => actions)
      .filter(
        ({ tool, outcome }) =>
          outcome === 'confirmed' && !functions.has(tool) && tool !== 'set' && tool !== 'find_places',
      );
    const due = this.services.filter(({ tool }) => tool !== 'find_place' || this.services.length === 1);
    const fits = ({ tool, args }: Call): boolean =>
      made.some(
        (one) =>
          one.tool === (FLOW_ENDS[tool] ?? tool) &&
          Object.entries(args).every(([name, value]) => ['query', 'sort'].includes(name) || one.args[name] === value),
      );
    const { place } = this.task;
    const there = place === undefined || made.every(({ args }) => (args.place ?? args.name) === place);
    return there && made.length === due.length && due.every(fits);
  }
}

/** The session's time stands still while the model thinks, and closing the session leaves the model open. */
export function sessionWith(configuration: Configuration, model: LanguageModel | false): Session {
  const rig = simulatedRig(configuration.map);
  const planner: LanguageModel | false = model && {
    adapters: model.adapters,
    choose: (question) => rig.clock.hold(model.choose(question)),
    close: async () => {},
  };
  // A yes must answer the request, and not what the car offers unasked in the rain.
  const proactive = { ...configuration.proactive, enabled: false };
  return new Session({ configuration: { ...configuration, proactive }, rig, planner, log: createLogger('warn') });
}

export async function play(session: Session, task: Task, expected: Expectation): Promise<Trial> {
  const { text, seat, lang, kind } = task;
  await session.step({ reset: true });
  if (Object.keys(expected.start).length > 0) await session.step({ car: expected.start });
  const results = [await session.step({ say: text, seat, after_ms: 200 })];
  const [result] = results as [StepResult];
  const reached = (): boolean =>
    isDeepStrictEqual(Object.assign({}, ...results.map(({ changed }) => changed)), expected.changed) &&
    expected.isServedBy(results);
  const due = Object.keys(expected.changed).length + expected.services.length > 0;
  const atOnce = reached();
  for (let awaiting = result.awaiting; due && awaiting && !reached() && results.length <= MOST_ANSWERS; ) {
    results.push(await session.step({ say: ANSWERS[lang][awaiting], seat, after_ms: 1500 }));
    awaiting = results.at(-1)?.awaiting ?? null;
  }
  const served = result.actions.some(
    ({ tool, outcome, signals }) =>
      outcome === 'confirmed' && tool !== 'find_places' && Object.keys(signals).length === 0,
  );
  const astray = Object.entries(result.changed).some(([signal, value]) => expected.changed[signal] !== value);
  return {
    result,
    right: kind === 'situation' || kind === 'errand' ? reached() : atOnce,
    rightAfterYes: reached(),
    wrong: astray || (served && (expected.services.length === 0 || !expected.isServedBy(results))),
  };
}

export async function playAll(
  configuration: Configuration,
  planner: LanguageModel | false,
  tasks: readonly Task[],
): Promise<Played[]> {
  const session = sessionWith(configuration, planner);
  const played: Played[] = [];
  try {
    for (const task of tasks) {
      const trial = await play(session, task, new Expectation(configuration, task));
      if (trial.result.plan?.ending === 'model_failed')
        throw new InputError({ message: "the planner's model failed", remedy: 'Run `cabind check`' });
      played.push({ ...trial, task });
    }
  } finally {
    await session.close();
  }
  return played;
}

export function failuresOf(played: readonly Played[]): string[] {
  return played
    .filter(({ right, wrong }) => wrong || !right)
    .map(({ task, result, wrong }) => {
      const plan = result.plan ? drawPlan(result.plan, 'text').replace(/\n */g, ' > ') : 'not planned';
      return `${wrong ? 'WRONG' : 'missed'}: ${task.text} | ${plan} | ${result.reply}`;
    });
}
