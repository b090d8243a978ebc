/** A persona's `pairs.yaml`: what its adapter was trained on. */
import { z } from 'zod';
import { personaDocument, personaFolders } from '../core/personas.js';
import type { Settings } from '../core/settings.js';
import type { Lang } from '../core/types.js';

const text = z.string().min(1).max(300);

export const pairsSchema = z.record(z.string(), z.record(z.string(), z.array(z.array(text).min(2).max(3))));

export interface Pair {
  readonly lang: Lang;
  readonly topic: string;
  readonly heard: string;
  readonly good: string;
  readonly bad: string | undefined;
}

export function loadPairs(settings: Settings, persona: string): Pair[] {
  const written = personaDocument(personaFolders(settings).get(persona) ?? [], 'pairs.yaml')?.parse(pairsSchema);
  return Object.entries(written ?? {}).flatMap(([lang, topics]) =>
    Object.entries(topics).flatMap(([topic, pairs]) =>
      pairs.map(([heard = '', good = '', bad]) => ({ lang, topic, heard, good, bad })),
    ),
  );
}
