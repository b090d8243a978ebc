/** What can be tracked: intents and their slots, here read from a schema in the form of Schema-Guided Dialogue. */
import { z } from 'zod';
import { readText } from '../../core/files.js';
import { InputError, messageOf } from '../../core/problem.js';
import { validate } from '../../core/schema.js';
import { type Kind, listedIn, type TrackerTuning } from './tuning.js';

interface Meaning {
  /** Its name to the model, within its intent. */
  readonly label: string;
  readonly description: string;
  readonly kind: Kind;
  /** Which end of a trip or a stay it is, if either. */
  readonly role: string;
  /** Words that speak of it: those of its name, and those that only its description has. */
  readonly named: readonly string[];
  readonly described: readonly string[];
}

export interface Slot extends Meaning {
  /** Its name in the state. */
  readonly key: string;
  readonly service: string;
  /** Its values are yes and no. */
  readonly truth: boolean;
  /** `normalise` takes nothing but real values, so it finds them too. */
  readonly parsed?: boolean;
  /** Which of these it is: `required` by an intent, `offered` by a search, `booked` by a transaction. */
  readonly use: string;
  /** Its default value. */
  readonly usual?: string | undefined;
  /** Empty if it takes any words that were said. */
  readonly values: readonly string[];
  /** The normal form of such words; undefined if they cannot be a value. */
  normalise(raw: string): string | undefined;
}

/** A schema's intents that have the same slots are one to the tracker. */
export interface Intent {
  readonly label: string;
  readonly service: string;
  /** Words that speak of it, and of its service. */
  readonly named: readonly string[];
  readonly described: readonly string[];
  readonly slots: readonly Slot[];
}

const MOST_BYTES = 1 << 23;
const name = z.string().min(1).max(200);
/** Only its beginning is read. */
const description = z
  .string()
  .default('')
  .transform((text) => text.slice(0, 400));
const serviceSchema = z.object({
  service_name: name,
  description,
  slots: z
    .array(
      z.object({
        name,
        description,
        is_categorical: z.boolean().default(false),
        possible_values: z
          .array(z.union([z.string(), z.number(), z.boolean()]).transform(String))
          .max(500)
          .default([]),
      }),
    )
    .max(200),
  intents: z
    .array(
      z.object({
        name,
        description,
        is_transactional: z.boolean().default(false),
        required_slots: z.array(name).default([]),
        optional_slots: z
          .union([
            z
              .array(name)
              .transform((names): Record<string, unknown> => Object.fromEntries(names.map((one) => [one, null]))),
            z.record(name, z.unknown()),
          ])
          .default({}),
        result_slots: z.array(name).default([]),
      }),
    )
    .max(100)
    .default([]),
});

type Service = z.infer<typeof serviceSchema>;

export function labelOf(name: string): string {
  return name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()
    .toLowerCase();
}

/** The words of a text that tell it from others, each without a plural's ending. */
function termsOf(text: string, { edge_words, cue_stops }: TrackerTuning): string[] {
  const words = labelOf(text).split(' ');
  const telling = words.filter((word) => word.length > 1 && !edge_words.has(word) && !cue_stops.has(word));
  return [...new Set(telling.map((word) => word.replace(/(?<=..[^su])s$/, '')))];
}

/** What a slot's name and description say of it. `others` is what the rest of its service is described with. */
export function meaningOf(
  label: string,
  description: string,
  tuning: TrackerTuning,
  service = '',
  others = '',
): Meaning {
  const withCues = (terms: string[]): string[] => terms.flatMap((term) => [term, ...listedIn(tuning.cues, term)]);
  const shared = termsOf(`${service} ${others}`, tuning);
  const own = termsOf(label, tuning).filter((term) => !termsOf(service, tuning).includes(term));
  const described = termsOf(description, tuning).filter((term) => !shared.includes(term));
  const rule = tuning.kinds.find(
    (one) => one.slot?.test(label) !== false && one.description?.test(description) !== false,
  );
  const kind = rule?.kind ?? 'name';
  const role = Object.entries(tuning.roles).find(([, words]) => words.test(label))?.[0] ?? '';
  const named = [...new Set([...withCues(own), ...listedIn(tuning.cues, `${role} ${kind}`)])];
  return {
    label,
    description,
    kind,
    role,
    named,
    described: withCues(described).filter((term) => !named.includes(term)),
  };
}

