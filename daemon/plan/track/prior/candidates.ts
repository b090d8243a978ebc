/** The values that a slot could take in this turn, each with the words that it rests on. */
import { borrowedFor, DONT_CARE, type Resolved, signsOf, spansOf } from '../evidence.js';
import type { Slot } from '../schema.js';
import { KINDS, type Kind, type TrackerTuning } from '../tuning.js';
import { isWithin, overlap, type Span } from '../utterance.js';
import type { Mention, Reading } from './mentions.js';
import { type Said, type Scene, stepOf } from './scene.js';
import { feature } from './scorer.js';
import { servicesOf } from './services.js';

export interface Candidate {
  readonly resolved: Resolved;
  readonly source: 'user' | 'system' | 'earlier user' | 'earlier system' | 'state' | 'indifference';
  /** The words that it rests on. For a value of the state, those that name its service, if any do. */
  readonly anchor: { readonly said: Said; readonly span: Span } | undefined;
  /** Features of how it was found. */
  readonly marks: number[];
}

/** A mention of one of these is often taken for another. */
const WORDY: readonly Kind[] = ['name', 'city', 'address', 'person', 'category'];
const LEAST_FIT = 0.02;
const MOST_EARLIER = 4;
/** A listed value is looked for only so many exchanges back. */
const LISTED_AGE = 3;
/** The prior has not learnt to find values in this script. */
const HAN = /\p{Script=Han}/u;
const STEPS = [0.02, 0.1, 0.3, 0.6, 0.85, 0.97];

const areAlike = (a: Kind, b: Kind): boolean => a === b || (WORDY.includes(a) && WORDY.includes(b));

function sourceOf({ age, reading }: Said): Candidate['source'] {
  return age === 0 ? reading.speaker : `earlier ${reading.speaker}`;
}

/** The longest runs of words that pass a test, as sure mentions of a kind. */
function parsedIn(
  { utterance }: Reading,
  kind: Kind,
  test: (raw: string) => boolean,
  tuning: TrackerTuning,
): Mention[] {
  const read = spansOf(utterance, tuning).filter((span) => test(utterance.textOf(span)));
  return read
    .filter((span) => !read.some((other) => isWithin(span, other)))
    .map((span) => ({ ...span, kinds: KINDS.map((one) => Number(one === kind)), probability: 1, rival: 0 }));
}

/** What the slot's own parser reads; or what the prior noticed, and what else the user has just said in the form of its kind. */
function mentionsFor({ reading, mentions, age }: Said, slot: Slot, { tuning, intents }: Scene): readonly Mention[] {
  if (slot.parsed) return parsedIn(reading, slot.kind, (raw) => slot.normalise(raw) !== undefined, tuning);
  const form = tuning.forms[slot.kind];
  if (form === undefined || age > 0 || reading.speaker !== 'user') return mentions;
  // A bare number is more often a listed count's.
  if (
    servicesOf(intents)
      .get(slot.service)
      ?.slots.some(({ kind, values }) => kind === slot.kind && values.length > 0)
  )
    return mentions;
  const noticed = mentions.filter(
    ({ probability, from }) => probability > 0.5 && !HAN.test(reading.utterance.tokens[from]?.text ?? ''),
  );
  const formed = parsedIn(reading, slot.kind, (raw) => form.test(raw), tuning).filter(
    (one) => !noticed.some((other) => isWithin(one, other)),
  );
  return [...formed, ...mentions.filter((one) => !formed.some((other) => overlap(one, other)))];
}

