/** Resolves the names in a map against the car's DBC files. */
import { quote, suggest } from '../../../daemon/core/problem.js';
import { isFrameLength } from '../../can/frame.js';
import type { DbcMessage } from '../dbc/types.js';
import { fieldOf } from './lookup.js';
import { protectionOf } from './protection.js';
import type { WrittenMap, WrittenReceived, WrittenSent } from './schema.js';
import type { Spot } from './spot.js';
import type { BusMessage, Source, StatusMessage } from './types.js';

const DEFAULT_PERIOD_MS = 100;

export interface Found {
  readonly message: BusMessage;
  readonly dbc: DbcMessage;
}

type OpenSource = Source & { readonly invalid: Set<number> };
type OpenStatus = {
  readonly dbc: DbcMessage;
  readonly message: Omit<StatusMessage, 'sources'> & { readonly sources: OpenSource[] };
};

export function splitName(reference: string, spot: Spot): [message: string, signal: string] {
  const [message, signal, ...rest] = reference.split('.');
  if (!message || !signal || rest.length > 0) {
    spot.fail(`${quote(reference)} names no DBC signal`, 'Write it as Message.Signal');
  }
  return [message, signal];
}

export class Catalog {
  readonly #buses: ReadonlyMap<string, readonly DbcMessage[]>;
  readonly #written: WrittenMap;
  readonly #root: Spot;
  readonly #status = new Map<string, OpenStatus>();

  constructor(buses: ReadonlyMap<string, readonly DbcMessage[]>, written: WrittenMap, root: Spot) {
    this.#buses = buses;
    this.#written = written;
    this.#root = root;
  }

  /** Those that some signal reads or copies from. */
  get statusMessages(): StatusMessage[] {
    return [...this.#status.values()].map(({ message }) => message).filter(({ sources }) => sources.length > 0);
  }

  /** `name` is the map's name for the message, which is the DBC's unless the entry gives `message`. */
  find(name: string, entry: WrittenReceived | WrittenSent, spot: Spot): Found {
    const wanted = entry.message ?? name;
    if (entry.bus !== undefined && !this.#buses.has(entry.bus)) {
      spot.at('bus').fail(`unknown bus ${quote(entry.bus)}`, suggest(entry.bus, this.#buses.keys()));
    }
    const all = [...this.#buses]
      .filter(([bus]) => bus === (entry.bus ?? bus))
      .flatMap(([bus, messages]) => messages.map((dbc) => ({ bus, dbc })));
    const [match, other] = all.filter(({ dbc }) => dbc.name === wanted);
    if (!match) {
      const known = all.map(({ dbc }) => dbc.name);
      return spot.fail(`the DBC has no message ${quote(wanted)}`, suggest(wanted, known));
    }
    const { bus, dbc } = match;
    if (other?.bus === bus) spot.fail(`bus ${bus} has two messages named ${wanted}`, 'Rename one in the DBC');
    if (other) spot.fail(`${wanted} is on both ${bus} and ${other.bus}`, 'Give its bus, under receive or send');
    const { id, extended, length } = dbc;
    const fd = entry.fd ?? dbc.fd;
    if (!isFrameLength(length, fd)) {
      spot.fail(`no ${fd ? 'CAN FD' : 'classic CAN'} frame has the ${length} bytes of ${wanted}`, 'Correct the DBC');
    }
    const protection = entry.protection ? protectionOf(entry.protection, dbc, spot.at('protection')) : {};
    return { dbc, message: { name, bus, id, extended, fd, brs: fd && (entry.brs ?? dbc.brs), length, protection } };
  }

  status(name: string, usedAt: Spot): OpenStatus {
    const known = this.#status.get(name);
    if (known) return known;
    const listed = Object.hasOwn(this.#written.receive ?? {}, name);
    const entry = (listed && this.#written.receive?.[name]) || {};
    const { dbc, message } = this.find(name, entry, listed ? this.#root.at('receive', name) : usedAt);
    const timeoutMs = entry.timeout_ms ?? this.#written.timeout_ms;
    const periodMs = entry.period_ms ?? Math.min(DEFAULT_PERIOD_MS, Math.ceil(timeoutMs / 3));
    const status = { dbc, message: { ...message, timeoutMs, periodMs, sources: [] } };
    this.#status.set(name, status);
    return status;
  }

  source(reference: string, spot: Spot): OpenSource {
    const [messageName, signalName] = splitName(reference, spot);
    const { dbc, message } = this.status(messageName, spot);
    const field = fieldOf(dbc, signalName, spot);
    const known = message.sources.find((source) => source.field === field);
    if (known) return known;
    const source = { message, field, key: field.multiplexor ? reference : messageName, invalid: new Set<number>() };
    message.sources.push(source);
    return source;
  }
}
