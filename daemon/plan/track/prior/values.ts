/**
 * The features by which the prior weighs a slot's candidates against leaving it as it is. Most describe the slot by its
 * kind, its role and the words of its schema, so that they hold for a service that it was never fitted on.
 */
import type { Slot } from '../schema.js';
import type { Span } from '../utterance.js';
import { type Candidate, candidatesFor } from './candidates.js';
import { type Said, type Scene, stepOf } from './scene.js';
import { both, cross, type Features, feature } from './scorer.js';
import { servicesOf } from './services.js';

export interface ValueOption extends Features {
  /** Undefined for leaving the slot as it is. */
  readonly candidate: Candidate | undefined;
}

const CLAUSE = 6;
const FAR = 99;
const DISTANCES = [1, 2, 3, 5, 9, FAR];
/** How many tokens back a negation reaches. */
const NEGATION_REACH = 6;

function placesOf(terms: readonly string[], { reading }: Said): Span[] {
  const places: Span[] = [];
  for (const term of terms) for (const span of reading.utterance.find(term)) places.push(span);
  return places;
}

/** How many tokens lie between a span and the nearest of some others. A word that follows is the nearer. */
function gapTo(span: Span, others: readonly Span[]): number {
  const gaps = others.map(({ from, to }) => (from >= span.to ? from - span.to : Math.max(0, span.from - to + 0.5)));
  return Math.min(FAR, ...gaps);
}

/** The slots of one service in one scene. */
export class ValueOptions {
  readonly #slots: readonly Slot[];
  readonly #candidates: Map<Slot, Candidate[]>;
  readonly #phase: string;
  readonly #question: number[];