/** MultiWOZ writes its values in lower case, and its times with two digits by the 24-hour clock. */
function asMultiwoz(raw: string): string {
  const [, hour, minute = '00', half] = /^(\d\d?)(?:[:.](\d\d))? ?(?:([ap])\.?m\.?)?$/i.exec(raw) ?? [];
  if (hour === undefined || (half === undefined && !/[:.]/.test(raw))) return raw.toLowerCase().replace(/'s\b/g, 's');
  const byHalf = half !== undefined && Number(hour) <= 12;
  return `${String(byHalf ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour).padStart(2, '0')}:${minute}`;
}

function slotOf(service: Service, written: Service['slots'][number], tuning: TrackerTuning): Slot {
  const { service_name, intents } = service;
  const { name } = written;
  // MultiWOZ names its slots in full.
  const full = name.startsWith(`${service_name}-`);
  const label = labelOf(full ? name.slice(service_name.length) : name);
  const type = tuning.types.find(({ slot }) => slot.test(label))?.value;
  const values = written.is_categorical ? written.possible_values : [];
  const others = service.slots.filter((one) => one !== written).map(({ description }) => description);
  const meaning = meaningOf(label, written.description, tuning, service_name, others.join(' '));
  const takes = (intent: Service['intents'][number]): boolean =>
    intent.required_slots.includes(name) || Object.hasOwn(intent.optional_slots, name);
  const required = intents.some(({ required_slots }) => required_slots.includes(name));
  const offered = intents.some((one) => !one.is_transactional && one.result_slots.includes(name) && !takes(one));
  const needed = intents.some((one) => one.is_transactional && takes(one));
  return {
    ...meaning,
    ...(values.length > 0 && { kind: values.every((value) => /^\d\d?$/.test(value)) ? 'count' : 'category' }),
    key: full ? name : `${service_name}.${name}`,
    service: service_name,
    values,
    truth: values.length > 0 && values.every((value) => tuning.truths.includes(value.toLowerCase())),
    use: [required && 'required', offered && 'offered', needed && 'booked'].filter(Boolean).join(' '),
    usual: values.find((value) => intents.some(({ optional_slots }) => optional_slots[name] === value)),
    normalise(raw) {
      if (type?.test(raw) === false) return undefined;
      return full ? asMultiwoz(raw) : raw;
    },
  };
}

/** An intent also has those of its results that another one needs: "that one is fine" chooses a restaurant before any booking. */
function intentsOf(written: Service, tuning: TrackerTuning): Intent[] {
  const { service_name: service, intents } = written;
  const slots = new Map(written.slots.map((slot) => [slot.name, slotOf(written, slot, tuning)]));
  const needed = intents.flatMap(({ required_slots }) => required_slots);
  const bySlots = new Map<string, { names: string[]; slots: Slot[] }>();
  for (const { name, required_slots, optional_slots, result_slots } of intents) {
    const own = [
      ...required_slots,
      ...Object.keys(optional_slots),
      ...result_slots.filter((slot) => needed.includes(slot)),
    ];
    const its = [...slots].filter(([slot]) => own.includes(slot)).map(([, slot]) => slot);
    const id = its.map(({ key }) => key).join();
    bySlots.set(id, { names: [...(bySlots.get(id)?.names ?? []), name], slots: its });
  }
  const groups = bySlots.size > 0 ? [...bySlots.values()] : [{ names: [], slots: [...slots.values()] }];
  return groups.map((group) => ({
    label: labelOf(groups.length > 1 ? (group.names[0] ?? '') : service.replace(/_\d+$/, '')),
    service,
    named: termsOf(service, tuning).flatMap((term) => [term, ...listedIn(tuning.cues, term)]),
    described: termsOf(
      [
        written.description,
        ...intents.filter(({ name }) => group.names.includes(name)).map((one) => `${one.name} ${one.description}`),
      ].join(' '),
      tuning,
    ),
    slots: group.slots,
  }));
}

export function loadIntents(file: string, tuning: TrackerTuning): Intent[] {
  const text = readText(file, MOST_BYTES);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new InputError({ file, message: `not JSON: ${messageOf(error)}`, remedy: 'Give a JSON list of services' });
  }
  const services = validate(z.array(serviceSchema).min(1).max(200), Array.isArray(json) ? json : [json], () => ({
    file,
  }));
  return services.flatMap((service) => intentsOf(service, tuning));
}
