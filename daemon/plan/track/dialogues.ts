/** Reads dialogues, one a line, in the forms of MultiWOZ and Schema-Guided Dialogue. Gold states may be absent. */
import { z } from 'zod';
import { parseJsonLine } from '../../../drivers/formats/json-line.js';
import { readLines } from '../../../drivers/formats/lines.js';
import { InputError, quote, suggest } from '../../core/problem.js';
import type { Intent } from './schema.js';

const MOST_CHARS = 1 << 20;

const frame = z.object({
  slot_values: z.record(z.string(), z.array(z.string())).default({}),
});
const dialogueSchema = z.object({
  dialogue_id: z.union([z.string(), z.number()]),
  services: z.array(z.string()).optional(),
  turns: z
    .array(
      z.object({
        system: z
          .string()
          .nullish()
          .transform((text) => text ?? ''),
        user: z.string(),
        // Only the benchmark and the recipes read these, so another form is passed over.
        system_acts: z
          .array(z.tuple([z.string(), z.string(), z.string(), z.array(z.string())]))
          .optional()
          .catch(undefined),
        state: z.record(z.string(), z.string()).nullish().catch(undefined),
        frames: z.record(z.string(), frame).nullish().catch(undefined),
      }),
    )
    .max(500),
});

export interface Dialogue extends z.infer<typeof dialogueSchema> {
  /** Those of its `services`, or all if it names none. */
  readonly intents: readonly Intent[];
}

export async function* readDialogues(file: string, all: readonly Intent[]): AsyncGenerator<Dialogue> {
  const services = all.map(({ service }) => service);
  for await (const lines of readLines(file, MOST_CHARS)) {
    for (const { text, ...place } of lines) {
      const dialogue = parseJsonLine(dialogueSchema, text, place);
      const stranger = dialogue.services?.find((service) => !services.includes(service));
      if (stranger !== undefined)
        throw new InputError({
          ...place,
          message: `the schema has no service ${quote(stranger)}`,
          remedy: suggest(stranger, services),
        });
      yield {
        ...dialogue,
        intents: all.filter(({ service }) => !dialogue.services?.length || dialogue.services.includes(service)),
      };
    }
  }
}
