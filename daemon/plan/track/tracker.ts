/** Dialogue state tracking as in ReacTOD (arXiv 2605.19077): a bounded loop over three tools, behind a validator. */
import type { Chosen, Question } from '../../../drivers/llm/types.js';
import { type LanguageModel, type Opening, Pen, quoted } from '../pen.js';
import { type Belief, beliefAfter, type Exchange, utterancesOf } from './belief.js';
import { Draft } from './draft.js';
import { Evidence, type Resolved } from './evidence.js';
import type { Prior } from './prior/prior.js';
import type { Intent } from './schema.js';
import type { TrackerTuning } from './tuning.js';
import { type Fault, faultsOf, type TrackerCall } from './validator.js';
import { type Progress, writeCall } from './writer.js';

export const TRACK_ADAPTER = 'track';

export interface Tracked {
  readonly belief: Belief;
  /** What this turn upserted. */
  readonly delta: readonly Resolved[];
  readonly faults: readonly Fault[];
  /** Something was refused, and each such slot or call was then given validly. Giving up is no correction. */
  readonly corrected: boolean;
}

export interface TrackerOptions {
  readonly model: Pick<LanguageModel, 'adapters' | 'choose'>;
  /** Without one, the model writes every call by itself. */
  readonly prior?: Prior | undefined;
  readonly tuning: TrackerTuning;
  readonly intents: readonly Intent[];
  /** For ablations. `one_pass` ends a turn at its first error or resolve, and has no history. */
  readonly variant?: 'one_pass' | 'no_validator' | undefined;
}

/** In the place of a model: it favours nothing, so the prior decides alone. */
export const NO_MODEL: TrackerOptions['model'] = {
  adapters: [],
  choose: async () => ({ index: 0, probability: 0.5, tokens: 0 }),
};

class Turn implements Progress {
  intent: Intent | undefined;
  evidence: Evidence;
  readonly intents: readonly Intent[];
  readonly tuning: TrackerTuning;
  readonly made: TrackerCall[] = [];
  readonly delta = new Map<string, Resolved>();
  readonly #draft: Draft | undefined;
  /** The adapter was trained on the prior's questions. */
  readonly #tuned: boolean;
  readonly #faults: Fault[] = [];
  readonly #barred = new Set<string>();

  constructor(
    private readonly options: TrackerOptions,
    private readonly belief: Belief,
    private readonly exchange: Exchange,
  ) {
    const { model, prior, intents, tuning, variant } = options;
    this.intents = intents;
    this.tuning = tuning;
    this.intent = belief.intent;
    this.evidence = new Evidence(utterancesOf(exchange, tuning), belief.state, tuning);
    this.#tuned = prior !== undefined && model.adapters.includes(TRACK_ADAPTER);
    this.#draft =
      prior && new Draft(prior, prior.sceneOf(belief, exchange, intents, tuning), this, variant !== 'one_pass');
  }

