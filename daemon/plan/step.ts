/** The grammar of one step: a thought, and the action that it leads to. It is made from the tools' schemas and the words said. */
import type { Args, Call } from '../core/types.js';
import type { Askable, Brief, Doable } from './brief.js';
import { BESIDE, type CarView, type Condition } from './car.js';
import type { Errand } from './errand.js';
import { spelt } from './gloss.js';
import type { Likeness } from './likeness.js';
import type { Pen } from './pen.js';
import type { Offered } from './toolbox.js';
import type { PlannerTuning } from './tuning.js';

/** A call, with what gives the planner the right to make it. */
export interface Wish {
  readonly call: Call;
  /** `clause`: the router's own reading of some words. `guess`: no word says what to do. `errand`: `tool` is a flow. */
  readonly ground: 'clause' | 'named' | 'guess' | 'situation' | 'errand';
}

export type Step =
  | { readonly thought: 'if'; readonly condition: Condition; readonly belief: boolean }
  /** `last`: if it works, the plan is done. `settles`: the options that need not be offered again. */
  | {
      readonly thought: 'do' | 'match';
      readonly wishes: readonly Wish[];
      readonly last: boolean;
      readonly settles: readonly string[];
    }
  /** `owing`: a part of the sentence has not been seen to. */
  | { readonly thought: 'ask' | 'unable' | 'nothing'; readonly owing?: boolean };

export interface Scope {
  readonly brief: Brief;
  readonly car: CarView;
  readonly tuning: PlannerTuning;
  /** The results of the sentence's conditions so far. */
  readonly checks: readonly boolean[];
  /** An earlier step was a `do` or a `match`. */
  readonly acted: boolean;
  /** Openings that are done with, or led nowhere: see `openingOf`. */
  readonly barred: ReadonlySet<string>;
  /** Names that services have returned, by how the prompt shows them. They may be passed on as arguments. */
  readonly results: ReadonlyMap<string, string>;
}

type Options<T> = (readonly [string, T])[];

/** Something that a `do` can name. One that is `due` cannot be left out. */
interface Deed {
  readonly due: boolean;
  wishes(): Promise<Wish[]> | Wish[];
}

const MATCH = 'match';
const ERRAND = 'errand';
const SKIP = 'none';
const PLAIN_ACTIONS = ['on', 'off', 'up', 'down', 'max', 'min'];

export const spoken = (name: string): string => name.replaceAll('_', ' ');

/** A step's thought and first choice. */
export function openingOf(pen: Pen): string {
  return pen.written.slice(1, 3).join('').replace(':', '').trim();
}

class StepWriter {
  /** The condition that is next to be checked. */
  readonly #askable: Askable | undefined;
  /** The branch that the checks have opened. */
  readonly #branch: Doable | undefined;

  constructor(
    private readonly pen: Pen,
    private readonly scope: Scope,
  ) {
    const { brief, checks } = scope;
    const failed = checks.includes(false);
    this.#askable = failed ? undefined : brief.conditions[checks.length];
    this.#branch = this.#askable ? undefined : brief.branches[failed ? 'unmet' : 'met'];
  }

  async write(): Promise<Step> {
    const { pen } = this;
    const { brief } = this.scope;
    const branch = this.#branch;
    const doable = this.#open(
      'do',
      [brief.branches.always, ...(branch ? [branch] : [])].flatMap((one) => this.#deedsOf(one)),
    );
    const checkable = this.#open(
      'if',
      (this.#askable?.tools ?? []).filter((tool) => this.#testsOf(tool).length > 0).map((tool) => [spoken(tool), tool]),
    );
    const copyable = branch?.likeness && !this.scope.barred.has(MATCH) ? [branch.likeness] : [];

    pen.write('>');
    const open = Object.entries({ if: checkable, do: doable, match: copyable }).filter(
      ([, options]) => options.length > 0,
    );
    const endings = open.length === 0 && this.scope.acted ? ['nothing'] : ['ask', 'unable', 'nothing'];
    const thought = await pen.word([...open.map(([word]) => word), ...endings] as Step['thought'][]);
    if (thought === 'if') return this.#check(await pen.pick(checkable));
    if (thought === 'do') return this.#do(doable, copyable.length > 0 || this.#askable !== undefined);
    if (thought === 'match') return this.#match(copyable[0] as Likeness);
    return { thought, owing: checkable.length + copyable.length > 0 || doable.some(([, { due }]) => due) };
  }

