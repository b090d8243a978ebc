/** A daemon in a process and a state folder of its own, started by the command line as a user starts it. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createConnection, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type MethodName, NotRunning, type ParamsOf, request } from '../../daemon/app/client.js';
import { realClock, sleep, wallMs } from '../../daemon/core/clock.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { Listeners } from '../../daemon/core/listeners.js';
import { InputError } from '../../daemon/core/problem.js';

/** Those fields of `status` that the benchmarks read. */
export interface Status {
  readonly power: string;
  readonly children: Readonly<Record<string, number>>;
  readonly threads: Readonly<Record<string, number>>;
  readonly voice: { readonly speaking: boolean; readonly fault?: string };
  readonly listening: { readonly state: string; readonly heard_seconds: number; readonly verifications: number };
  readonly verifier: unknown;
}

/** A notification of the control socket, stamped on arrival, or the process's own word. Times count from 1970. */
export interface Happening {
  readonly method: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly atMs: number;
}

const START_LIMIT_MS = 240_000;
const STOP_LIMIT_MS = 15_000;
const RETRY_MS = 25;
const LOG_CHARS_KEPT = 8192;

export class DaemonProcess {
  readonly child: ChildProcess;
  readonly startedAtMs = wallMs();
  /** Since the last `forget`. */
  happenings: Happening[] = [];
  readonly #stateDir = mkdtempSync(join(tmpdir(), 'cabind-bench-'));
  readonly #changes = new Listeners<void>();
  readonly #closed: Promise<unknown>;
  readonly #abandon = (): void => {
    this.child.kill();
    rmSync(this.#stateDir, { recursive: true, force: true });
  };
  #events: Socket | undefined;
  #log = '';

  constructor(args: readonly string[], ipc: boolean) {
    // A benchmark that runs as a service must not have its daemon answer for it.
    const { NOTIFY_SOCKET, WATCHDOG_USEC, JOURNAL_STREAM, NODE_OPTIONS, ...env } = process.env;
    this.child = spawn(
      process.execPath,
      [join(PACKAGE_ROOT, 'bin', 'cabind.js'), '--state-dir', this.#stateDir, ...args],
      {
        env,
        serialization: 'advanced',
        stdio: ['ignore', 'ignore', 'pipe', ...(ipc ? (['ipc'] as const) : [])],
      },
    );
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.#log = (this.#log + text).slice(-LOG_CHARS_KEPT);
    });
    this.child.on('message', (happening: Happening) => this.#note(happening));
    this.#closed = once(this.child, 'close').finally(() => this.#changes.tell());
    process.on('exit', this.#abandon);
  }

  get pid(): number {
    return this.child.pid as number;
  }

  get #ended(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  /** Resolves once it answers `status`, with its notifications flowing. */
  async ready(): Promise<void> {
    while (this.#events === undefined) {
      if (this.#ended || wallMs() > this.startedAtMs + START_LIMIT_MS) throw await this.#failure('did not start');
      const socket = createConnection(join(this.#stateDir, 'control.sock'));
      this.#events = await once(socket, 'connect').then(
        () => socket,
        () => sleep(realClock, RETRY_MS).then(() => undefined),
      );
    }
    this.#events.write(`${JSON.stringify({ jsonrpc: '2.0', method: 'subscribe' })}\n`);
    createInterface({ input: this.#events })
      .on('error', () => {})
      .on('line', (line) => this.#note({ ...JSON.parse(line), atMs: wallMs() }));
    await this.status();
  }

  async call<M extends MethodName>(method: M, ...params: ParamsOf<M>): Promise<unknown> {
    return request(this.#stateDir, method, ...params).catch(async (error) => {
      throw error instanceof NotRunning ? await this.#failure('does not answer') : error;
    });
  }

  status(): Promise<Status> {
    return this.call('status') as Promise<Status>;
  }

  forget(): void {
    this.happenings = [];
  }

  find(method: string, event?: string): Happening | undefined {
    return this.happenings.find((one) => one.method === method && (event === undefined || one.params.event === event));
  }

  /** What `look` gives once it gives something, or undefined at the limit. */
  async until<T>(look: () => T | undefined, limitMs: number): Promise<T | undefined> {
    await new Promise<void>((resolve) => {
      const settle = (): void => {
        for (const stop of stops) stop();
        resolve();
      };
      const check = (): void => void ((look() !== undefined || this.#ended) && settle());
      const stops = [realClock.after(limitMs, settle), this.#changes.add(check)];
      check();
    });
    if (this.#ended) throw await this.#failure('ended');
    return look();
  }

  async stop(): Promise<void> {
    this.#events?.destroy();
    const cancel = realClock.after(STOP_LIMIT_MS, () => this.child.kill('SIGKILL'));
    this.child.kill();
    await this.#closed;
    cancel();
    process.off('exit', this.#abandon);
    this.#abandon();
  }

  #note(happening: Happening): void {
    this.happenings.push(happening);
    this.#changes.tell();
  }

  /** With the daemon's own complaint, or else the end of its log. */
  async #failure(what: string): Promise<InputError> {
    await this.stop();
    const lines = this.#log.trim().split('\n');
    const complaints = lines.filter((line) => line.startsWith('cabind: ')).map((line) => line.slice('cabind: '.length));
    const said = (complaints.length > 0 ? complaints : lines.slice(-8)).join('\n').replace(/\.$/, '');
    return new InputError({ message: `the daemon ${what}: ${said}`, remedy: 'Run `cabind check`' });
  }
}
