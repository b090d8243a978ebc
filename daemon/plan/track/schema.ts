/** What can be tracked: intents and their slots, here read from a schema in the form of Schema-Guided Dialogue. */
import { z } from 'zod';
import { readText } from '../../core/files.js';
import { InputError, messageOf } from '../../core/problem.js';
import { validate } from '../../core/schema.js';
import type { TrackerTuning } from './tuning.js';

export interface Slot {
  /** Its name in the state. */
  readonly key: string;
  /** Its name to the model, within its intent. */
  readonly label: string;
  readonly description: string;
  /** Empty if it takes any words that were said. */
  readonly values: readonly string[];
  /** The normal form of such words; undefined if they cannot be a value. */
  normalise(raw: string): string | undefined;
}

export interface Intent {
  readonly label: string;
  readonly service: string;
  /** The schema's intents that it stands for. Those with the same slots are one to the tracker. */
  readonly names: readonly string[];
  readonly slots: readonly Slot[];
}

const MOST_BYTES = 1 << 23;
const name = z.string().min(1).max(200);
const serviceSchema = z.object({
  service_name: name,
  slots: z
    .array(
      z.object({
        name,
        description: z.string().default(''),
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
        required_slots: z.array(name).default([]),
        optional_slots: z.union([z.array(name), z.record(name, z.unknown()).transform(Object.keys)]).default([]),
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

function slotOf(service: string, written: Service['slots'][number], tuning: TrackerTuning): Slot {
  // MultiWOZ names its slots in full, and writes its values in lower case and its times with two digits.
  const full = written.name.startsWith(`${service}-`);
  const label = labelOf(full ? written.name.slice(service.length) : written.name);
  const type = tuning.types.find(({ slot }) => slot.test(label))?.value;
  return {
    key: full ? written.name : `${service}.${written.name}`,
    label,
    description: written.description,
    values: written.is_categorical ? written.possible_values : [],
    normalise(raw) {
      if (type?.test(raw) === false) return undefined;
      return full
        ? raw
            .toLowerCase()
            .replace(/ ?'s\b/g, 's')
            .replace(/^(\d:\d\d)$/, '0$1')
        : raw;
    },
  };
}

/** An intent also has those of its results that another one needs: "that one is fine" chooses a restaurant before any booking. */
function intentsOf({ service_name: service, slots, intents }: Service, tuning: TrackerTuning): Intent[] {
  const needed = intents.flatMap(({ required_slots }) => required_slots);
  const bySlots = new Map<string, { names: string[]; slots: Service['slots'] }>();
  for (const { name, required_slots, optional_slots, result_slots } of intents) {
    const own = [...required_slots, ...optional_slots, ...result_slots.filter((slot) => needed.includes(slot))];
    const its = slots.filter((slot) => own.includes(slot.name));
    const id = its.map((slot) => slot.name).join();
    bySlots.set(id, { names: [...(bySlots.get(id)?.names ?? []), name], slots: its });
  }
  const groups = bySlots.size > 0 ? [...bySlots.values()] : [{ names: [], slots }];
  return groups.map((group) => ({
    label: labelOf(groups.length > 1 ? (group.names[0] ?? '') : service.replace(/_\d+$/, '')),
    service,
    names: group.names,
    slots: group.slots.map((slot) => slotOf(service, slot, tuning)),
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
