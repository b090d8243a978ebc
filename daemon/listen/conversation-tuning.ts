/** `conversation.yaml`, which explains each key. */
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../core/document.js';
import { type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';

const ms = z.int().min(200).max(30_000);
const echoMs = z.int().min(16).max(1000);
const signal = z.string().min(1).optional();

export const schema = z.strictObject({
  version: z.literal(1),
  spotter: z.boolean(),
  chime: z.boolean(),
  command_within_ms: ms,
  signals: z.strictObject({ talk: signal, mute: signal, call: signal }),
  end_of_speech: z.strictObject({
    finished_ms: ms,
    unsure_ms: ms,
    unfinished_ms: ms,
    unbroken_ms: ms.min(1000),
    longest_ms: ms.max(28_000),
    trailing: z.record(z.string(), z.array(z.string().min(1)).max(200)),
  }),
  echo: z.strictObject({ reference_ms: echoMs, voice_ms: echoMs }),
});

export type ConversationTuning = z.infer<typeof schema> & { readonly document: Document };

export function loadConversationTuning({ conversation }: Pick<Settings, 'conversation'>): ConversationTuning {
  const document = Document.load([...new Set([join(SHIPPED_CONFIG_DIR, 'conversation.yaml'), conversation])]);
  return { ...document.parse(schema), document };
}
