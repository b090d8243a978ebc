/** The grammar of one step: a thought, and the action that it leads to. It is made from the tools' schemas and the words said. */
import type { Args, Call } from '../core/types.js';
import { functionArguments } from '../tools/arguments.js';
import type { Brief, Offered } from './brief.js';
import { BESIDE, type CarView, type Condition } from './car.js';
import { spelt } from './gloss.js';
import type { Pen } from './pen.js';
import type { PlannerTuning } from './tuning.js';

/** A call, with what gives the planner the right to make it. */
export interface Wish {
  readonly call: Call;
  /** `clause`: the router's own reading of some words. `errand`: `tool` is a flow. */
  readonly ground: 'clause' | 'named' | 'situation' | 'errand';
}

export type Step =
  | { readonly thought: 'if'; readonly condition: Condition; readonly belief: boolean }
  /** `last`: if it works, the plan is done. */
  | { readonly thought: 'do' | 'match'; readonly wishes: readonly Wish[]; readonly last: boolean }
  | { readonly thought: 'ask' | 'unable' | 'nothing' };

export interface Scope {
  readonly brief: Brief;
  readonly car: CarView;
  readonly tuning: PlannerTuning;
  /** Whether the sentence's condition holds; undefined until it has been checked. */
  readonly holds: boolean | undefined;
  /** Openings that led nowhere from this point of the plan: see `openingOf`. */
  readonly barred: ReadonlySet<string>;
  /** Names that services have returned, by how the prompt shows them. They may be passed on as arguments. */
  readonly results: ReadonlyMap<string, string>;
}

type Options<T> = (readonly [string, T])[];

const SIDE = 'side';
const SKIP = 'none';
const PLAIN_ACTIONS = functionArguments.shape.action
  .unwrap()
  .options.filter((action) => action !== 'set' && action !== 'stop');

/** A step's thought and first choice. */
export function openingOf(pen: Pen): string {
  return pen.written.slice(1, 3).join('').replace(':', '').trim();
}

class StepWriter {
  constructor(
    private readonly pen: Pen,
    private readonly scope: Scope,
  ) {}

  async write(): Promise<Step> {
    const { pen } = this;
    const { brief, holds } = this.scope;
    const mayAct = !brief.conditional || holds === true || (holds === false && brief.hasElse);
    const branch = holds === undefined ? undefined : holds ? 'then' : 'else';
    const clauses = brief.clauses.filter((clause) => clause.branch === 'always' || clause.branch === branch);
    const doable = this.#open('do', [
      ...clauses.map(({ letter, calls }) => [letter, calls] as const),
      ...(mayAct ? this.#named(brief.tools.filter(({ kind }) => kind !== 'sensor')) : []),
    ] as Options<Offered | readonly Call[]>);
    const readable = brief.tools.filter(({ name }) => this.#testsOf(name).length > 0);
    const checkable = this.#open('if', brief.conditional && holds !== false ? this.#named(readable) : []);
    const zoned = this.#named(brief.tools.filter(({ name }) => this.scope.car.read(name, 'all').length > 1));
    const copyable = this.#open('match', mayAct && brief.likens ? [[SIDE, undefined], ...zoned] : []);

    pen.write('>');
    const open = Object.entries({ if: checkable, do: doable, match: copyable }).filter(
      ([, options]) => options.length > 0,
    );
    const thought = await pen.word([...open.map(([word]) => word), 'ask', 'unable', 'nothing'] as Step['thought'][]);
    if (thought === 'if') return this.#check((await pen.pick(checkable)).name);
    if (thought === 'do') return this.#do(doable);
    if (thought === 'match') return this.#match(await pen.pick(copyable));
    return { thought };
  }

