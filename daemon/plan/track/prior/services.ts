/** The features by which the prior tells which service the user is now speaking of. */
import { signsOf } from '../evidence.js';
import type { Intent, Slot } from '../schema.js';
import { KINDS } from '../tuning.js';
import type { Said, Scene } from './scene.js';
import { cross, type Features, feature } from './scorer.js';

interface Service {
  readonly slots: readonly Slot[];
  readonly vocabulary: Record<'name' | 'purpose' | 'slots', string[]>;
  readonly terms: ReadonlySet<string>;
}

function describe(intents: readonly Intent[]): Service {
  const slots = [...new Set(intents.flatMap((intent) => intent.slots))];
  const values = slots.flatMap(({ values, truth, kind }) => (truth || kind === 'count' ? [] : values));
  const vocabulary = {
    name: [...new Set(intents.flatMap(({ named }) => named))],
    purpose: [...new Set(intents.flatMap(({ described }) => described))],
    slots: [...new Set([...slots.flatMap(({ named }) => named), ...values])],
  };
  return { slots, vocabulary, terms: new Set(Object.values(vocabulary).flat()) };
}

const described = new WeakMap<readonly Intent[], Map<string, Service>>();

export function servicesOf(intents: readonly Intent[]): ReadonlyMap<string, Service> {
  const of = (name: string): Service => describe(intents.filter(({ service }) => service === name));
  const services =
    described.get(intents) ??
    new Map([...new Set(intents.map(({ service }) => service))].map((name) => [name, of(name)]));
  described.set(intents, services);
  return services;
}

export function serviceOptions({
  user,
  system,
  earlier,
  state,
  intents,
  tuning,
  unnamed,
}: Scene): Map<string, Features> {
  const services = servicesOf(intents);
  const current = services.get(system.service ?? '');
  const kinds = user.mentions.flatMap((one) => KINDS.filter((_, i) => (one.kinds[i] as number) > 0.5));
  // The words of a name often say what it names: a lodge, a church.
  const named = user.mentions.flatMap(({ from, to, probability }) =>
    probability > 0.5 ? user.reading.utterance.tokens.slice(from, to).map(({ plain }) => feature('named', plain)) : [],
  );
  const options = new Map<string, Features>();
  for (const [service, { slots, vocabulary }] of services) {
    const stays = service === system.service;
    const visited = earlier.some((one) => one.service === service);
    const standing = feature('standing', system.service === undefined, stays, visited && !stays);
    const filled = slots.filter(({ key }) => Object.hasOwn(state, key)).length;
    const signs = [feature('filled', Math.min(filled, 6))];
    for (const [part, terms] of Object.entries(vocabulary)) {
      for (const { reading } of [user, system] as Said[]) {
        const said = terms.filter((term) => reading.utterance.find(term).length > 0);
        signs.push(feature('says', part, reading.speaker, Math.min(said.length, 3)));
        const own = said.filter((term) => stays || !current?.terms.has(term));
        signs.push(feature('says only', part, reading.speaker, Math.min(own.length, 2)));
        if (part !== 'name' || reading.speaker !== 'user') continue;
        for (const span of said.flatMap((term) => reading.utterance.find(term)))
          signs.push(...reading.around(span).slice(0, 4));
      }
    }
    signs.push(
      ...kinds.map((kind) =>
        feature(
          'takes',
          slots.some((slot) => slot.kind === kind),
        ),
      ),
    );
    const listed = slots.filter(({ truth, kind }) => !truth && kind === 'category');
    const lists = listed.some((slot) => signsOf(slot, user.reading.utterance, tuning).length > 0);
    signs.push(feature('lists', lists, kinds.includes('name')));
    const domain = unnamed === 'services' ? [] : [feature('domain', vocabulary.name[0] ?? '')];
    const wide = [standing, ...domain, ...signs];
    cross(wide, [standing], signs);
    cross(wide, domain, [standing, feature('after', current?.vocabulary.name[0] ?? '')]);
    cross(wide, domain, [...user.reading.bag, ...user.reading.pairs, ...kinds.map((kind) => feature(kind))]);
    cross(
      wide,
      domain.map((one) => feature('system', one)),
      system.reading.bag,
    );
    cross(wide, domain, named);
    if (stays) {
      cross(wide, [feature('stays')], [...user.reading.bag, ...user.reading.pairs]);
      cross(wide, [feature('stays after')], [...system.reading.bag, ...system.reading.pairs]);
    }
    options.set(service, { wide, deep: [standing, ...signs] });
  }
  return options;
}