function saidIn(said: Said, slot: Slot, scene: Scene): Candidate[] {
  const { tuning } = scene;
  const { utterance } = said.reading;
  const found = (span: Span, value: string, marks: number[]): Candidate => ({
    resolved: { slot, value, raw: utterance.textOf(span), place: { from: span.from, to: span.to, utterance } },
    source: sourceOf(said),
    anchor: { said, span },
    marks,
  });
  if (slot.values.length > 0) {
    const signs = said.age > LISTED_AGE ? [] : signsOf(slot, utterance, tuning);
    const several = new Set(signs.map(({ value }) => value)).size > 1;
    return signs.map((sign) => {
      const around = said.mentions.find((mention) => isWithin(sign, mention));
      return found(sign, sign.value, [
        feature('by', sign.by),
        feature('several', several && !slot.truth),
        feature(
          'peers',
          signs.some(({ from }) => from < sign.from),
          signs.some(({ from }) => from > sign.from),
        ),
        feature('within', stepOf(around?.probability ?? 0, STEPS)),
        feature('usual', slot.usual === undefined, slot.usual === sign.value),
      ]);
    });
  }
  const own = KINDS.indexOf(slot.kind);
  const fitOf = ({ kinds }: Mention): number => kinds[own] as number;
  const mentions = mentionsFor(said, slot, scene);
  return mentions.flatMap((mention) => {
    const { kinds, probability, rival } = mention;
    const likeliest = KINDS[kinds.indexOf(Math.max(...kinds))] as Kind;
    const near = areAlike(likeliest, slot.kind) && probability > (said.age === 0 ? 0.1 : 0.5);
    const fits = fitOf(mention) >= LEAST_FIT * (said.age === 0 ? 1 : 10);
    const isPlace = slot.kind === 'address' && likeliest === 'name';
    const value = fits || (near && (said.age === 0 || isPlace)) ? slot.normalise(utterance.textOf(mention)) : undefined;
    if (value === undefined) return [];
    const peers = mentions.filter((one) => fitOf(one) > 0.3 && !overlap(one, mention));
    return found(mention, value, [
      feature('fit', stepOf(fitOf(mention), STEPS)),
      ...(slot.parsed ? [feature('parsed', Math.min(mention.to - mention.from, 3))] : []),
      feature('mention', stepOf(probability, STEPS)),
      feature('rival', stepOf(probability - rival, [-0.5, -0.1, 0, 0.1, 0.5])),
      feature('seems', likeliest, slot.kind),
      feature(
        'peers',
        peers.some(({ from }) => from < mention.from),
        peers.some(({ from }) => from > mention.from),
      ),
      feature(
        'bettered',
        peers.some((one) => fitOf(one) > fitOf(mention)),
      ),
    ]);
  });
}

function borrowed(slot: Slot, { state, intents, user, system, earlier }: Scene): Candidate[] {
  const recent = [...new Set([system, ...earlier].map(({ service }) => service))].filter((one) => one !== slot.service);
  const into = intents.find(({ service }) => service === slot.service)?.named[0] ?? '';
  return borrowedFor(slot, state).flatMap(([key, resolved]): Candidate[] => {
    const intent = intents.find(({ slots }) => slots.some((one) => one.key === key));
    const from = intent?.slots.find((one) => one.key === key);
    if (!intent || !from || (slot.values.length === 0 && !areAlike(from.kind, slot.kind))) return [];
    if (slot.values.length === 0 && from.kind !== slot.kind && from.kind === 'category') return [];
    const [span] = intent.named.flatMap((term) => user.reading.utterance.find(term));
    const marks = [
      feature('from', from.kind, slot.kind),
      feature('from', from.kind, from.role, slot.kind, slot.role),
      feature('from domain', intent.named[0] ?? '', from.kind, from.role, slot.kind, slot.role),
      feature('domains', intent.named[0] ?? '', into, from.kind, from.role, slot.role),
      feature('from label', from.label, slot.label),
      feature(
        'alike',
        from.named.some((term) => slot.named.includes(term)),
      ),
      feature('recent', Math.min(recent.indexOf(from.service), 2), slot.role),
      feature(
        'has end',
        from.role,
        intent.slots.some((one) => one.kind === from.kind && one.role === 'end' && Object.hasOwn(state, one.key)),
      ),
    ];
    return [{ resolved, source: 'state', anchor: span && { said: user, span }, marks }];
  });
}

export function candidatesFor(slot: Slot, scene: Scene): Candidate[] {
  const { user, system, earlier, state, tuning } = scene;
  const older: Candidate[] = [];
  for (const said of earlier) {
    if (older.length >= MOST_EARLIER) break;
    const rank = feature('rank', Math.min(new Set(older.map(({ anchor }) => anchor?.said)).size, 2));
    for (const one of saidIn(said, slot, scene)) {
      if (older.some(({ resolved, source }) => resolved.value === one.resolved.value && source === one.source))
        continue;
      one.marks.push(rank);
      older.push(one);
    }
  }
  const { utterance } = user.reading;
  const indifferent = tuning.indifference
    .flatMap((words) => utterance.find(words))
    .slice(0, 1)
    .map(
      (span): Candidate => ({
        resolved: { slot, value: DONT_CARE, raw: utterance.textOf(span) },
        source: 'indifference',
        anchor: { said: user, span },
        marks: [feature('shrug', user.reading.word(span.from))],
      }),
    );
  const all = [
    ...saidIn(user, slot, scene),
    ...saidIn(system, slot, scene),
    ...older,
    ...borrowed(slot, scene),
    ...indifferent,
  ];
  const held = state[slot.key]?.toLowerCase();
  // What was said before the value that the slot holds is out of date.
  const heldAge = Math.min(
    ...all.map(({ resolved, anchor, source }) =>
      resolved.value.toLowerCase() === held && source !== 'state' ? (anchor?.said.age ?? 0) : Infinity,
    ),
  );
  for (const { marks, anchor } of all)
    marks.push(feature('held since', heldAge === Infinity ? 2 : Math.sign(heldAge - (anchor?.said.age ?? 0))));
  return all.filter(({ resolved }) => resolved.value.toLowerCase() !== held);
}
