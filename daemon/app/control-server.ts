/** Answers the control socket's connections, within limits of size and rate, and keeps its subscribers. */
import type { Duplex } from 'node:stream';
import {
  createJSONRPCErrorResponse,
  JSONRPCErrorCode,
  type JSONRPCErrorResponse,
  type JSONRPCID,
  JSONRPCServer,
} from 'json-rpc-2.0';
import { z } from 'zod';
import { Allowance, BURST_SECONDS } from '../core/allowance.js';
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { InputError, messageOf } from '../core/problem.js';
import { validate } from '../core/schema.js';
import type { Settings } from '../core/settings.js';
import type { EventName } from './api.js';
import { Upload } from './upload.js';

/** Whether a client that names no events gets it. The others are large, or cost work. */
const IS_USUAL: Readonly<Record<EventName, boolean>> = {
  ...{ set: true, listening: true, turn: true, voice: true, power: true, reload: true, prompt: true, export: true },
  ...{ erased: true, profile: true, trace: false, sound: false },
};
export const EVENTS = Object.keys(IS_USUAL) as EventName[];

/** Sends a notification to every client that has subscribed to it. False if there is none. */
export type Publish = (event: EventName, params: object) => boolean;

export interface Audience {
  readonly publish: Publish;
  /** Whether any client has subscribed to an event. */
  readonly wants: (event: EventName) => boolean;
}

export interface ControlOptions {
  readonly version: number;
  readonly methods: Readonly<Record<string, (params: unknown, upload: Upload) => unknown>>;
  /** Asked at each request, since a reload may change them. */
  limits(): Settings['control'];
  readonly clock: Clock;
  readonly log: Logger;
}

const MAX_REQUEST_CHARS = 1 << 16;
const MAX_BATCH = 64;
/** A client that has left this much unread is dropped. */
const MAX_UNREAD_BYTES = 1 << 20;
/** All connections together get this many times the rate of one, so that no single one can starve the others. */
const SHARED_RATE = 4;
/** Even a refusal takes time from the thread that watches the car, so at this many times its rate a client is cut off. */
const FLOOD_RATE = 5;
/** In the range that JSON-RPC leaves to servers. */
const TOO_MANY_REQUESTS = -32_001;

const subscribeParams = z.looseObject({ events: z.array(z.enum(EVENTS)).optional() });

interface Client {
  readonly stream: Duplex;
  readonly allowance: Allowance;
  /** Counts every line and every item of a batch, whatever it holds. */
  readonly traffic: Allowance;
  readonly upload: Upload;
  flooding: boolean;
  events: readonly string[];
  unanswered: number;
}

function send({ stream }: Client, message: unknown): boolean {
  if (stream.writableLength > MAX_UNREAD_BYTES) stream.destroy();
  if (message === null || !stream.writable) return false;
  stream.write(`${JSON.stringify(message)}\n`);
  return true;
}

export class ControlServer implements Audience {
  readonly #options: ControlOptions;
  readonly #rpc: JSONRPCServer<Client>;
  readonly #clients = new Set<Client>();
  readonly #shared = new Allowance();

  constructor(options: ControlOptions) {
    const { methods, version, log } = options;
    this.#options = options;
    const rpc = new JSONRPCServer<Client>({
      errorListener: (_message, error) => {
        if (!(error instanceof InputError)) log.error({ err: error }, 'a control request failed');
      },
    });
    this.#rpc = rpc;
    rpc.mapErrorToJSONRPCErrorResponse = (id, error) =>
      error instanceof InputError
        ? createJSONRPCErrorResponse(id, JSONRPCErrorCode.InvalidParams, error.message, error.problems)
        : createJSONRPCErrorResponse(id, JSONRPCErrorCode.InternalError, messageOf(error));
    for (const [name, method] of Object.entries(methods))
      rpc.addMethod(name, (params, { upload }) => method(params, upload));
    rpc.addMethod('subscribe', (params, client) => {
      client.events = validate(subscribeParams, { ...params }).events ?? EVENTS.filter((event) => IS_USUAL[event]);
      return true;
    });
    const names = [...Object.keys(methods), 'subscribe', 'version'];
    rpc.addMethod('version', () => ({ api: version, methods: names, events: EVENTS }));
  }

