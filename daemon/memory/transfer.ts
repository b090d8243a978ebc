/** The export: all that is stored, as JSON, or sealed with a passphrase for another car. */
import { randomBytes, scrypt } from 'node:crypto';
import { z } from 'zod';
import { calendarTime, epochMsOf } from '../core/clock.js';
import { InputError, type Place } from '../core/problem.js';
import { validate } from '../core/schema.js';
import { KEY_BYTES, seal, unseal } from './cipher.js';
import { byProfile, DAY_MS, KINDS, kindOf, msLeft, type Rules, type Stamped } from './ledger.js';
import { profileNamed } from './memory.js';
import type { StoreAnswer } from './store-link.js';
import { LONGEST_KEY, storedAs } from './values.js';

export const MAX_EXPORT_BYTES = 32 << 20;
const SHORTEST_PASSPHRASE = 8;
const SALT_BYTES = 16;
/** 32 MiB for each guess. Version 1 of the sealed form fixes these. */
const SCRYPT = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 << 20 };

const exportedEntry = z.object({
  key: z.string().min(1).max(LONGEST_KEY),
  value: z.unknown(),
  updated: z.iso.datetime(),
  days_left: z.number().nullable().optional(),
});

const plain = z.object({
  version: z.literal(1),
  profiles: z.array(z.object({ profile: z.string(), entries: z.array(exportedEntry) })),
});

const sealed = z.object({ version: z.literal(1), salt: z.base64(), sealed: z.base64() });

export type Exported = z.infer<typeof plain> & { readonly demonstration_outbox?: readonly object[] };

export function exportOf({ entries, ageMs, outbox = [] }: StoreAnswer, rules: Rules, only?: string): Exported {
  const profiles = [...byProfile(entries)].filter(([profile]) => profile === (only ?? profile));
  return {
    version: 1,
    profiles: profiles.map(([profile, own]) => ({
      profile,
      entries: [...own.values()]
        .sort((a, b) => (a.key < b.key ? -1 : 1))
        .map((entry) => {
          const days = Math.max(0, Math.ceil(msLeft(entry, ageMs, rules) / DAY_MS));
          const { key, value, updatedMs } = entry;
          return { key, value, updated: calendarTime(updatedMs), days_left: Number.isFinite(days) ? days : null };
        }),
    })),
    ...(outbox.length > 0 && { demonstration_outbox: outbox }),
  };
}

function keyOf(passphrase: string, salt: Buffer): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    scrypt(passphrase.normalize('NFKC'), salt, KEY_BYTES, SCRYPT, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

export async function sealExport({ version, profiles }: Exported, passphrase: string): Promise<z.infer<typeof sealed>> {
  if (passphrase.length < SHORTEST_PASSPHRASE)
    throw new InputError({
      message: 'the passphrase is too short',
      remedy: `Give at least ${SHORTEST_PASSPHRASE} characters`,
    });
  const salt = randomBytes(SALT_BYTES);
  const body = seal(await keyOf(passphrase, salt), JSON.stringify({ version, profiles }));
  return { version: 1, salt: salt.toString('base64'), sealed: body.toString('base64') };
}

/** Takes either form, and gives the plain one. */
export async function openExport(data: unknown, passphrase: string | undefined, place: Place = {}): Promise<Exported> {
  if (typeof data !== 'object' || data === null || !('sealed' in data)) return validate(plain, data, () => place);
  const envelope = validate(sealed, data, () => place);
  if (passphrase === undefined)
    throw new InputError({ ...place, message: 'the export is encrypted', remedy: 'Give its passphrase' });
  const key = await keyOf(passphrase, Buffer.from(envelope.salt, 'base64'));
  const text = unseal(key, Buffer.from(envelope.sealed, 'base64'));
  if (text !== undefined) return validate(plain, JSON.parse(text), () => place);
  throw new InputError({
    ...place,
    message: 'the passphrase is wrong, or the export is damaged',
    remedy: 'Check the passphrase, or export again',
  });
}

/** `skipped` counts what is not of a form that this release stores. */
export function entriesOf({ profiles }: Exported): { entries: Stamped[]; skipped: number } {
  const all = profiles.flatMap(({ profile, entries }) => entries.map((entry) => ({ ...entry, profile })));
  const entries = all.flatMap(({ profile, key, value: given, updated }) => {
    const kind = KINDS.find((one) => one === kindOf(key));
    const value = kind && storedAs(kind, given);
    return value === undefined ? [] : { profile: profileNamed(profile), key, value, updatedMs: epochMsOf(updated) };
  });
  return { entries, skipped: all.length - entries.length };
}
