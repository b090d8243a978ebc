/** One MCP server, started on first need, and again after it has died or hung. */
import type { Client } from '@modelcontextprotocol/sdk/client/index.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { Backoff } from '../../daemon/core/backoff.js';
import type { Cancel, Clock } from '../../daemon/core/clock.js';
import type { Logger } from '../../daemon/core/log.js';
import { enlist } from '../../daemon/core/stages.js';
import type { ServiceEffect, ServiceEnding } from '../../daemon/core/types.js';
import { dataOf } from './result.js';

export interface ProviderOptions {
  readonly name: string;
  /** Gives a new connection each time that it is called. */
  readonly open: () => Promise<Transport>;
  readonly timeoutMs: number;
  readonly clock: Clock;
  readonly log: Logger;
}

/** The entry of a call's `_meta` by which a server can tell a call that it has seen before. */
export const ONCE_KEY = 'cabind/once_key';
/** The entry that asks a server to keep no record of the call's arguments. */
export const PRIVATE = 'cabind/private';

const FAILED: ServiceEnding = { status: 'failed', reason: 'service_error' };
const UNKNOWN: ServiceEnding = { status: 'unconfirmed', reason: 'feedback_lost' };

/** A cold start on a small board takes longer than any call should. */
const SHORTEST_START_MS = 15_000;
const MOST_PAGES = 100;
const LONGEST_MESSAGE_BYTES = 1 << 20;
/** The JSON-RPC errors by which a server says that it has not begun: no such method, and bad parameters. */
const NOT_BEGUN: readonly unknown[] = [-32_601, -32_602];

/** Starts a program with no shell. Its stderr is dropped, since it may quote what was said. */
export function overStdio([command = '', ...args]: readonly string[], cwd?: string): ProviderOptions['open'] {
  return async () => {
    const { StdioClientTransport } = await import('@modelcontextprotocol/sdk/client/stdio.js');
    return new StdioClientTransport({ command, args, cwd, stderr: 'ignore', maxBufferSize: LONGEST_MESSAGE_BYTES });
  };
}

export class Provider {
  readonly #options: ProviderOptions;
  readonly #closing = new Set<Promise<void>>();
  #client: Promise<Client> | undefined;
  #cancelRestart: Cancel = () => {};
  readonly #stage: string;
  readonly #backoff: Backoff;

  constructor(options: ProviderOptions) {
    this.#options = options;
    this.#stage = `provider:${options.name}`;
    this.#backoff = new Backoff(this.#stage, options.clock);
  }

  /** Never tries twice: a call that got no answer may have acted. */
  async call({ tool, service, args, onceKey, private: discreet }: ServiceEffect): Promise<ServiceEnding> {
    const { timeoutMs } = this.#options;
    if (this.#client === undefined && this.#backoff.waitMs > 0) return FAILED;
    const connection = this.#connection();
    const client = await connection.catch((error) => this.#lose(connection, 'did not start', error));
    if (client === undefined) return FAILED;
    try {
      const request = {
        name: tool ?? service,
        arguments: args,
        _meta: { [ONCE_KEY]: onceKey, ...(discreet && { [PRIVATE]: true }) },
      };
      const result = await client.callTool(request, undefined, { timeout: timeoutMs });
      this.#backoff.forgive();
      return { ...(result.isError ? FAILED : { status: 'confirmed' }), data: dataOf(result) };
    } catch (error) {
      if (NOT_BEGUN.includes((error as { code?: unknown }).code)) return FAILED;
      this.#lose(connection, 'gave no answer', error);
      return UNKNOWN;
    }
  }

  /** Starts the server, and calls none of its tools. */
  async toolNames(): Promise<string[]> {
    const client = await this.#connection();
    const names: string[] = [];
    let cursor: string | undefined;
    for (let page = 0; page < MOST_PAGES && (page === 0 || cursor); page++) {
      const { tools, nextCursor } = await client.listTools({ cursor }, { timeout: this.#options.timeoutMs });
      names.push(...tools.map(({ name }) => name));
      cursor = nextCursor;
    }
    return names;
  }

  async close(): Promise<void> {
    this.#cancelRestart();
    this.#backoff.forgive();
    this.#disconnect();
    await Promise.all(this.#closing);
  }

  #connection(): Promise<Client> {
    const connection: Promise<Client> = this.#client ?? this.#connect(() => this.#restart(connection));
    this.#client = connection;
    return connection;
  }

  async #connect(onClose: () => void): Promise<Client> {
    const { open, timeoutMs } = this.#options;
    const [{ Client }, transport] = await Promise.all([import('@modelcontextprotocol/sdk/client/index.js'), open()]);
    // With no capabilities, a server cannot ask anything of the daemon or the driver.
    const client = new Client({ name: 'cabind', version: '1' }, { capabilities: {} });
    await client.connect(transport, { timeout: Math.max(timeoutMs, SHORTEST_START_MS) });
    const strikeOff = enlist('children', this.#stage, (transport as { pid?: number }).pid);
    client.onclose = () => {
      strikeOff();
      onClose();
    };
    return client;
  }

  /** One that ends by itself may have had work of its own, such as music to play, so no call is waited for. */
  #restart(ended: Promise<Client>): void {
    if (this.#client !== ended) return;
    this.#lose(ended, 'ended');
    this.#cancelRestart();
    this.#cancelRestart = this.#options.clock.after(this.#backoff.waitMs, () => {
      const connection = this.#connection();
      void this.#options.clock.hold(connection.catch((error) => this.#lose(connection, 'did not start', error)));
    });
  }

  /** Only the error's code is logged: its message may quote the call. */
  #lose(connection: Promise<Client>, what: string, error?: unknown): undefined {
    if (this.#client !== connection) return;
    const { name, log } = this.#options;
    log.warn({ provider: name, code: (error as { code?: unknown } | undefined)?.code }, `a provider ${what}`);
    this.#backoff.lose();
    this.#disconnect();
  }

  #disconnect(): void {
    const connection = this.#client;
    if (connection === undefined) return;
    this.#client = undefined;
    const forget = (): void => void this.#closing.delete(closing);
    const closing: Promise<void> = connection.then((client) => client.close()).then(forget, forget);
    this.#closing.add(closing);
  }
}