  readonly publish: Publish = (event, params) => {
    const subscribers = [...this.#clients].filter(({ events }) => events.includes(event));
    return subscribers.map((client) => send(client, { jsonrpc: '2.0', method: event, params })).includes(true);
  };

  readonly wants = (event: EventName): boolean => {
    for (const { events } of this.#clients) if (events.includes(event)) return true;
    return false;
  };

  serve(stream: Duplex): void {
    const client: Client = {
      stream,
      allowance: new Allowance(),
      traffic: new Allowance(),
      upload: new Upload(),
      flooding: false,
      events: [],
      unanswered: 0,
    };
    this.#clients.add(client);
    let pending = '';
    let answered: Promise<unknown> = Promise.resolve();
    const answer = (lines: readonly string[]): void => {
      const answers = [answered];
      for (const line of lines) {
        if (this.#floods(client, 1)) break;
        if (line.trim() !== '') answers.push(this.#answerLine(line, client).then((one) => send(client, one)));
      }
      answered = Promise.all(answers).then(() => {});
    };
    const dismiss = (code: number, message: string): void => {
      stream.pause();
      void answered.then(() => {
        send(client, createJSONRPCErrorResponse(null, code, message));
        stream.end(() => stream.destroy());
      });
    };
    stream.setEncoding('utf8').on('error', () => stream.destroy());
    stream.on('close', () => this.#clients.delete(client));
    // A client may close its side as soon as it has asked, even without a last line break.
    stream.on('end', () => {
      answer([pending]);
      void answered.then(() => stream.end());
    });
    stream.on('data', (chunk: string) => {
      const lines = (pending + chunk).split('\n');
      if (lines.some((line) => line.length > MAX_REQUEST_CHARS)) {
        dismiss(JSONRPCErrorCode.InvalidRequest, `a request may have at most ${MAX_REQUEST_CHARS} characters`);
        return;
      }
      pending = lines.pop() ?? '';
      answer(lines);
      if (client.flooding) dismiss(TOO_MANY_REQUESTS, 'far too many requests: the connection is closed');
    });
  }

  async #answerLine(line: string, client: Client): Promise<unknown> {
    let parsed: unknown;
    try {
      parsed = JSON.parse(line);
    } catch {
      return createJSONRPCErrorResponse(null, JSONRPCErrorCode.ParseError, 'Parse error');
    }
    if (!Array.isArray(parsed)) return this.#answer(parsed, client);
    if (parsed.length === 0 || parsed.length > MAX_BATCH) {
      const message = `a batch may have 1 to ${MAX_BATCH} requests`;
      return createJSONRPCErrorResponse(null, JSONRPCErrorCode.InvalidRequest, message);
    }
    if (this.#floods(client, parsed.length)) return null;
    const answers = (await Promise.all(parsed.map((one) => this.#answer(one, client)))).filter(Boolean);
    return answers.length > 0 ? answers : null;
  }

  async #answer(request: unknown, client: Client): Promise<unknown> {
    if (typeof request !== 'object' || request === null || Array.isArray(request)) {
      return createJSONRPCErrorResponse(null, JSONRPCErrorCode.InvalidRequest, 'Invalid Request');
    }
    const { id } = request as { id?: JSONRPCID };
    const refusal = this.#refusal(id ?? null, client);
    if (refusal) return id === undefined ? null : refusal;
    client.unanswered++;
    try {
      return await this.#rpc.receive(request as Parameters<JSONRPCServer['receive']>[0], client);
    } finally {
      client.unanswered--;
    }
  }

  #floods(client: Client, messages: number): boolean {
    const rate = FLOOD_RATE * this.#options.limits().requests_per_second;
    client.flooding ||= !client.traffic.take(rate, this.#options.clock.nowMs(), messages);
    return client.flooding;
  }

  #refusal(id: JSONRPCID, { allowance, unanswered }: Client): JSONRPCErrorResponse | undefined {
    const { requests_per_second: rate } = this.#options.limits();
    const nowMs = this.#options.clock.nowMs();
    const allowed = unanswered < rate * BURST_SECONDS && allowance.take(rate, nowMs);
    if (allowed && this.#shared.take(SHARED_RATE * rate, nowMs)) return undefined;
    const problem = {
      message: `too many requests: a connection may send ${rate} a second, and all together ${SHARED_RATE * rate}`,
      remedy: 'Wait and try again, or raise control.requests_per_second',
    };
    return createJSONRPCErrorResponse(id, TOO_MANY_REQUESTS, problem.message, [problem]);
  }
}
