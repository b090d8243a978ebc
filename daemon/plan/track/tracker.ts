/** Dialogue state tracking as in ReacTOD (arXiv 2605.19077): a bounded loop over three tools, behind a validator. */
import { type LanguageModel, type Opening, Pen, quoted } from '../pen.js';
import { Evidence, firstWords, type Resolved, type State } from './evidence.js';
import type { Intent, Slot } from './schema.js';
import type { TrackerTuning } from './tuning.js';
import { type Fault, faultOfValue, faultsOf, type Situation, type TrackerCall } from './validator.js';

export const TRACK_ADAPTER = 'track';

export interface Exchange {
  readonly system: string;
  readonly user: string;
}

/** What the tracker carries from turn to turn. */
export interface Belief {
  readonly state: State;
  readonly intent: Intent | undefined;
  readonly history: readonly Exchange[];
}

export interface Tracked {
  readonly belief: Belief;
  /** What this turn upserted. */
  readonly delta: readonly Resolved[];
  readonly faults: readonly Fault[];
  /** A call was refused, and the turn's last one passed. */
  readonly corrected: boolean;
}

export interface TrackerOptions {
  readonly model: Pick<LanguageModel, 'adapters' | 'choose'>;
  readonly tuning: TrackerTuning;
  readonly intents: readonly Intent[];
  /** For ablations. `one_pass` ends a turn at its first error or resolve, and has no history. */
  readonly variant?: 'one_pass' | 'no_validator' | undefined;
}

export const NO_BELIEF: Belief = { state: {}, intent: undefined, history: [] };

/** The words of some exchanges, as the model is shown them. */
export function textsOf(exchanges: readonly Exchange[], { limits }: TrackerTuning): string[] {
  return exchanges.flatMap(({ system, user }) => [system, user].map((text) => firstWords(text, limits.turn_words)));
}

class Turn implements Situation {
  intent: Intent | undefined;
  evidence: Evidence;
  readonly made: TrackerCall[] = [];
  readonly #tuned: boolean;
  readonly #delta = new Map<string, Resolved>();
  readonly #faults: Fault[] = [];
  /** What the validator has refused is not offered again. */
  readonly #barred = new Set<string>();

  constructor(
    private readonly options: TrackerOptions,
    private readonly belief: Belief,
    private readonly exchange: Exchange,
  ) {
    this.intent = belief.intent;
    this.evidence = new Evidence(textsOf([exchange], options.tuning), belief.state, options.tuning);
    this.#tuned = options.model.adapters.includes(TRACK_ADAPTER);
  }

