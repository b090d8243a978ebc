/** Serves the page, a stream of news for it, and its actions, on the loopback address alone. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { NotRunning } from '../app/client.js';
import { Allowance } from '../core/allowance.js';
import { PACKAGE_ROOT } from '../core/files.js';
import type { Logger } from '../core/log.js';
import { InputError, messageOf } from '../core/problem.js';
import { type Action, actionsOf } from './actions.js';
import { admit, HttpError, newToken } from './admission.js';
import { Link, type LinkOptions } from './link.js';
import type { Replayer } from './scenario.js';

export interface ConsoleOptions extends LinkOptions {
  /** 0 takes any that is free. */
  readonly port: number;
  readonly replayer: Replayer;
  readonly log: Logger;
}

export interface RunningConsole {
  /** With the token. */
  readonly url: string;
  close(): void;
}

const ADDRESS = '127.0.0.1';
const MAX_JSON_BYTES = 16 << 10;
/** Thirty seconds of sound. */
const MAX_SOUND_BYTES = 2 << 20;
const REQUESTS_PER_SECOND = 40;
const MAX_CONNECTIONS = 64;
const MAX_PAGES = 8;
/** A page that has left this much unread is dropped, and connects again. */
const MAX_UNREAD_BYTES = 8 << 20;
const REQUEST_TIMEOUT_MS = 10_000;

const PAGE = join('daemon', 'console', 'page');
const ASSET = /^[a-z-]+\.(html|css|svg|js)$/;
const TYPES = { html: 'text/html', css: 'text/css', svg: 'image/svg+xml', js: 'text/javascript' } as const;

/** With trusted types, the browser itself refuses to read any text as markup. */
const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; " +
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'",
  'Cache-Control': 'no-store',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

const notFound = (): HttpError => new HttpError(404, 'there is no such thing here', 'Load the page again');

function begin(response: ServerResponse, status: number, type: string): ServerResponse {
  return response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` });
}

async function sendAsset(name: string, response: ServerResponse): Promise<void> {
  const kind = ASSET.exec(name)?.[1] as keyof typeof TYPES | undefined;
  if (kind === undefined) throw notFound();
  const bytes = await readFile(join(PACKAGE_ROOT, kind === 'js' ? 'dist' : '', PAGE, name)).catch(() => {
    throw notFound();
  });
  begin(response, 200, TYPES[kind]).end(bytes);
}

async function readBody(request: IncomingMessage, type: string, maxBytes: number): Promise<Buffer> {
  const { 'content-type': given = '', 'content-length': length } = request.headers;
  if (given.split(';')[0]?.trim() !== type) throw new HttpError(415, `this takes ${type}`, 'Set the Content-Type');
  if (length === undefined) throw new HttpError(411, 'the length is not given', 'Set the Content-Length');
  if (Number(length) > maxBytes) {
    throw new HttpError(413, `the request is larger than the limit of ${maxBytes} bytes`, 'Shorten it');
  }
  const chunks = await request.toArray().catch(() => {
    throw new HttpError(400, 'the request was cut off', 'Send it again');
  });
  return Buffer.concat(chunks);
}

async function readObject(request: IncomingMessage): Promise<object> {
  const text = (await readBody(request, 'application/json', MAX_JSON_BYTES)).toString();
  try {
    const parsed: unknown = JSON.parse(text);
    // It is passed on as text, and what is nested too deep for that is refused here.
    if (JSON.stringify(parsed).startsWith('{')) return parsed as object;
  } catch {}
  throw new HttpError(400, 'the request is no JSON object', 'Send one');
}

class Site {
  readonly token = newToken();
  readonly #allowance = new Allowance();
  readonly #actionOf: (name: string) => Action | undefined;
  #pages = 0;

  constructor(
    private readonly link: Link,
    private readonly options: ConsoleOptions,
  ) {
    this.#actionOf = actionsOf(link, options.connect, options.replayer);
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      await this.#route(request, response);
    } catch (error) {
      if (!(error instanceof InputError)) this.options.log.error({ err: error }, "a page's request failed");
      const usual = error instanceof NotRunning ? 503 : error instanceof InputError ? 400 : 500;
      // The rest of a body that was refused is not waited for.
      if (!request.complete) response.setHeader('Connection', 'close');
      begin(response, error instanceof HttpError ? error.status : usual, 'text/plain').end(messageOf(error));
    }
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // Admission comes first, so that a stranger cannot use up the page's allowance.
    const [name = '', search] = admit(request, this.token).split('?');
    if (!this.#allowance.take(REQUESTS_PER_SECOND, this.options.clock.nowMs())) {
      throw new HttpError(429, `more than ${REQUESTS_PER_SECOND} requests a second`, 'Wait and try again');
    }
    const query = new URLSearchParams(search);
    if (request.method === 'GET') {
      return name === 'news' ? this.#stream(response, query.has('sound')) : sendAsset(name || 'index.html', response);
    }
    const action = request.method === 'POST' ? this.#actionOf(name) : undefined;
    if (action === undefined) throw notFound();
    const body = name === 'hear' ? readBody(request, 'application/octet-stream', MAX_SOUND_BYTES) : readObject(request);
    const result = JSON.stringify((await action(await body, query)) ?? true);
    begin(response, 200, 'application/json').end(result);
  }

  #stream(response: ServerResponse, hears: boolean): void {
    if (this.#pages >= MAX_PAGES) throw new HttpError(429, `${MAX_PAGES} pages are open`, 'Close one');
    this.#pages++;
    begin(response, 200, 'text/event-stream');
    const stop = this.link.watch((news) => {
      if (response.writableLength > MAX_UNREAD_BYTES) response.destroy();
      else response.write(`data: ${JSON.stringify(news)}\n\n`);
    }, hears);
    response.on('close', () => {
      this.#pages--;
      stop();
    });
  }
}

/** Rejects if no daemon answers, or the port cannot be had. */
export async function serveConsole(options: ConsoleOptions): Promise<RunningConsole> {
  const link = new Link(options);
  await link.attach();
  const site = new Site(link, options);
  const limits = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: REQUEST_TIMEOUT_MS };
  const server = createServer(limits, (request, response) => void site.answer(request, response));
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen(options.port, ADDRESS), 'listening');
  } catch (error) {
    link.close();
    const message = `port ${options.port} cannot be had (${(error as NodeJS.ErrnoException).code})`;
    throw new InputError({ message, remedy: 'Give another --port, or none for any that is free' });
  }
  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}/${site.token}/`,
    close() {
      link.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
