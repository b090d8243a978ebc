import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { Document, MAX_YAML_BYTES } from '../../../daemon/core/document.js';
import { decodeText, readBytes } from '../../../daemon/core/files.js';
import { formatProblem, type Problem, quote, throwIfAny } from '../../../daemon/core/problem.js';
import { FrameIndex, formatId } from '../../can/frame.js';
import { MAX_DBC_BYTES, parseDbc } from '../dbc/parse.js';
import type { Dbc, DbcMessage } from '../dbc/types.js';
import { Catalog, type Found } from './catalog.js';
import { requestProblems, restsOf } from './request-check.js';
import { MappedRequestMessage } from './request-message.js';
import { mapSchema, type WrittenMap } from './schema.js';
import { type BuiltSignal, signalOf } from './signal.js';
import { attempt, Spot } from './spot.js';
import type { BusMessage, RequestMessage, VehicleMap } from './types.js';

export const MAP_FILE = 'map.yaml';

/** Where a DBC that is not beside its map is looked for. A maker's DBC often may not be shipped with the map. */
function defaultDbcPath(): string[] {
  return (process.env.CABIND_DBC_PATH ?? '').split(delimiter).filter(Boolean);
}

class MapLoader {
  readonly #problems: Problem[] = [];
  readonly #sources: { file: string; sha256: string }[] = [];
  readonly #dbcs = new Map<string, Dbc>();
  readonly #folders: readonly string[];
  readonly #root: Spot;
  readonly #written: WrittenMap;

  constructor(file: string, dbcPath: readonly string[]) {
    const document = Document.fromText(decodeText(this.#read(file, MAX_YAML_BYTES), file), file);
    this.#folders = [dirname(file), ...dbcPath];
    this.#root = new Spot(document);
    this.#written = document.parse(mapSchema);
  }

  load(): VehicleMap {
    const written = this.#written;
    const root = this.#root;
    const buses = new Map(Object.entries(written.buses).map(([bus, files]) => [bus, this.#messagesOf(bus, files)]));
    if (buses.size === 0) root.at('buses').fail('the map has no bus', 'Add one with its DBC, such as body: car.dbc');
    throwIfAny(this.#problems);

    const catalog = new Catalog(buses, written, root);
    for (const name of Object.keys(written.receive ?? {})) this.#attempt(() => catalog.status(name, root));
    const sent = new Map<string, Found | undefined>();
    for (const [name, entry] of Object.entries(written.send ?? {})) {
      sent.set(
        name,
        this.#attempt(() => catalog.find(name, entry ?? {}, root.at('send', name))),
      );
    }
    const sendable = new Map([...sent].map(([name, found]) => [name, found?.dbc]));
    const built = Object.entries(written.signals ?? {}).flatMap(
      ([name, entry]) => this.#attempt(() => signalOf(name, entry, catalog, sendable, root.at('signals', name))) ?? [],
    );
    const requestMessages = [...sent.values()].flatMap(
      (found) => (found && this.#attempt(() => this.#requestMessage(found, built, catalog))) ?? [],
    );
    const { statusMessages } = catalog;
    this.#checkDistinct(requestMessages, 'send');
    this.#checkDistinct(statusMessages, 'receive');
    const distinct = new Map(this.#problems.map((problem) => [formatProblem(problem), problem]));
    throwIfAny([...distinct.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)));

    const requestOf = ({ write }: BuiltSignal) => requestMessages.find(({ name }) => name === write?.message);
    return {
      name: written.name,
      driverSide: written.driver_side,
      sources: this.#sources,
      signals: new Map(built.map((signal) => [signal.spec.name, { ...signal.spec, request: requestOf(signal) }])),
      requestMessages,
      statusMessages,
      buses: [...buses.keys()],
      feedbackTimeoutMs: written.feedback_timeout_ms,
      warnings: [...this.#dbcs.values()].flatMap(({ warnings }) => warnings),
    };
  }

  #attempt<T>(step: () => T): T | undefined {
    return attempt(this.#problems, step);
  }

  #read(file: string, maxBytes: number): Buffer {
    const bytes = readBytes(file, maxBytes);
    this.#sources.push({ file, sha256: createHash('sha256').update(bytes).digest('hex') });
    return bytes;
  }

  #messagesOf(bus: string, names: string | readonly string[]): DbcMessage[] {
    const load = (name: string): readonly DbcMessage[] => {
      const file = this.#folders.map((folder) => resolve(folder, name)).find(existsSync);
      if (file === undefined) {
        const remedy = 'Put it beside this map, or name its folder in CABIND_DBC_PATH';
        return this.#root.at('buses', bus).fail(`the DBC ${quote(name)} does not exist`, remedy);
      }
      const dbc = this.#dbcs.get(file) ?? parseDbc(this.#read(file, MAX_DBC_BYTES), file);
      this.#dbcs.set(file, dbc);
      return dbc.messages;
    };
    return [names].flat().flatMap((name) => this.#attempt(() => load(name)) ?? []);
  }

  #requestMessage({ message, dbc }: Found, built: readonly BuiltSignal[], catalog: Catalog): RequestMessage {
    const entry = this.#written.send?.[message.name] ?? {};
    const spot = this.#root.at('send', message.name);
    const writings = built.flatMap(({ write }) => (write?.message === message.name ? [write.writing] : []));
    const plan = {
      message,
      cycleMs: entry.cycle_ms,
      pulseMs: entry.pulse_ms,
      padding: entry.padding ?? 0,
      rests: restsOf(entry, dbc, catalog, spot),
      writings: new Map(writings.map((writing) => [writing.signal, writing])),
    };
    this.#problems.push(...requestProblems(plan, dbc, spot));
    return new MappedRequestMessage(plan);
  }

  #checkDistinct(messages: readonly BusMessage[], section: string): void {
    const seen = new FrameIndex<string>();
    for (const message of messages) {
      const earlier = seen.get(message);
      seen.set(message, message.name);
      if (earlier === undefined) continue;
      const problem = `${earlier} and ${message.name} are both ${formatId(message)} on ${message.bus}`;
      this.#problems.push(this.#root.at(section, message.name).problem(problem, 'Use only one of them'));
    }
  }
}

/** Loads `map.yaml` in a folder, and its DBC files. Throws `InputError` with every problem. */
export function loadVehicleMap(folder: string, dbcPath: readonly string[] = defaultDbcPath()): VehicleMap {
  return new MapLoader(/\.ya?ml$/.test(folder) ? folder : join(folder, MAP_FILE), dbcPath).load();
}
