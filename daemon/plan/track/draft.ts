/** Writes the tracker's calls as the prior expects them. Where it is unsure, the model weighs its two likeliest choices. */
import type { Chosen, Question } from '../../../drivers/llm/types.js';
import type { Pen } from '../pen.js';
import type { Resolved } from './evidence.js';
import type { Odds, Prior, ValueOdds } from './prior/prior.js';
import type { Scene } from './prior/scene.js';
import type { Intent, Slot } from './schema.js';
import type { TrackerCall } from './validator.js';
import { nameOf, type Progress } from './writer.js';

/** Written for a slot that stays as it is. */
export const SAME = 'same';
/** No answer of the model counts as surer than this. */
const SUREST = 0.999;

export class Draft {
  readonly #services: Odds<string>;
  /** The service that the user speaks of, once that is settled. */
  #now: string | undefined;
  /** What is expected of the slots of the service in hand. */
  #open = new Map<Slot, ValueOdds>();
  /** The values of the last call, of which the validator may have refused some. */
  #written: { readonly resolved: Resolved; readonly odds: ValueOdds }[] = [];
  /** The prior's log-odds for the first option of the question that is being put. */
  #leaning = 0;

  /** Unless the turn `takesLeave`, nothing is resolved for a service that the user is leaving. */
  constructor(
    private readonly prior: Prior,
    private readonly scene: Scene,
    private readonly turn: Progress,
    takesLeave: boolean,
  ) {
    this.#services = prior.services(scene);
    const [left, next] = [turn.intent, this.#services[0]?.option];
    if (takesLeave && left && next !== undefined && next !== left.service)
      this.#open = new Map([...prior.values(scene, left.service, next)].filter(([slot]) => left.slots.includes(slot)));
  }

  /** The values that may yet be written. */
  get pending(): Resolved[] {
    return this.#changes().flatMap(([, choices]) => choices.flatMap(({ option }) => option ?? []));
  }

  /** Joins the model's answer to the prior's. */
  async weigh(question: Question, choose: (question: Question) => Promise<Chosen>): Promise<Chosen> {
    const chosen = await choose(question);
    const sure = Math.min(SUREST, Math.max(0.5, chosen.probability || 0));
    const own = Math.log(sure / (1 - sure)) * (chosen.index === 0 ? 1 : -1);
    const joint = this.#leaning + this.turn.tuning.prior.model_weight * own;
    return { ...chosen, index: joint >= 0 ? 0 : 1, probability: 1 / (1 + Math.exp(-Math.abs(joint))) };
  }

  async write(pen: Pen): Promise<TrackerCall> {
    const { turn } = this;
    for (const { resolved, odds } of this.#written.splice(0))
      if (turn.isBarred(resolved)) this.#open.set(resolved.slot, odds);
    if (this.#now === undefined && this.#changes().length === 0) {
      const choices = this.#choicesOf(this.#services);
      const [only] = choices;
      if (only === undefined) return { tool: 'done' };
      if (choices.length > 1 || only.option !== turn.intent?.service) return this.#classify(pen, choices);
      this.#enter(only.option);
    }
    const changes = this.#changes();
    if (changes.length === 0) return { tool: 'done' };
    if (turn.offers('history') && this.pending.some(({ raw = '' }) => !turn.evidence.holds(raw))) {
      pen.write('> history');
      return { tool: 'history' };
    }
    const own = changes.filter(([slot]) => turn.intent?.slots.includes(slot));
    if (own.length === 0) return this.#classify(pen, [{ option: this.#now ?? '', probability: 1 }]);
    return this.#resolve(pen, own.slice(0, turn.tuning.limits.slots_per_step), changes.length);
  }

  #enter(service: string): void {
    this.#now = service;
    this.#open = this.prior.values(this.scene, service, service);
  }

  /** The likeliest alone, or with the next if the two are close. */
  #choicesOf<T>(odds: Odds<T>): Odds<T> {
    const [first = 0, second = 0] = odds.map(({ probability }) => probability);
    return odds.slice(0, first >= this.turn.tuning.prior.sure * (first + second) ? 1 : 2);
  }

  #pick<T>(pen: Pen, choices: Odds<T>, textOf: (option: T) => string): Promise<T> {
    this.#leaning = Math.log((choices[0]?.probability ?? 1) / (choices[1]?.probability ?? 1));
    return pen.pick(choices.map(({ option }) => [textOf(option), option]));
  }

  /** The slots that may change, the surest first: of two that claim the same words, the validator keeps the first. */
  #changes(open = this.#open): [Slot, ValueOdds][] {
    const left = (odds: ValueOdds): ValueOdds => odds.filter(({ option }) => !option || !this.turn.isBarred(option));
    const sureness = (odds: ValueOdds): number => odds.find(({ option }) => option)?.probability ?? 0;
    return [...open]
      .map(([slot, odds]): [Slot, ValueOdds] => [slot, this.#choicesOf(left(odds))])
      .filter(([, choices]) => choices.some(({ option }) => option))
      .sort(([, a], [, b]) => sureness(b) - sureness(a));
  }

  /** The intent of a service that has most of the slots that may change, and then most of the user's words. */
  #intentOf(service: string): Intent {
    const open = service === this.#now ? this.#open : this.prior.values(this.scene, service, service);
    const changes = this.#changes(open).map(([slot]) => slot);
    const held = ({ slots }: Intent): number => changes.filter((slot) => slots.includes(slot)).length;
    const said = ({ described }: Intent): number =>
      described.filter((term) => this.scene.user.reading.utterance.find(term).length > 0).length;
    const own = this.turn.intents.filter((one) => one.service === service);
    return own.sort((a, b) => held(b) - held(a) || said(b) - said(a))[0] as Intent;
  }

  async #classify(pen: Pen, services: Odds<string>): Promise<TrackerCall> {
    pen.write('> classify');
    const choices = services.map(({ option, probability }) => ({ option: this.#intentOf(option), probability }));
    const intent = await this.#pick(pen, choices, (one) => nameOf(one, this.turn.intents));
    if (intent.service !== this.#now) this.#enter(intent.service);
    return { tool: 'classify', intent };
  }

  async #resolve(pen: Pen, changes: readonly [Slot, ValueOdds][], all: number): Promise<TrackerCall> {
    for (const [i, [slot, choices]] of changes.entries()) {
      pen.write(`${i === 0 ? '> resolve' : ','} ${slot.label}`);
      const resolved = await this.#pick(pen, choices, (option) => option?.value ?? SAME);
      if (resolved) this.#written.push({ resolved, odds: this.#open.get(slot) ?? [] });
      this.#open.delete(slot);
    }
    const last = this.#now !== undefined && changes.length === all;
    pen.write(last ? '.' : ';');
    return { tool: 'resolve', resolved: this.#written.map(({ resolved }) => resolved), last };
  }
}