  #open<T>(thought: string, options: Options<T>): Options<T> {
    return options.filter(([text]) => !this.scope.barred.has(`${thought} ${text}`));
  }

  #zones(zones: readonly string[]): Options<string> {
    return [...new Set(zones)].map((zone) => [spelt(zone, this.scope.tuning), zone]);
  }

  /** `loosely`: the places that were said may belong to another thing. */
  async #zoneFor(tool: string, said: readonly string[], loosely = false): Promise<string | undefined> {
    const { car } = this.scope;
    if (car.read(tool, 'all').length < 2) return undefined;
    const usual = said.length === 0 || loosely ? [car.isPersonal(tool) ? 'own' : 'all'] : [];
    return this.pen.pickIfOpen(this.#zones([...usual, ...said]));
  }

  #testsOf(tool: string): Options<Condition['test']> {
    const { car } = this.scope;
    const { tests = [], amounts = [] } = this.#askable ?? {};
    if (amounts.length === 0)
      return car
        .testsOf(tool)
        .filter((test) => tests.includes(test))
        .map((test) => [test, test]);
    const ways =
      car.read(tool)[0]?.control.spec.domain.type === 'number'
        ? ['above', 'below'].filter((way) => tests.includes(way))
        : [];
    return amounts.flatMap((amount) =>
      ways.map((way) => [`${way} ${amount.value}`, { above: way === 'above', amount }] as const),
    );
  }

  async #check(tool: string): Promise<Step> {
    const { negated = false, zones = [] } = this.#askable ?? {};
    if (negated) this.pen.write(' not');
    const test = await this.pen.pick(this.#testsOf(tool));
    const condition = { tool, test, negated, zone: await this.#zoneFor(tool, zones) };
    return { thought: 'if', condition, belief: (await this.pen.word(['yes', 'no'], false)) === 'yes' };
  }

  #deedsOf(branch: Doable): Options<Deed> {
    const { errand, branches } = this.scope.brief;
    const errands = errand && branch === branches.met ? [errand] : [];
    return [
      ...errands.map((one): [string, Deed] => [ERRAND, { due: true, wishes: () => this.#errand(one) }]),
      ...branch.clauses.map(({ letter, calls }): [string, Deed] => [
        letter,
        { due: true, wishes: () => calls.map((call) => ({ call, ground: 'clause' })) },
      ]),
      ...branch.situations.map((name): [string, Deed] => [name, { due: true, wishes: () => this.#help(name, branch) }]),
      ...(branch.likeness || branch.situations.length > 0 ? [] : branch.tools).map((tool): [string, Deed] => [
        spoken(tool.name),
        {
          due: tool.foundBy === 'group',
          wishes: () => (tool.kind === 'function' ? this.#function(tool, branch) : this.#service(tool, branch)),
        },
      ]),
    ];
  }

  /** `goesOn`: the sentence has more that another step must see to. */
  async #do(options: Options<Deed>, goesOn: boolean): Promise<Step> {
    const wishes: Wish[] = [];
    const settles: string[] = [];
    let left = options;
    for (let count = 1; ; count++) {
      // Among what must all be done, the order says nothing about being right.
      const chosen = await this.pen.pick(
        left.map((option) => [option[0], option]),
        left.some(([, { due }]) => !due),
      );
      const [text, deed] = chosen;
      wishes.push(...(await deed.wishes()));
      if (deed.due) settles.push(`do ${text}`);
      left = left.filter((option) => option !== chosen || (!deed.due && (this.#branch?.zones.length ?? 0) > 1));
      const more = left.length > 0 && count < this.scope.tuning.limits.calls_per_step;
      const owed = left.some(([, { due }]) => due);
      const ends = goesOn || owed ? [';'] : ['.', ';'];
      const next = await this.pen.word(more ? (owed ? [','] : [...ends, ',']) : ends, false);
      if (next !== ',') return { thought: 'do', wishes, last: next === '.', settles };
    }
  }

  /** A situation's calls are for the place that was named; "in front" is the road, and "her" may sit anywhere. With none, only a light or the like that comes on is the speaker's own. */
  #help(situation: string, { zones }: Doable): Wish[] {
    const { car, tuning } = this.scope;
    return Object.entries(tuning.situations[situation] ?? {}).map(([tool, action]) => {
      const zone =
        zones.find((one) => !['own', 'front', BESIDE].includes(one)) ??
        (action === 'on' && car.isPersonal(tool) ? 'own' : 'all');
      return {
        call: { tool, args: { action, ...(car.read(tool, 'all').length > 1 && car.at(zone)) } },
        ground: 'situation',
      };
    });
  }

  async #function(
    { name: tool, modes, actions, foundBy }: Offered,
    { amounts, zones, tools }: Doable,
  ): Promise<Wish[]> {
    const { car } = this.scope;
    const domain = car.read(tool)[0]?.control.spec.domain;
    const plain = (some: readonly string[]): Options<Args> => some.map((action) => [action, { action }]);
    const taken = (options: Options<Args>): Options<Args> => options.filter(([, args]) => car.takes({ tool, args }));
    const numbered = taken(
      (domain?.type === 'number' || domain?.type === 'enum' ? amounts : []).flatMap(
        (amount): Options<Args> => [
          ...(amount.as === 'by' ? [] : [[`to ${amount.value}`, car.argsOf(tool, amount)] as const]),
          ...actions
            .filter((action) => amount.as !== 'to' && (action === 'up' || action === 'down'))
            .map(
              (action) =>
                [
                  `${action === 'up' ? 'plus' : 'minus'} ${amount.value}`,
                  { action, ...car.argsOf(tool, amount) },
                ] as const,
            ),
        ],
      ),
    );
    const worded = taken([
      ...plain(actions),
      ...Object.entries(modes).map(([mode, value]) => [mode, { value }] as const),
    ]);
    // A number that was said is not to be dropped, unless it may be another thing's.
    const said = [...numbered, ...(numbered.length > 0 && tools.length === 1 ? [] : worded)];
    const guesses = taken([
      ...plain(domain?.type === 'boolean' ? ['on', 'off'] : PLAIN_ACTIONS),
      ...(domain?.type === 'enum'
        ? domain.values.map((value) => [`as ${String(value).toLowerCase()}`, { value }] as const)
        : []),
    ]);
    if (said.length + guesses.length === 0) return [];
    const args = await this.pen.pick(said.length > 0 ? said : guesses);
    const zone = await this.#zoneFor(
      tool,
      zones,
      foundBy !== 'group' && tools.filter(({ name }) => car.read(name, 'all').length > 1).length > 1,
    );
    const grounded = (said.length > 0 || foundBy === 'description') && !amounts.some(({ counts }) => counts);
    return [{ call: { tool, args: { ...args, ...car.at(zone) } }, ground: grounded ? 'named' : 'guess' }];
  }

  /** A required argument that nobody gave is left out, so that the call is refused and not guessed. */
  async #service({ name: tool, parameters }: Offered, { amounts }: Doable): Promise<Wish[]> {
    const { brief, results } = this.scope;
    const args: Record<string, unknown> = {};
    for (const [name, parameter] of Object.entries(parameters)) {
      const options: Options<unknown> =
        'values' in parameter
          ? parameter.values.map((value) => [value, value])
          : 'range' in parameter
            ? amounts.map(({ value }) => [String(value), value])
            : [...brief.phrases, ...results];
      if (options.length === 0) continue;
      this.pen.write(` ${name}`);
      const value = await this.pen.pick(parameter.optional ? [[SKIP, undefined], ...options] : options);
      if (value !== undefined) args[name] = value;
    }
    return [{ call: { tool, args }, ground: 'named' }];
  }

  /** The model says which words name the place. A wrong choice finds nothing, and the flow then asks. */
  async #errand({ flows, sought, details, subject }: Errand): Promise<Wish[]> {
    const { phrases } = this.scope.brief;
    const named = subject && (await this.pen.pick<string | undefined>([[SKIP, undefined], ...phrases], false));
    const place = { ...sought, ...(subject && named && { [subject]: named }) };
    return flows.map((tool, i) => ({ call: { tool, args: { ...(i === 0 && place), ...details } }, ground: ERRAND }));
  }

  #match({ to, from, plain }: Likeness): Step {
    const { car, tuning } = this.scope;
    const offered = (this.#branch?.tools ?? []).map(({ name }) => name);
    const named = offered.filter((name) => car.read(name, 'all').length > 1);
    const tools = offered.length > 0 ? named : tuning.side;
    const copies = to.map((zone) => car.copy(tools, zone, from));
    const calls = copies.flatMap((some) => some ?? []);
    if (calls.length === 0 || copies.includes(undefined)) return { thought: 'unable' };
    const things = offered.length > 0 ? named.map(spoken) : ['side'];
    this.pen.write(` ${[things.join(', '), ...[...to, from].map((zone) => spelt(zone, tuning))].join(' ')}`);
    // What is alike already is not worth a word, unless all is.
    const news = calls.filter((call) =>
      car.effectsOf(call)?.some((effect) => effect.kind === 'signal' && effect.from !== effect.to),
    );
    // "My seat" names its heating as well as where it stands.
    const vague = named.length > 2 && !named.every((tool) => tuning.side.includes(tool));
    const ground = plain && !vague ? 'named' : 'guess';
    const wishes = (news.length > 0 ? news : calls.slice(0, 1)).map((call): Wish => ({ call, ground }));
    return { thought: 'match', wishes, last: !this.#hasDue(), settles: [MATCH] };
  }

  #hasDue(): boolean {
    return this.#branch !== undefined && this.#open('do', this.#deedsOf(this.#branch)).length > 0;
  }
}

export function writeStep(pen: Pen, scope: Scope): Promise<Step> {
  return new StepWriter(pen, scope).write();
}
