/** Turns the labels of the tuning dialogues into the choices that the prior is fitted on. */
import { goldOf, isAmong } from '../../../bench/track/gold.js';
import { type Belief, beliefAfter, NO_BELIEF, utterancesOf } from '../../../daemon/plan/track/belief.js';
import type { Dialogue } from '../../../daemon/plan/track/dialogues.js';
import { spansOf } from '../../../daemon/plan/track/evidence.js';
import { kindOptions, Reading } from '../../../daemon/plan/track/prior/mentions.js';
import type { Prior } from '../../../daemon/plan/track/prior/prior.js';
import type { Scene } from '../../../daemon/plan/track/prior/scene.js';
import { serviceOptions } from '../../../daemon/plan/track/prior/services.js';
import { ValueOptions } from '../../../daemon/plan/track/prior/values.js';
import { labelOf, meaningOf, type Slot } from '../../../daemon/plan/track/schema.js';
import { KINDS, type Kind, type TrackerTuning } from '../../../daemon/plan/track/tuning.js';
import { isWithin, overlap, plainOf } from '../../../daemon/plan/track/utterance.js';
import { type Choice, choiceOf } from './fitting.js';

/** Of the spans that share no word with a value, so many are kept. */
const PLAIN_SHARE = 0.3;
/** In so many of SGD's turns, these go unnamed. */
const UNNAMED = { services: 0.25, slots: 0.7 };

const slotsOf = ({ intents }: Dialogue): Map<string, Slot> =>
  new Map(intents.flatMap(({ slots }) => slots.map((slot) => [slot.key, slot])));

/** The kinds of the free values that some dialogues' labels hold, by their plain form. */
export function kindsIn(dialogues: readonly Dialogue[], tuning: TrackerTuning): Map<string, Set<Kind>> {
  const kinds = new Map<string, Set<Kind>>();
  for (const dialogue of dialogues) {
    const slots = slotsOf(dialogue);
    const note = (key: string, values: readonly string[]): void => {
      const slot = slots.get(key);
      if (slot?.values.length) return;
      // MultiWOZ's taxis go to named places. A slot that only a result has is in no intent.
      const kind = key.startsWith('taxi-de')
        ? 'name'
        : (slot ?? meaningOf(labelOf(key.replace(/.*\./, '')), '', tuning)).kind;
      for (const value of values.map(plainOf))
        if (value !== 'dontcare') kinds.set(value, (kinds.get(value) ?? new Set<Kind>()).add(kind));
    };
    for (const turn of dialogue.turns) {
      for (const [key, values] of Object.entries(goldOf(turn))) note(key, values);
      for (const [service, , slot, values] of turn.system_acts ?? [])
        if (slot !== 'intent')
          note(
            `${service}.${slot}`,
            values.filter((value) => !/^\d\d?$/.test(value)),
          );
    }
  }
  return kinds;
}

export function mentionChoices(
  dialogue: Dialogue,
  kinds: ReadonlyMap<string, ReadonlySet<Kind>>,
  tuning: TrackerTuning,
  random: () => number,
): Choice[] {
  const time = [...slotsOf(dialogue).values()].find(({ kind }) => kind === 'time');
  let before: Reading | undefined;
  return dialogue.turns.flatMap((turn) =>
    utterancesOf(turn, tuning).flatMap((utterance, side) => {
      const reading = new Reading(utterance, side === 0 ? 'system' : 'user');
      const spans = spansOf(utterance, tuning).map((span) => {
        const raw = utterance.textOf(span);
        const isClock = turn.state && /\d(:\d\d| ?[ap]m)$/.test(raw) && time?.normalise(raw);
        return { ...span, kinds: isClock ? new Set(['time']) : kinds.get(plainOf(raw)) };
      });
      const values = spans.filter((span) => span.kinds);
      const choices = spans.flatMap((span) => {
        const near = values.filter((value) => overlap(value, span));
        if (near.length === 0 && random() > PLAIN_SHARE) return [];
        const inner = near.some((value) => isWithin(span, value));
        const right = KINDS.map((kind) => !inner && span.kinds?.has(kind) === true);
        // Only a leading article makes the shorter value as good as the longer.
        const bare =
          span.kinds &&
          near.every(
            ({ from, to }) =>
              to === span.to && (from >= span.from || tuning.articles.includes(utterance.tokens[from]?.plain ?? '')),
          );
        const labels = bare && turn.state ? KINDS.map((kind) => span.kinds?.has(kind) === true) : right;
        return choiceOf(kindOptions(reading, span, before), [...labels, !labels.includes(true)]);
      });
      before = reading;
      return choices;
    }),
  );
}

