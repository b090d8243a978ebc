/** Decodes and encodes the same payloads with cabind and with cantools, for every message of every DBC. */
import { relative } from 'node:path';
import { formatProblem, InputError } from '../../daemon/core/problem.js';
import { MessageCodec, type Physical } from '../../drivers/formats/dbc/codec.js';
import { loadDbc } from '../../drivers/formats/dbc/parse.js';
import type { Dbc, DbcMessage } from '../../drivers/formats/dbc/types.js';
import { askCantools, payloadsFor } from './cantools.js';

const NOISY_PAYLOADS = 6;

interface PeerMessage {
  readonly name: string;
  readonly length: number;
  readonly choices: Record<string, Record<string, string>>;
  readonly frames: readonly { readonly values?: Record<string, string>; readonly encoded?: string | null }[];
}

export interface Agreement {
  cantools: string;
  files: number;
  loaded: number;
  loaded_by_cantools: number;
  refused: string[];
  decoded_frames: number;
  encoded_frames: number;
  /** Payloads that cantools raised an error on, such as those of a message whose signals overlap. */
  not_comparable: number;
  disagreements: string[];
}

const keyOf = ({ id, extended }: DbcMessage): string => `${id}${extended ? 'x' : ''}`;

function fromPython(text: string): Physical {
  if (/^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text))) return BigInt(text);
  return Number(text.replace('inf', 'Infinity'));
}

function isSame(ours: Physical | undefined, theirs: Physical): boolean {
  // Loosely, to compare a bigint with a double. cantools gives the same doubles to the last bit.
  // biome-ignore lint/suspicious/noDoubleEquals: see above
  return ours == theirs || Object.is(ours, theirs);
}

function compareMessage(
  message: DbcMessage,
  peer: PeerMessage,
  result: Agreement,
  differ: (what: string) => void,
): void {
  if (peer.name !== message.name || peer.length !== message.length) differ(`is ${peer.name} of ${peer.length} bytes`);
  for (const { name, choices } of new Map(message.signals.map((signal) => [signal.name, signal])).values()) {
    const theirs = Object.entries(peer.choices[name] ?? {});
    const same = theirs.length === choices.size && theirs.every(([raw, label]) => choices.get(Number(raw)) === label);
    if (!same) differ(`${name} has another value table`);
  }
  const codec = new MessageCodec(message);
  for (const [i, data] of payloadsFor(message, NOISY_PAYLOADS).entries()) {
    const { values, encoded } = peer.frames[i] ?? {};
    if (!values) {
      result.not_comparable++;
      continue;
    }
    result.decoded_frames++;
    const theirs = Object.fromEntries(Object.entries(values).map(([name, text]) => [name, fromPython(text)]));
    const ours = codec.decode(data);
    const odd = Object.keys({ ...ours, ...theirs }).find((name) => !isSame(ours[name], theirs[name] ?? -Infinity));
    if (odd) differ(`${data.toString('hex')}: ${odd} is ${ours[odd]}, not ${theirs[odd]}`);
    // A NaN has many bit patterns.
    if (typeof encoded !== 'string' || Object.values(theirs).includes(Number.NaN)) continue;
    result.encoded_frames++;
    try {
      const hex = Buffer.from(codec.encode(theirs)).toString('hex');
      if (hex !== encoded) differ(`encodes as ${hex}, not ${encoded}`);
    } catch (error) {
      differ(`does not encode as ${encoded}: ${error}`);
    }
  }
}

export function measureAgreement(files: readonly string[], root: string, python: string): Agreement {
  const refused: string[] = [];
  const dbcs = files.map((file): Dbc | undefined => {
    try {
      return loadDbc(file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.push(...error.problems.map((problem) => formatProblem({ ...problem, file: relative(root, file) })));
      return undefined;
    }
  });
  const byKey = dbcs.map((dbc) => new Map(dbc?.messages.map((message) => [keyOf(message), message])));
  const parts = files.map((dbc, i) => {
    const hex = (message: DbcMessage): string[] =>
      payloadsFor(message, NOISY_PAYLOADS).map((data) => data.toString('hex'));
    return { dbc, payloads: Object.fromEntries([...(byKey[i] ?? [])].map(([key, message]) => [key, hex(message)])) };
  });
  const { version, answers } = askCantools<{ messages?: Record<string, PeerMessage> }>(python, 'agree', parts);

  const result: Agreement = {
    cantools: version,
    files: files.length,
    loaded: dbcs.filter(Boolean).length,
    loaded_by_cantools: answers.filter(({ messages }) => messages).length,
    refused,
    decoded_frames: 0,
    encoded_frames: 0,
    not_comparable: 0,
    disagreements: [],
  };
  for (const [i, { messages }] of answers.entries()) {
    if (!messages) continue;
    for (const key of new Set([...Object.keys(messages), ...(byKey[i]?.keys() ?? [])])) {
      const [ours, theirs] = [byKey[i]?.get(key), messages[key]];
      const differ = (what: string): void => {
        result.disagreements.push(`${relative(root, files[i] as string)} ${ours?.name ?? key} ${what}`);
      };
      if (ours && theirs) compareMessage(ours, theirs, result, differ);
      else differ(`is known only to ${ours ? 'cabind' : 'cantools'}`);
    }
  }
  return result;
}
