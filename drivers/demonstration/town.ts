/** The made-up town's places, people and music, loaded into SQLite and searched there. */
import { join } from 'node:path';
import { z } from 'zod';
import { Document } from '../../daemon/core/document.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import type { Item } from '../../daemon/core/types.js';
import type { Database } from '../sqlite/database.js';

const TOWN_FILE = join(PACKAGE_ROOT, 'config', 'demonstration', 'town.yaml');

const inLanguages = z.record(z.string(), z.string());
const words = z.array(z.string());
const entry = { name: inLanguages, tags: words.default([]) };

export const schema = z.strictObject({
  version: z.literal(1),
  centre: z.tuple([z.number(), z.number()]),
  fillers: words,
  tags: z.record(z.string(), words),
  places: z.array(
    z.strictObject({
      ...entry,
      at: z.tuple([z.number(), z.number()]),
      rating: z.number().optional(),
      price: z.int().optional(),
      menu: inLanguages.optional(),
      bookable: z.boolean().default(false),
    }),
  ),
  contacts: z.array(z.strictObject({ ...entry, number: z.string() })),
  playlist: z.array(z.strictObject({ ...entry, artist: inLanguages })),
});

const KINDS = ['places', 'contacts', 'playlist'] as const;
type Kind = (typeof KINDS)[number];

export const SORTS = ['distance', 'rating', 'price'] as const;

export interface Search {
  readonly query?: string;
  readonly lang?: string;
  readonly sort?: (typeof SORTS)[number];
  readonly latitude?: number;
  readonly longitude?: number;
  readonly only?: 'bookable';
}

const KM_PER_DEGREE = 111.2;
const MOST_FOUND = 9;

/** Lower case, with a space around each word or Han character, so that `instr` finds only whole ones. */
function spaced(text: string): string {
  const plain = text
    .normalize('NFKD')
    .replace(/['’\p{M}]/gu, '')
    .toLowerCase();
  const found = plain.match(/\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\d])+/gu) ?? [];
  return ` ${found.map((word) => word.replace(/(?<=[a-z]{3})s$/, '')).join(' ')} `;
}

/** An entry is found if its terms, with the fillers, account for all that was asked. */
const FIND = `
  SELECT entries.id, data, json_group_array(term) AS matched, max(is_name AND term = :query) AS exact,
    max(is_name AND instr(term, :query)) AS partial,
    sqrt(pow(latitude - :latitude, 2) + pow((longitude - :longitude) * cos(radians(latitude)), 2)) AS degrees
  FROM entries JOIN terms ON terms.entry = entries.id
  WHERE kind = :kind AND (instr(:query, term) OR (is_name AND instr(term, :query)) OR :query = '  ')
    AND (:only IS NULL OR data ->> :only)
  GROUP BY entries.id
  ORDER BY CASE :sort WHEN 'rating' THEN -coalesce(data ->> 'rating', 0) WHEN 'price' THEN coalesce(data ->> 'price', 9) END,
    degrees, entries.id`;

interface Row {
  readonly data: string;
  readonly matched: string;
  readonly exact: number;
  readonly partial: number;
  readonly degrees: number | null;
}

const longestFirst = (terms: readonly string[]): string[] => [...terms].sort((a, b) => b.length - a.length);
const without = (query: string, terms: readonly string[]): string =>
  longestFirst(terms).reduce((rest, term) => rest.replaceAll(term, ' '), query);

export class Town {
  readonly #database: Database;
  readonly #centre: readonly [number, number];
  readonly #fillers: readonly string[];

  constructor(database: Database) {
    const town = Document.load([TOWN_FILE]).parse(schema);
    this.#database = database;
    this.#centre = town.centre;
    this.#fillers = town.fillers.map(spaced);
    database.exec(`CREATE TEMP TABLE entries (id INTEGER PRIMARY KEY, kind, latitude, longitude, data);
      CREATE TEMP TABLE terms (entry, term, is_name)`);
    const addEntry = database.prepare('INSERT INTO entries (kind, latitude, longitude, data) VALUES (?, ?, ?, ?)');
    const addTerm = database.prepare('INSERT INTO terms VALUES (?, ?, ?)');
    database.transaction(() => {
      for (const kind of KINDS) {
        for (const { tags, ...one } of town[kind]) {
          const { at = [null, null], ...data } = { at: undefined, menu: undefined, artist: undefined, ...one };
          const id = addEntry.run(kind, ...at, JSON.stringify(data)).lastInsertRowid;
          const listed = Object.values(data.menu ?? data.artist ?? {}).flatMap((list) => list.split(/[,、]/));
          const terms = [...tags.flatMap((tag) => town.tags[tag] ?? tag), ...listed];
          for (const name of Object.values(data.name)) addTerm.run(id, spaced(name), 1);
          for (const term of terms) addTerm.run(id, spaced(term), 0);
        }
      }
    })();
  }

  find(kind: Kind, { query = '', lang = 'en', sort = 'distance', only, ...from }: Search): Item[] {
    const [latitude, longitude] = [from.latitude ?? this.#centre[0], from.longitude ?? this.#centre[1]];
    const asked = spaced(query);
    const search = (text: string): Row[] => {
      const parameters = { kind, query: text, sort, only: only ?? null, latitude, longitude };
      const rows = this.#database.prepare(FIND).all(parameters) as Row[];
      const explained = ({ matched, partial }: Row): boolean =>
        partial === 1 || without(without(text, JSON.parse(matched)), this.#fillers).trim() === '';
      return rows.some(({ exact }) => exact) ? rows.filter(({ exact }) => exact) : rows.filter(explained);
    };
    const bare = without(asked, this.#fillers);
    let rows = query !== '' && asked.trim() === '' ? [] : search(asked);
    if (rows.length === 0 && bare.trim() !== '') rows = search(bare);
    return rows.slice(0, MOST_FOUND).map(({ data, degrees }) => {
      const fields = Object.entries(JSON.parse(data) as Record<string, Item[string] | Item>).map(([key, value]) => [
        key,
        typeof value === 'object' ? (value[lang] ?? Object.values(value)[0]) : value,
      ]);
      const distance = degrees === null ? [] : [['distance_km', Math.round(degrees * KM_PER_DEGREE * 10) / 10]];
      return Object.fromEntries([...fields, ...distance]);
    });
  }
}
