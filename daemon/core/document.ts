import type { z } from 'zod';
import { readText } from './files.js';
import type { Place, Problem } from './problem.js';
import { type Path, validate } from './schema.js';
import { type Located, parseYaml } from './yaml.js';

export const MAX_YAML_BYTES = 1 << 20;

export type ListMerge = 'replace' | 'append';

function overlay(below: Located | undefined, above: Located, lists: ListMerge): Located {
  if (below && !('map' in below) && 'list' in above && lists === 'append') {
    return { ...above, list: [...('list' in below ? below.list : [below]), ...above.list] };
  }
  if (!(below && 'map' in below && 'map' in above)) return above;
  const map = new Map(below.map);
  for (const [key, entry] of above.map) {
    if ('scalar' in entry && entry.scalar === null && map.has(key)) map.delete(key);
    else map.set(key, overlay(map.get(key), entry, lists));
  }
  return { ...above, map };
}

function plain(node: Located): unknown {
  if ('list' in node) return node.list.map(plain);
  if ('map' in node) return Object.fromEntries([...node.map].map(([key, entry]) => [key, plain(entry)]));
  return node.scalar;
}

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** YAML files laid over one another, in which every value knows its file and line. */
export class Document {
  readonly #root: Located;

  private constructor(root: Located) {
    this.#root = root;
  }

  static fromText(text: string, file: string): Document {
    return new Document(parseYaml(text, file));
  }

  /** Later files win. Maps merge key by key, and `null` removes a key. */
  static load(files: readonly string[], lists: ListMerge = 'replace'): Document {
    const layers = files.map((file) => parseYaml(readText(file, MAX_YAML_BYTES), file));
    const empty: Located = { source: {}, map: new Map() };
    return new Document(layers.reduce((below, above) => overlay(below, above, lists), empty));
  }

  /** Where the value at a path was written, or else its nearest ancestor. */
  locate(path: Path): Place {
    let node = this.#root;
    for (const key of path) {
      const child = 'map' in node ? node.map.get(String(key)) : 'list' in node ? node.list[Number(key)] : undefined;
      if (child === undefined) break;
      node = child;
    }
    return { file: node.source.file, line: node.line };
  }

  problem(path: Path, message: string, remedy: string): Problem {
    return { ...this.locate(path), message, remedy };
  }

  /** The content, validated and frozen. Throws every problem at once. */
  parse<T>(schema: z.ZodType<T>): T {
    return freeze(validate(schema, plain(this.#root), (path) => this.locate(path)));
  }
}