/** The service that each turn ends in. SGD says so; in MultiWOZ it is the one whose slots change, or that is named before they do. */
export function goldServices(dialogue: Dialogue, tuning: TrackerTuning): (string | undefined)[] {
  const { turns, intents } = dialogue;
  const changed = turns.map(({ state }, at) =>
    Object.entries(state ?? {}).flatMap(([key, value]) =>
      turns[at - 1]?.state?.[key] === value ? [] : key.replace(/-.*/, ''),
    ),
  );
  let now: string | undefined;
  return turns.map((turn, at) => {
    const isNamed = (service: string | undefined): boolean =>
      utterancesOf(turn, tuning)[1].find(service ?? '').length > 0;
    const own = turn.frames ? Object.keys(turn.frames) : (changed[at] ?? []);
    const next = changed.slice(at + 1).find((some) => some.length > 0) ?? [];
    const others = own.filter((one) => one !== now);
    // A label that comes late is no change of subject.
    const isLate = !turn.frames && now !== undefined && own.includes(now) && next.includes(now);
    const coming = next.find((one) => now === undefined || (one !== now && isNamed(one) && !others.includes(one)));
    const other = others.find((one) => next.includes(one)) ?? others.find(isNamed) ?? others[0];
    now = (isLate ? undefined : other) ?? coming ?? now;
    return intents.some(({ service }) => service === now) ? now : undefined;
  });
}

/** Where no option is right, the slot is best left as it is. */
export function valueChoices(scene: Scene, service: string, now: string, gold: Record<string, string[]>): Choice[] {
  return [...new ValueOptions(scene, service, now).bySlot()].flatMap(([{ key }, options]) => {
    const right = options.map(({ candidate }) => isAmong(candidate?.resolved.value ?? scene.state[key], gold[key]));
    if (!right.includes(true)) right[0] = true;
    return right.includes(false) ? choiceOf(options, right) : [];
  });
}

/**
 * The choices of service and of values. Each turn starts from the labels of the one before; or from `beliefs`, which a
 * tracker had after each turn, so that the prior also learns to mend mistakes.
 */
export function turnChoices(
  dialogue: Dialogue,
  prior: Prior,
  tuning: TrackerTuning,
  random: () => number,
  beliefs?: readonly Belief[],
): Choice[] {
  const { turns, intents } = dialogue;
  const services = goldServices(dialogue, tuning);
  const choices: Choice[] = [];
  let belief = NO_BELIEF;
  for (const [at, turn] of turns.entries()) {
    const [now, gold] = [services[at], goldOf(turn)];
    const draw = turn.frames ? random() : 1;
    const unnamed = draw < UNNAMED.services ? 'services' : draw < UNNAMED.slots ? 'slots' : undefined;
    const scene = { ...prior.sceneOf(belief, turn, intents, tuning), unnamed } as const;
    const options = serviceOptions(scene);
    if (now !== undefined && options.size > 1)
      choices.push(
        choiceOf(
          [...options.values()],
          [...options.keys()].map((one) => one === now),
        ),
      );
    for (const service of new Set([belief.intent?.service, now])) {
      if (service === undefined || now === undefined) continue;
      // SGD has no frame for a service that is left as it was.
      const known = turn.frames && !turn.frames[service] ? Object.assign({}, ...turns.slice(0, at).map(goldOf)) : gold;
      choices.push(...valueChoices(scene, service, now, known));
    }
    const kept = Object.entries(gold).map(([key, values]) => [
      key,
      isAmong(belief.state[key], values) ? belief.state[key] : values[0],
    ]);
    const state = { ...(turn.frames && belief.state), ...Object.fromEntries(kept) };
    belief =
      beliefs?.[at] ??
      beliefAfter(
        belief,
        turn,
        state,
        intents.find(({ service }) => service === now),
        tuning,
      );
  }
  return choices;
}