  /** `now` is the service that the user is speaking of: this one, or the one that follows it. */
  constructor(
    private readonly scene: Scene,
    private readonly service: string,
    private readonly now: string,
  ) {
    const { intents, system, earlier } = scene;
    this.#slots = servicesOf(intents).get(service)?.slots ?? [];
    this.#candidates = new Map(this.#slots.map((slot) => [slot, candidatesFor(slot, scene)]));
    const returns = earlier.some((one) => one.service === service);
    this.#phase = service !== now ? 'leaves' : service === system.service ? 'stays' : returns ? 'returns' : 'enters';
    const { tokens } = system.reading.utterance;
    const last = tokens.at(-1)?.sentence;
    this.#question = [
      ...new Set(tokens.flatMap(({ sentence }, i) => (sentence === last ? system.reading.word(i) : []))),
    ];
  }

  /** The first option of each leaves it as it is. A slot with no candidate is left out. */
  bySlot(): Map<Slot, ValueOption[]> {
    const options = new Map<Slot, ValueOption[]>();
    for (const [slot, candidates] of this.#candidates) {
      if (candidates.length === 0) continue;
      const standing = this.#standingOf(slot);
      const same = { candidate: undefined, wide: [], deep: [] };
      options.set(slot, [same, ...candidates.map((one) => this.#optionOf(one, standing))]);
    }
    return options;
  }

  /** The slots that the same words could fill. */
  #rivalsOf(slot: Slot): Slot[] {
    return this.#slots.filter((one) => one !== slot && one.kind === slot.kind && one.truth === slot.truth);
  }

  #standingOf(slot: Slot): number[] {
    const { state, user, system } = this.scene;
    const rivals = this.#rivalsOf(slot);
    const isFilled = ({ key }: Slot): boolean => Object.hasOwn(state, key);
    const spoken = [user, system].flatMap((said) => {
      const own = (one: Slot, other: readonly Slot[]): number =>
        placesOf(
          [...one.named, ...one.described].filter((term) => !other.some(({ named }) => named.includes(term))),
          said,
        ).length;
      const { speaker } = said.reading;
      return [
        feature('names', speaker, placesOf(slot.named, said).length > 0, placesOf(slot.described, said).length > 0),
        feature(
          'singles out',
          speaker,
          own(slot, rivals) > 0,
          rivals.some((one) => own(one, [slot]) > 0),
        ),
      ];
    });
    const known = system.mentions.filter(({ probability }) => probability > 0.5);
    const { utterance } = system.reading;
    const held = this.#slots.filter(
      ({ key }) => state[key] !== undefined && utterance.find(state[key] as string).length > 0,
    );
    return [
      feature('phase', this.#phase),
      feature('filled', isFilled(slot), state[slot.key] === 'dontcare'),
      feature('use', slot.use, isFilled(slot)),
      feature(
        'rivals',
        rivals.some(isFilled),
        rivals.some((one) => !isFilled(one)),
        isFilled(slot),
      ),
      feature(
        'missing',
        Math.min(2, this.#slots.filter((one) => one.use.includes('required') && !isFilled(one)).length),
      ),
      feature('asks', utterance.text.includes('?'), Math.min(known.length, 3)),
      feature('repeats', Math.min(held.length, 3), held.includes(slot)),
      feature(
        'user asks',
        user.reading.utterance.text.includes('?'),
        user.mentions.some(({ probability }) => probability > 0.5),
      ),
      ...spoken,
    ];
  }

  /** How the words round a candidate bear on its slot. */
  #setting({ anchor, resolved: { slot, value } }: Candidate): number[] {
    if (anchor === undefined) return [];
    const { said, span } = anchor;
    const { tokens } = said.reading.utterance;
    const sentence = tokens[span.from]?.sentence;
    const gapOf = (one: Slot, other: Slot): number =>
      gapTo(
        span,
        placesOf(
          [...one.named, ...one.described].filter((term) => !other.named.includes(term)),
          said,
        ),
      );
    const rivals = this.#rivalsOf(slot);
    const nearer = rivals.map((rival) => Math.sign(gapOf(rival, slot) - gapOf(slot, rival)));
    const negated = tokens
      .slice(Math.max(0, span.from - NEGATION_REACH), span.to + 3)
      .some((token) => token.sentence === sentence && this.scene.tuning.negations.includes(token.plain));
    const isQuestion = tokens.findLast((token) => token.sentence === sentence)?.text === '?';
    const [before, after] = [
      placesOf(slot.named, said).filter(({ from }) => from < span.from),
      placesOf(slot.named, said).filter(({ from }) => from >= span.from),
    ];
    return [
      feature('named before', stepOf(gapTo(span, before), DISTANCES)),
      feature('named after', stepOf(gapTo(span, after), DISTANCES)),
      feature('described', stepOf(gapTo(span, placesOf(slot.described, said)), DISTANCES)),
      feature('nearer', Math.min(2, ...nearer)),
      feature('negated', negated, slot.truth ? value : ''),
      feature('question', isQuestion, slot.truth),
      ...[...new Set([this.service, this.now])].map((service) => {
        const places = placesOf(servicesOf(this.scene.intents).get(service)?.vocabulary.name ?? [], said);
        const beside = places.some(({ from }) => tokens[from]?.sentence === sentence);
        return feature(
          'service named',
          service === this.now,
          this.#phase === 'leaves',
          beside,
          places.some(({ from }) => from < span.from),
        );
      }),
      feature('sentence', Math.min(sentence ?? 0, 1), sentence === tokens.at(-1)?.sentence, this.#phase === 'leaves'),
      feature('age', Math.min(said.age, 5), said.service === this.service),
    ];
  }

  /** The few words before a candidate in its sentence, and the few after. */
  #clauseOf({ anchor }: Candidate): number[] {
    if (anchor === undefined) return [];
    const { said, span } = anchor;
    const { tokens } = said.reading.utterance;
    return tokens.flatMap(({ sentence }, i) => {
      const near = i >= span.from - CLAUSE && i < span.to + CLAUSE && (i < span.from || i >= span.to);
      return near && sentence === tokens[span.from]?.sentence
        ? feature('clause', i < span.from, said.reading.word(i))
        : [];
    });
  }

  #optionOf(candidate: Candidate, standing: readonly number[]): ValueOption {
    const { user, system, state, intents, unnamed } = this.scene;
    const { resolved, source, anchor, marks } = candidate;
    const { slot, value } = resolved;
    const isSame = (other: string | undefined): boolean => other?.toLowerCase() === value.toLowerCase();
    const all = this.#candidates.get(slot) ?? [];
    const from = (wanted: Candidate['source'], same: boolean): boolean =>
      all.some((one) => one !== candidate && one.source === wanted && isSame(one.resolved.value) === same);
    const held = state[slot.key]?.toLowerCase() ?? '\0';
    const facts = [
      ...marks,
      ...standing,
      ...this.#setting(candidate),
      feature(
        'taken',
        this.#slots.some((one) => one !== slot && !one.truth && isSame(state[one.key])),
      ),
      feature('part of held', held.includes(value.toLowerCase()), value.toLowerCase().includes(held)),
      feature('user too', from('user', true), from('user', false)),
      feature('system too', from('system', true), from('system', false)),
      feature('before too', from('state', true), from('earlier system', true), from('earlier user', true)),
    ];
    const form = slot.truth ? `truth ${value}` : slot.values.length > 0 && slot.kind !== 'count' ? 'listed' : slot.kind;
    const origin = feature('source', source);
    const [sort, role] = [feature('sort', form), feature('role', form, slot.role)];
    const use = feature('use', slot.use, slot.values.length > 0, Object.hasOwn(state, slot.key));
    const key = unnamed ? [] : [feature('key', slot.key, slot.truth ? value : '')];
    const name = intents.find((one) => one.service === slot.service)?.named[0] ?? '';
    const domain = unnamed === 'services' ? [] : [feature('in', form, slot.role, name)];
    const here = (...some: number[]): number[] => some.map((one) => both(origin, one));
    const terms = [...slot.named, ...slot.described]
      .slice(0, 5)
      .map((term) => feature('term', term, slot.truth ? value : ''));
    const around = anchor?.said.reading.around(anchor.span) ?? [];
    const within =
      anchor && source !== 'state'
        ? [feature('says', anchor.said.reading.word(anchor.span.from), anchor.span.to - anchor.span.from)]
        : [];
    const wide = [
      origin,
      ...facts,
      feature('value', slot.label, value.toLowerCase()),
      feature('value', value.toLowerCase()),
    ];
    const names = [sort, role, ...(slot.parsed ? [feature('parsed')] : []), ...key, ...domain, ...terms];
    cross(wide, [origin], [...names, ...facts, ...around]);
    cross(wide, here(sort, use, ...key), facts);
    cross(wide, source === 'state' || source === 'indifference' ? here(...names) : names, [...around, ...within]);
    // What the user says decides whether another's words are taken; what the system asks, whose the user's words are.
    const taking = [feature('taking', source), feature('taking', source.endsWith('system'), use)];
    cross(wide, source === 'user' ? [role, ...key] : [...taking, ...here(role, ...key)], user.reading.bag);
    if (source.endsWith('system')) cross(wide, taking.slice(1), user.reading.pairs);
    if (source === 'user' || source === 'indifference') cross(wide, here(role, ...key), this.#clauseOf(candidate));
    const asked = here(0, role, ...key).map((one) => feature('asked', one));
    cross(wide, asked, source === 'system' ? system.reading.bag : this.#question);
    const opening = [feature('opens', user.reading.word(0)), feature('system opens', system.reading.word(0))];
    const deep = [origin, sort, role, ...domain, ...facts, ...around.slice(0, 2), ...opening];
    if (source !== 'user') deep.push(...user.reading.bag);
    return { candidate, wide, deep };
  }
}