  #open<T>(thought: string, options: Options<T>): Options<T> {
    return options.filter(([text]) => !this.scope.barred.has(`${thought} ${text}`));
  }

  #named(tools: readonly Offered[]): Options<Offered> {
    return tools.map((tool) => [tool.name.replaceAll('_', ' '), tool]);
  }

  #zones(zones: readonly string[]): Options<string> {
    return zones.map((zone) => [spelt(zone, this.scope.tuning), zone]);
  }

  async #zoneFor(tool: string): Promise<string | undefined> {
    const { car, brief } = this.scope;
    if (car.read(tool, 'all').length < 2) return undefined;
    const usual = car.isPersonal(tool) ? ['own', 'all'] : ['all'];
    return this.pen.pickIfOpen(this.#zones([...new Set([...usual, ...brief.zones])]));
  }

  #testsOf(tool: string): Options<Condition['test']> {
    const { car, brief } = this.scope;
    const amounts = car.read(tool)[0]?.control.spec.domain.type === 'number' ? brief.amounts : [];
    return [
      ...car.testsOf(tool).map((test) => [test, test] as const),
      ...amounts.flatMap((amount) =>
        [true, false].map((above) => [`${above ? 'above' : 'below'} ${amount.value}`, { above, amount }] as const),
      ),
    ];
  }

  async #check(tool: string): Promise<Step> {
    const tests = this.#testsOf(tool);
    const negations = this.scope.brief.doubts.includes('not') ? [false, true] : [false];
    const asked = await this.pen.pick(
      negations.flatMap((negated) =>
        tests.map(([text, test]) => [negated ? `not ${text}` : text, { test, negated }] as const),
      ),
    );
    const condition = { tool, ...asked, zone: await this.#zoneFor(tool) };
    return { thought: 'if', condition, belief: (await this.pen.word(['yes', 'no'], false)) === 'yes' };
  }

  async #do(options: Options<Offered | readonly Call[]>): Promise<Step> {
    const wishes: Wish[] = [];
    let left = options;
    for (let count = 1; ; count++) {
      const chosen = await this.pen.pick(left);
      if ('name' in chosen) wishes.push(await this.#call(chosen));
      else {
        wishes.push(...chosen.map((call) => ({ call, ground: 'clause' as const })));
        left = left.filter(([, one]) => one !== chosen);
      }
      const more = left.length > 0 && count < this.scope.tuning.limits.calls_per_step;
      const next = await this.pen.word(more ? ['.', ',', ';'] : ['.', ';'], false);
      if (next !== ',') return { thought: 'do', wishes, last: next === '.' };
    }
  }

  async #call(tool: Offered): Promise<Wish> {
    const args = tool.kind === 'function' ? await this.#functionArgs(tool) : await this.#serviceArgs(tool);
    return {
      call: { tool: tool.name, args },
      ground: tool.kind === 'errand' ? 'errand' : tool.named ? 'named' : 'situation',
    };
  }

  async #functionArgs({ name: tool, modes }: Offered): Promise<Args> {
    const { car, brief } = this.scope;
    const domain = car.read(tool)[0]?.control.spec.domain;
    const all: Options<Args> = [
      ...PLAIN_ACTIONS.filter((action) => domain?.type !== 'boolean' || !['max', 'min'].includes(action)).map(
        (action) => [action, { action }] as const,
      ),
      ...Object.entries(modes).map(([mode, value]) => [mode, { value }] as const),
      ...(domain?.type === 'enum' && Object.keys(modes).length === 0
        ? domain.values.map((value) => [`as ${String(value).toLowerCase()}`, { value }] as const)
        : []),
      ...brief.amounts.flatMap(
        (amount): Options<Args> => [
          [`to ${amount.value}`, car.argsOf(tool, amount)],
          [`plus ${amount.value}`, { action: 'up', ...car.argsOf(tool, amount) }],
          [`minus ${amount.value}`, { action: 'down', ...car.argsOf(tool, amount) }],
        ],
      ),
    ];
    const args = await this.pen.pick(all.filter(([, one]) => one.action === 'query' || car.takes({ tool, args: one })));
    return { ...args, ...car.at(await this.#zoneFor(tool)) };
  }

  /** A required argument that nobody gave is left out, so that the call is refused and not guessed. */
  async #serviceArgs({ parameters }: Offered): Promise<Args> {
    const { brief, results } = this.scope;
    const args: Record<string, unknown> = {};
    for (const [name, parameter] of Object.entries(parameters)) {
      const options: Options<unknown> =
        'values' in parameter
          ? parameter.values.map((value) => [value, value])
          : 'range' in parameter
            ? brief.amounts.map(({ value }) => [String(value), value])
            : [...brief.phrases, ...results];
      if (options.length === 0) continue;
      this.pen.write(` ${name}`);
      const value = await this.pen.pick(parameter.optional ? [[SKIP, undefined], ...options] : options);
      if (value !== undefined) args[name] = value;
    }
    return args;
  }

  async #match(tool: Offered | undefined): Promise<Step> {
    const { car, brief, tuning } = this.scope;
    const zones = [...new Set([...brief.zones, 'own', BESIDE])];
    const to = await this.pen.pick(this.#zones(zones));
    const from = await this.pen.pick(this.#zones(zones.filter((zone) => zone !== to)));
    const calls = car.copy(tool ? [tool.name] : tuning.side, to, from);
    const last = (await this.pen.word(['.', ';'], false)) === '.';
    if (!calls?.length) return { thought: 'unable' };
    // What is alike already is not worth a word, unless all is.
    const news = calls.filter((call) =>
      car.effectsOf(call)?.some((effect) => effect.kind === 'signal' && effect.from !== effect.to),
    );
    return {
      thought: 'match',
      wishes: (news.length > 0 ? news : calls.slice(0, 1)).map((call) => ({ call, ground: 'named' })),
      last,
    };
  }
}

export function writeStep(pen: Pen, scope: Scope): Promise<Step> {
  return new StepWriter(pen, scope).write();
}