  async run(): Promise<Tracked> {
    const { model, tuning, variant } = this.options;
    const ask = (question: Question): Promise<Chosen> => model.choose(question);
    const opening = this.#opening();
    const pieces: string[] = [];
    let madeBefore = 0;
    for (let step = 0; step < tuning.limits.steps; step++) {
      const pen = new Pen((question) => this.#draft?.weigh(question, ask) ?? ask(question), opening, pieces);
      const call = await (this.#draft?.write(pen) ?? writeCall(pen, this));
      const faults = variant === 'no_validator' ? [] : faultsOf(call, this);
      const passed = faults.length === 0;
      if (!passed) madeBefore = this.made.length;
      const observation = passed ? this.#apply(call) : this.#refuse(call, faults);
      if (call.tool === 'done' || (passed && call.tool === 'resolve' && call.last)) break;
      if (variant === 'one_pass' && (!passed || call.tool === 'resolve')) break;
      pieces.push(...pen.written, `${observation && ` = ${observation}`}\n`);
    }
    const mended = ({ slot }: Fault): boolean => (slot ? this.delta.has(slot.key) : this.made.length > madeBefore);
    const corrected = this.#faults.length > 0 && this.#faults.every(mended);
    const delta = [...this.delta.values()];
    const state = { ...this.belief.state, ...Object.fromEntries(delta.map(({ slot, value }) => [slot.key, value])) };
    const belief = beliefAfter(this.belief, this.exchange, state, this.intent, tuning);
    return { belief, delta, faults: this.#faults, corrected };
  }

  offers(tool: TrackerCall['tool']): boolean {
    if (tool === 'history' && (this.belief.history.length === 0 || this.options.variant === 'one_pass')) return false;
    return !this.#barred.has(tool) && (tool !== 'classify' || this.intents.length > 0);
  }

  isBarred({ slot, value }: Resolved): boolean {
    return this.#barred.has(`${slot.key}=${value}`);
  }

  #opening(): Opening {
    const { tuning, intents } = this.options;
    const [system, user] = utterancesOf(this.exchange, tuning);
    const said = `${system.text && `Agent: ${quoted(system.text)}\n`}User: ${quoted(user.text)}\n`;
    const intent = `Intent: ${this.intent?.label ?? 'none'}`;
    if (this.#tuned) return { adapter: TRACK_ADAPTER, prompt: `${intent}\n${said}` };
    const state = Object.entries(this.belief.state).map(([key, value]) => `${key} ${quoted(value)}`);
    const lines = [`State: ${state.join(', ')}`, `Intents: ${intents.map(({ label }) => label).join(', ')}`, intent];
    return { instructions: tuning.instructions, prompt: [...lines, this.#definitions(), said].join('\n') };
  }

  /** The tuned model meets the slots' names in the call, and saves reading them twice. */
  #definitions(): string {
    return this.#tuned
      ? ''
      : (this.intent?.slots.map(({ label, description }) => `${label} (${description})`).join(', ') ?? '');
  }

  #apply(call: TrackerCall): string {
    if (call.tool !== 'done') this.made.push(call);
    this.#barred.delete('resolve');
    if (call.tool === 'resolve') for (const one of call.resolved) this.delta.set(one.slot.key, one);
    if (call.tool === 'history') return this.#history();
    if (call.tool !== 'classify') return '';
    this.intent = call.intent;
    return this.#definitions();
  }

  /** The last few exchanges; or, with a prior, the earlier lines that hold a value in question. */
  #history(): string {
    const { belief, tuning } = this;
    const lines = (exchanges: Belief['history']) => exchanges.flatMap(({ exchange }) => utterancesOf(exchange, tuning));
    const all = this.#draft ? lines(belief.history) : lines(belief.history.slice(-tuning.limits.history_turns));
    const wanted = this.#draft?.pending.map(({ place }) => place?.utterance);
    this.evidence = new Evidence([...all, ...utterancesOf(this.exchange, tuning)], belief.state, tuning);
    const shown = all.filter((one) => one.text !== '' && wanted?.includes(one) !== false);
    return shown.map(({ text }) => quoted(text)).join(' ');
  }

  /** The values of a call that pass are kept, so that only the rest needs correcting. */
  #refuse(call: TrackerCall, faults: readonly Fault[]): string {
    this.#faults.push(...faults);
    if (call.tool !== 'resolve' || this.intent === undefined) this.#barred.add(call.tool);
    else {
      for (const one of call.resolved) {
        if (faults.some(({ slot }) => slot === one.slot)) this.#barred.add(`${one.slot.key}=${one.value}`);
        else this.delta.set(one.slot.key, one);
      }
    }
    return faults
      .map(({ check, slot, message }) => `error ${check}: ${slot ? `${slot.label} ` : ''}${message}`)
      .join(', ');
  }
}

/** Rejects if the model fails. */
export function track(options: TrackerOptions, belief: Belief, exchange: Exchange): Promise<Tracked> {
  return new Turn(options, belief, exchange).run();
}
