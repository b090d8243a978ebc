/** Keeps Whisper in a child process: a run blocks its thread, and only an exit gives all its memory back. */
import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findModel, verifyModel } from '../../drivers/formats/manifest.js';
import { realClock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import { InputError, type Problem } from '../core/problem.js';
import { modelsDir, type Settings, SHIPPED_CONFIG_DIR } from '../core/settings.js';
import type { Automaton } from '../grammar/automaton.js';
import type { Request, Response, Setup } from './protocol.js';
import { loadTuning, type Tuning } from './tuning.js';
import type { Recogniser, Recognition } from './types.js';

export interface RecogniserOptions {
  readonly settings: Settings;
  readonly automaton: Automaton;
  readonly modelsDir: string;
  readonly log: Logger;
}

/** The child died, hung or failed. The next use starts a new one. */
export class RecogniserError extends Error {
  override readonly name = 'RecogniserError';
}

function startChild(): ChildProcess {
  const extension = extname(import.meta.url);
  // The parent's own flags, such as --inspect or --eval, must not reach the child.
  const execArgv =
    extension === '.ts' ? ['--import', pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href] : [];
  const entry = fileURLToPath(new URL(`child${extension}`, import.meta.url));
  return fork(entry, { execArgv, serialization: 'advanced', stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
}

class ChildRecogniser implements Recogniser {
  readonly #setup: Setup;
  readonly #log: Logger;
  #child: ChildProcess | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts calls of `close`, so that work which was waiting at the time does not start a new child. */
  #closings = 0;

  constructor(setup: Setup, log: Logger) {
    this.#setup = setup;
    this.#log = log;
  }

  warm(): Promise<void> {
    return this.#inTurn(async () => void (await this.#loaded()));
  }

  recognise(samples: Float32Array, root: string): Promise<Recognition> {
    return this.#inTurn(async () => {
      const request = { kind: 'recognise', samples, root } as const;
      return (await this.#ask(
        await this.#loaded(),
        request,
        this.#setup.tuning.time_limits.recognise_ms,
      )) as Recognition;
    });
  }

  async close(): Promise<void> {
    this.#closings++;
    if (this.#child) await this.#end(this.#child);
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const closings = this.#closings;
    const result = this.#queue.then(() => {
      if (closings !== this.#closings) throw new RecogniserError('the recogniser was closed');
      return work();
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  async #loaded(): Promise<ChildProcess> {
    if (this.#child) return this.#child;
    const child = startChild();
    this.#child = child;
    child.on('error', (error) => this.#log.warn({ error: error.message }, 'the recogniser process failed'));
    child.once('exit', (code, signal) => {
      if (this.#child !== child) return;
      this.#child = undefined;
      this.#log.warn({ code, signal }, 'the recogniser process ended; it starts again at the next use');
    });
    await this.#ask(child, { kind: 'load', setup: this.#setup }, this.#setup.tuning.time_limits.load_ms);
    this.#log.debug({ pid: child.pid }, 'the recogniser is loaded');
    // An idle child must not keep its parent alive. During a request the time limit's timer does that.
    child.unref();
    child.channel?.unref();
    return child;
  }

  async #ask(child: ChildProcess, request: Request, limitMs: number): Promise<Recognition | undefined> {
    const response = await new Promise<Response>((resolve) => {
      const settle = (outcome: Response): void => {
        cancel();
        child.off('message', settle).off('exit', onEnd).off('error', onEnd);
        resolve(outcome);
      };
      const onEnd = (): void => settle({ kind: 'failed', message: 'its process ended' });
      const cancel = realClock.after(limitMs, () =>
        settle({ kind: 'failed', message: `no answer within ${limitMs} ms` }),
      );
      child.on('message', settle).on('exit', onEnd).on('error', onEnd).send(request);
    });
    if (response.kind === 'done') return response.recognition;
    await this.#end(child);
    if (response.kind === 'refused') throw new InputError(response.problems);
    throw new RecogniserError(`the recogniser failed: ${response.message}`);
  }

  async #end(child: ChildProcess): Promise<void> {
    if (this.#child === child) this.#child = undefined;
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    child.ref();
    await new Promise((resolve) => child.once('exit', resolve).kill('SIGKILL'));
  }
}

export function tuningOf(settings: Settings): Tuning {
  return loadTuning([...new Set([join(SHIPPED_CONFIG_DIR, 'recogniser.yaml'), settings.recogniser.tuning])]);
}

/** Reads the tuning at once. The model is loaded by `warm`, or at the first use. */
export function createRecogniser({ settings, automaton, modelsDir, log }: RecogniserOptions): Recogniser {
  return new ChildRecogniser({ settings, automaton, modelsDir, tuning: tuningOf(settings) }, log);
}

/** What is wrong with the recogniser's tuning and its model, by full checksums. */
export async function checkModels(settings: Settings): Promise<Problem[]> {
  const checks = [
    async () => void tuningOf(settings),
    async () => verifyModel(findModel(settings.recogniser.model, modelsDir())),
  ];
  const problemsOf = (error: unknown): readonly Problem[] => {
    if (error instanceof InputError) return error.problems;
    throw error;
  };
  return (await Promise.all(checks.map((check) => check().catch(problemsOf)))).flatMap((problems) => problems ?? []);
}
