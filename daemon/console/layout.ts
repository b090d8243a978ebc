/** Reads console.yaml and each language's console/words.yaml, and fits them to the daemon's car. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Description } from '../app/api.js';
import { Document } from '../core/document.js';
import { type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';
import { type Lang, SEATS } from '../core/types.js';
import type { Layout, Wording } from './wire.js';

const text = z.string().min(1);
const value = z.union([z.number(), z.boolean(), z.string()]);
const table = z.record(text, text);

export const consoleSchema = z.strictObject({
  version: z.literal(1),
  rows: z.strictObject({ front: text, rear: text }),
  sides: z.strictObject({ driver: table, passenger: table }),
  seat: table,
  body: table,
  gauges: table,
  controls: z.record(
    text,
    z.union([
      z.strictObject({ signal: text, up_to: z.number().positive() }),
      z.strictObject({ signal: text, on: value, off: value }),
      z.strictObject({ signal: text, choices: z.record(text, value) }),
    ]),
  ),
});

export const wordsSchema = z.strictObject({ version: z.literal(1), examples: z.array(text), words: table });

export type ConsoleTuning = z.infer<typeof consoleSchema>;

export function loadConsoleTuning(settings: Pick<Settings, 'console'>): ConsoleTuning {
  return Document.load([join(SHIPPED_CONFIG_DIR, 'console.yaml'), settings.console]).parse(consoleSchema);
}

/** A word that a language lacks is the first language's. */
export function loadWordings({ languages }: Pick<Settings, 'languages'>): Record<Lang, Wording> {
  const wordings: Record<Lang, Wording> = {};
  const filesIn = (folders: readonly string[]): string[] =>
    folders.map((folder) => join(folder, 'console', 'words.yaml')).filter(existsSync);
  for (const [lang, folders] of Object.entries(languages)) {
    const files = filesIn([join(SHIPPED_CONFIG_DIR, 'languages', lang), ...folders]);
    if (files.length === 0) continue;
    const { examples, words } = Document.load(files).parse(wordsSchema);
    wordings[lang] = { examples, words: { ...Object.values(wordings)[0]?.words, ...words } };
  }
  return wordings;
}

export function layoutOf(tuning: ConsoleTuning, { signals, driver_seat, simulated }: Description): Layout {
  const fitted = (entries: [string, string][]): Record<string, string> =>
    Object.fromEntries(entries.filter(([, signal]) => Object.hasOwn(signals, signal)));
  const ofSeats = SEATS.flatMap((seat) => {
    const [row, side] = seat.split('_') as ['front' | 'rear', string];
    const names: Record<string, string> = {
      row: tuning.rows[row],
      ...tuning.sides[driver_seat.endsWith(side) ? 'driver' : 'passenger'],
    };
    return Object.entries(tuning.seat).map(([part, signal]): [string, string] => [
      `${seat}.${part}`,
      signal.replace(/\{(\w+)\}/g, (whole, name) => names[name] ?? whole),
    ]);
  });
  const controls = Object.entries(tuning.controls).filter(([, { signal }]) => Object.hasOwn(signals, signal));
  return {
    parts: fitted([...Object.entries(tuning.body), ...ofSeats]),
    gauges: fitted(Object.entries(tuning.gauges)),
    controls: simulated ? Object.fromEntries(controls) : null,
  };
}
