/** Guesses from their names which signals of a DBC are which VSS signals. */
import { z } from 'zod';
import { Document } from '../../../daemon/core/document.js';
import type { Dbc, DbcMessage, DbcSignal } from '../dbc/types.js';
import { Catalog } from './catalog.js';
import { mapSchema, signalSchema, type WrittenRead, type WrittenSignal } from './schema.js';
import { signalOf } from './signal.js';
import { attempt, Spot } from './spot.js';

const pattern = z.string().transform((source) => new RegExp(source));

export const hintsSchema = z.strictObject({
  version: z.literal(1),
  request: pattern,
  never: pattern,
  invalid: pattern,
  protection: pattern,
  zones: z.array(z.strictObject({ row: z.string(), side: z.string(), match: pattern })),
  signals: z.array(
    z.strictObject({
      name: z.string(),
      sensor: z.boolean().default(false),
      entry: signalSchema,
      min_bits: z.int().default(1),
      codes: z.record(z.string(), pattern).optional(),
      match: z.array(pattern),
      except: pattern.optional(),
    }),
  ),
});

export type Hints = z.infer<typeof hintsSchema>;
type Hint = Hints['signals'][number];

export interface Candidate {
  readonly message: DbcMessage;
  readonly signal: DbcSignal;
  readonly reference: string;
}

export interface Guess {
  readonly name: string;
  readonly entry: WrittenSignal;
  /** The best candidate that loads as it is, with its `read` entry. */
  readonly read: (Candidate & { readonly entry: string | WrittenRead }) | undefined;
  readonly otherReads: readonly Candidate[];
  readonly writes: readonly Candidate[];
}

export function loadHints(file: string): Hints {
  return Document.load([file]).parse(hintsSchema);
}

/** `PT_VehicleAvgSpeed2` becomes `pt vehicle avg speed 2`. */
export function wordsOfName(name: string): string {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).join(' ').toLowerCase();
}

function readEntry({ signal, reference }: Candidate, hint: Hint, hints: Hints): string | WrittenRead | undefined {
  const named = (shape: RegExp): string[] =>
    [...new Set(signal.choices.values())].filter((name) => shape.test(wordsOfName(name)));
  if (hint.codes) {
    const rows = Object.entries(hint.codes).map(([value, shape]) => [value, named(shape)] as const);
    // A table that names only some of the values is that of something else, such as a clutch's state.
    const complete = rows.every(([, codes]) => codes.length > 0);
    return complete ? { signal: reference, table: Object.fromEntries(rows) } : undefined;
  }
  // In anything longer than a bit, which codes mean "on" is a person's call.
  if (hint.entry.type === 'boolean' && signal.length > 1) return undefined;
  const invalid = named(hints.invalid);
  return invalid.length > 0 ? { signal: reference, invalid } : reference;
}

export function guessSignals(dbc: Dbc, hints: Hints): Guess[] {
  const spot = new Spot(Document.fromText('', dbc.file));
  const blank = mapSchema.parse({ version: 1, name: 'draft', driver_side: 'left', buses: {} });
  const catalog = new Catalog(new Map([['main', dbc.messages]]), blank, spot);
  const all = dbc.messages.flatMap((message) =>
    message.signals.map((signal) => {
      const words = wordsOfName(signal.name);
      const asks = hints.request.test(words) || hints.request.test(wordsOfName(message.name));
      return { message, signal, reference: `${message.name}.${signal.name}`, words, asks };
    }),
  );

  const guess = (hint: Hint, name: string, zone: RegExp | undefined): Guess => {
    const fitting = hint.match.flatMap((shape) => all.filter(({ words }) => shape.test(words)));
    const candidates = [...new Set(fitting)].filter(
      ({ words, signal }) =>
        signal.length >= hint.min_bits &&
        !hints.never.test(words) &&
        !hint.except?.test(words) &&
        zone?.test(words) !== false,
    );
    const reads = candidates.filter(({ asks }) => hint.sensor || !asks);
    const [read] = reads.flatMap((candidate) => {
      const entry = readEntry(candidate, hint, hints);
      const loads =
        entry && attempt([], () => signalOf(name, { ...hint.entry, read: entry }, catalog, new Map(), spot));
      return entry && loads ? [{ ...candidate, entry }] : [];
    });
    return {
      name,
      entry: hint.entry,
      read,
      otherReads: reads.filter(({ signal }) => signal !== read?.signal),
      writes: candidates.filter((candidate) => !reads.includes(candidate)),
    };
  };
  return hints.signals.flatMap((hint) =>
    hint.name.includes('{row}')
      ? hints.zones.map(({ row, side, match }) =>
          guess(hint, hint.name.replace('{row}', row).replace('{side}', side), match),
        )
      : [guess(hint, hint.name, undefined)],
  );
}