  async run(): Promise<Tracked> {
    const { model, tuning, variant } = this.options;
    const opening = this.#opening();
    const pieces: string[] = [];
    let passed = false;
    for (let step = 0; step < tuning.limits.steps; step++) {
      const pen = new Pen((question) => model.choose(question), opening, pieces);
      const call = await this.#write(pen);
      const faults = variant === 'no_validator' ? [] : faultsOf(call, this);
      passed = faults.length === 0;
      const observation = passed ? this.#apply(call) : this.#refuse(call, faults);
      if (call.tool === 'done' || (passed && call.tool === 'resolve' && call.last)) break;
      if (variant === 'one_pass' && (!passed || call.tool === 'resolve')) break;
      pieces.push(...pen.written, `${observation && ` = ${observation}`}\n`);
    }
    const delta = [...this.#delta.values()];
    const state = { ...this.belief.state, ...Object.fromEntries(delta.map(({ slot, value }) => [slot.key, value])) };
    const history = [...this.belief.history, this.exchange].slice(-tuning.limits.history_turns);
    const corrected = passed && this.#faults.length > 0;
    return { belief: { state, intent: this.intent, history }, delta, faults: this.#faults, corrected };
  }

  #opening(): Opening {
    const { tuning, intents } = this.options;
    const [system = '', user = ''] = textsOf([this.exchange], tuning);
    const said = `${system && `Agent: ${quoted(system)}\n`}User: ${quoted(user)}\n`;
    const intent = `Intent: ${this.intent?.label ?? 'none'}`;
    if (this.#tuned) return { adapter: TRACK_ADAPTER, prompt: `${intent}\n${said}` };
    const state = Object.entries(this.belief.state).map(([key, value]) => `${key} ${quoted(value)}`);
    const lines = [`State: ${state.join(', ')}`, `Intents: ${intents.map(({ label }) => label).join(', ')}`, intent];
    return { instructions: tuning.instructions, prompt: [...lines, this.#definitions(), said].join('\n') };
  }

  /** The tuned model meets the slots' names in the grammar, and saves reading them twice. */
  #definitions(): string {
    return this.#tuned
      ? ''
      : (this.intent?.slots.map(({ label, description }) => `${label} (${description})`).join(', ') ?? '');
  }

  #valuesFor(slot: Slot): [string, Resolved][] {
    return [...this.evidence.optionsFor(slot)].filter(([, { value }]) => !this.#barred.has(`${slot.key}=${value}`));
  }

  async #write(pen: Pen): Promise<TrackerCall> {
    const { intents, tuning, variant } = this.options;
    const known = this.intent ?? intents[0];
    let slots = (known?.slots ?? [])
      .map((slot) => ({ slot, values: this.#valuesFor(slot) }))
      .filter(({ values }) => values.length > 0);
    const offered = {
      classify: intents.length > 0,
      resolve: slots.length > 0,
      history: this.belief.history.length > 0 && variant !== 'one_pass',
      done: true,
    };
    pen.write('>');
    const tool = await pen.word(
      (Object.keys(offered) as TrackerCall['tool'][]).filter((one) => offered[one] && !this.#barred.has(one)),
    );
    if (tool === 'classify') {
      const twins = (label: string): boolean => intents.filter((one) => one.label === label).length > 1;
      return {
        tool,
        intent: await pen.pick(
          intents.map((one) => [twins(one.label) ? `${one.label} ${one.service}` : one.label, one]),
        ),
      };
    }
    if (tool !== 'resolve') return { tool };
    const resolved: Resolved[] = [];
    for (;;) {
      const chosen = await pen.pick(slots.map((one) => [one.slot.label, one]));
      resolved.push(await pen.pick(chosen.values));
      slots = slots.filter((one) => one !== chosen);
      const more = slots.length > 0 && resolved.length < tuning.limits.slots_per_step;
      const next = await pen.word(more ? ['.', ',', ';'] : ['.', ';']);
      if (next !== ',') return { tool, resolved, last: next === '.' };
    }
  }

  #apply(call: TrackerCall): string {
    const { tuning } = this.options;
    this.made.push(call);
    this.#barred.delete('resolve');
    if (call.tool === 'resolve') for (const one of call.resolved) this.#delta.set(one.slot.key, one);
    if (call.tool === 'classify') {
      this.intent = call.intent;
      return this.#definitions();
    }
    if (call.tool !== 'history') return '';
    this.evidence = new Evidence(textsOf([...this.belief.history, this.exchange], tuning), this.belief.state, tuning);
    return textsOf(this.belief.history, tuning).filter(Boolean).map(quoted).join(' ');
  }

  /** The values of a call that pass are kept, so that only the rest needs correcting. */
  #refuse(call: TrackerCall, faults: readonly Fault[]): string {
    this.#faults.push(...faults);
    if (call.tool !== 'resolve' || this.intent === undefined) this.#barred.add(call.tool);
    else {
      for (const one of call.resolved) {
        if (faultOfValue(one, this)) this.#barred.add(`${one.slot.key}=${one.value}`);
        else this.#delta.set(one.slot.key, one);
      }
    }
    return faults.map(({ check, slot, message }) => `error ${check}: ${slot ? `${slot} ` : ''}${message}`).join(', ');
  }
}

/** Rejects if the model fails. */
export function track(options: TrackerOptions, belief: Belief, exchange: Exchange): Promise<Tracked> {
  return new Turn(options, belief, exchange).run();
}
