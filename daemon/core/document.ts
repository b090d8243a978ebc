import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit as walk,
  type Document as Yaml,
} from 'yaml';
import type { z } from 'zod';
import { readText } from './files.js';
import { InputError, messageOf, type Place, type Problem } from './problem.js';
import { type Path, validate } from './schema.js';

export const MAX_YAML_BYTES = 1 << 20;
const MAX_DEPTH = 32;
const MAX_VALUES = 200_000;

/** A YAML value that remembers where it was written. */
type Located = Place & ({ map: Map<string, Located> } | { list: Located[] } | { scalar: unknown });

/** One pass for all aliases: `Alias.resolve` walks the whole document for each. */
function aliasTargets(yaml: Yaml): Map<Alias, Node | undefined> {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  walk(yaml, {
    Node(_key, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return targets;
}

function locateNodes(yaml: Yaml, file: string, lines: LineCounter): Located {
  let values = 0;
  let targets: Map<Alias, Node | undefined> | undefined;
  const lineOf = (node: unknown): number => lines.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  const visit = (written: unknown, line: number, depth: number): Located => {
    if (depth > MAX_DEPTH || ++values > MAX_VALUES) {
      const message = `nested deeper than ${MAX_DEPTH} levels, or more than ${MAX_VALUES} values`;
      throw new InputError({ file, line, message, remedy: 'Flatten it, and check its aliases' });
    }
    if (isAlias(written)) targets ??= aliasTargets(yaml);
    const node = isAlias(written) ? targets?.get(written) : written;
    if (node === undefined) throw new InputError({ file, line, message: 'unknown alias', remedy: 'Define its anchor' });
    if (isSeq(node)) return { file, line, list: node.items.map((item) => visit(item, lineOf(item), depth + 1)) };
    if (!isMap(node)) return { file, line, scalar: isScalar(node) ? node.value : null };
    const map = new Map<string, Located>();
    for (const { key, value } of node.items) {
      const entry = visit(value, lineOf(key), depth + 1);
      if (String(key) !== '<<' || !('map' in entry)) map.set(String(key), entry);
      else for (const [name, inherited] of entry.map) if (!map.has(name)) map.set(name, inherited);
    }
    return { file, line, map };
  };
  return yaml.contents === null ? { file, line: 1, map: new Map() } : visit(yaml.contents, 1, 0);
}

function parseYaml(text: string, file: string): Located {
  const lineCounter = new LineCounter();
  let yaml: Yaml;
  try {
    yaml = parseDocument(text, { lineCounter, prettyErrors: false });
  } catch (error) {
    throw new InputError({ file, message: messageOf(error), remedy: 'Correct the YAML' });
  }
  // Later errors are mostly echoes of the first.
  const [error] = yaml.errors;
  if (error === undefined) return locateNodes(yaml, file, lineCounter);
  const { line } = lineCounter.linePos(error.pos[0]);
  throw new InputError({ file, line, message: error.message, remedy: 'Correct the YAML' });
}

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
    return new Document(layers.reduce<Located>((below, above) => overlay(below, above, lists), { map: new Map() }));
  }

  /** Where the value at a path was written, or else its nearest ancestor. */
  locate(path: Path): Place {
    let node = this.#root;
    for (const key of path) {
      const child = 'map' in node ? node.map.get(String(key)) : 'list' in node ? node.list[Number(key)] : undefined;
      if (child === undefined) break;
      node = child;
    }
    return { file: node.file, line: node.line };
  }

  problem(path: Path, message: string, remedy: string): Problem {
    return { ...this.locate(path), message, remedy };
  }

  /** The content, validated and frozen. Throws every problem at once. */
  parse<T>(schema: z.ZodType<T>): T {
    return freeze(validate(schema, plain(this.#root), (path) => this.locate(path)));
  }
}
