/** Decides what is heard when: one thing at a time, warnings first, and nothing at all if there is no way to speak. */
import { Loudspeaker } from '../../drivers/audio/loudspeaker.js';
import { RateConverter } from '../../drivers/audio/rate-converter.js';
import { type AudioOutput, type DeviceStatus, OUTPUT_RATE_HZ } from '../../drivers/audio/types.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import type { Cancel, Clock } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import type { Logger } from '../core/log.js';
import { messageOf } from '../core/problem.js';
import { RemoteClosed } from '../core/remote.js';
import type { Settings } from '../core/settings.js';
import type { Reply } from '../core/types.js';
import { createSynthesiser, type Manner, Renderer } from './renderer.js';
import { chimeOf } from './sound.js';
import { loadVoiceSetup, WARNING_STYLE } from './tuning.js';

export interface SayOptions extends Manner {
  readonly priority?: Reply['priority'];
  /** The reply's key, which chooses the persona and the style where they are not given. */
  readonly key?: string;
}

/** `silent`: there was no loudspeaker or no model, or nothing in the text to say. */
export type Ending = 'spoken' | 'interrupted' | 'silent';

/** `duck` comes before the first sound, and `unduck` when nothing is left to say. */
export type VoiceEvent =
  | { readonly event: 'duck' | 'unduck' }
  | { readonly event: 'speech_start'; readonly kind: Job['kind'] }
  | { readonly event: 'speech_end'; readonly kind: Job['kind']; readonly interrupted: boolean };

export interface VoiceStatus {
  readonly speaking: boolean;
  readonly loaded: boolean;
  /** Why the last reply could not be made. */
  readonly fault?: string;
  readonly cache_bytes: number;
  readonly output: DeviceStatus;
}

interface Job {
  readonly kind: Reply['priority'] | 'chime';
  sound(signal: AbortSignal): AsyncIterable<Float32Array> | Iterable<Float32Array>;
  end(ending: Ending): void;
}

interface Attempt {
  readonly job: Job;
  readonly abort: AbortController;
  started: boolean;
}

const URGENCY: Readonly<Record<Job['kind'], number>> = { warning: 2, chime: 1, normal: 0 };

export class Voice {
  readonly #events = new Listeners<VoiceEvent>();
  readonly onEvent = this.#events.add;
  /** The most urgent is first. */
  #waiting: Job[] = [];
  #current: Attempt | undefined;
  #ducked = false;
  #closed = false;
  #fault: string | undefined;
  #cancelUnload: Cancel = () => {};

  constructor(
    private readonly renderer: Renderer,
    private readonly output: AudioOutput,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  /** Something is being said, or is about to be. */
  get speaking(): boolean {
    return this.#current !== undefined;
  }

  get status(): VoiceStatus {
    const { synthesiser, cache } = this.renderer;
    const { speaking, output } = this;
    const loaded = synthesiser.ready === true;
    return { speaking, loaded, fault: this.#fault, cache_bytes: cache.bytes, output: output.status };
  }

  /** Resolves when the reply has ended, and never rejects. A reply that a warning cuts off is said again after it. */
  say(text: string, { priority = 'normal', key = '', ...manner }: SayOptions = {}): Promise<Ending> {
    const { reply_styles: styles, reply_personas: personas } = this.renderer.setup.tuning;
    const style = manner.style ?? (priority === 'warning' ? WARNING_STYLE : styles[key]);
    return this.#add(priority, (signal) =>
      this.renderer.render(text, { persona: personas[key], ...manner, style }, signal),
    );
  }

  /** It needs no model. It waits for what is being said, so call `interrupt` first. */
  chime(): Promise<Ending> {
    return this.#add('chime', () => [chimeOf(this.renderer.setup.tuning.chime)]);
  }

  /** Ends what is being said, and drops all that waits except warnings. */
  interrupt(): void {
    this.#drop((job) => job.kind !== 'warning');
    this.#cut()?.end('interrupted');
    this.#next();
  }

  /** Opens the loudspeaker and, if there is one, loads the model. Call it on waking, so that the reply need not wait. */
  async warm(): Promise<void> {
    if (this.#closed || !(await this.output.open())) return;
    await this.renderer.synthesiser.warm().catch((error) => this.#fail(error));
    if (!this.speaking) this.#unloadLater();
  }

  /** Drops the cached phrases, which may hold names and places. */
  forget(): void {
    this.renderer.cache.clear();
  }

  /** What the loudspeaker is taking, at the microphone's rate: the reference for cancelling our own echo. */
  onPlayed(listener: (samples: Float32Array) => void): Cancel {
    const rate = new RateConverter(OUTPUT_RATE_HZ, SAMPLE_RATE_HZ);
    return this.output.onPlayed((samples) => listener(rate.convert(samples)));
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.rest();
  }

  /** Falls silent, and ends the model and the loudspeaker until they are next needed. */
  async rest(): Promise<void> {
    this.#drop(() => true);
    this.interrupt();
    this.#cancelUnload();
    await Promise.all([this.renderer.synthesiser.close(), this.output.close()]);
  }

  #add(kind: Job['kind'], sound: Job['sound']): Promise<Ending> {
    if (this.#closed) return Promise.resolve('silent');
    return new Promise((end) => {
      const cut = kind === 'warning' && this.#current?.job.kind !== 'warning' ? this.#cut() : undefined;
      if (cut?.kind === 'chime') cut.end('interrupted');
      else if (cut) this.#waiting.unshift(cut);
      this.#waiting.push({ kind, sound, end });
      this.#waiting.sort((a, b) => URGENCY[b.kind] - URGENCY[a.kind]);
      if (this.#waiting.length > this.renderer.setup.tuning.limits.waiting_replies) {
        const stalest = this.#waiting.find((job) => job.kind === this.#waiting.at(-1)?.kind);
        this.#drop((job) => job === stalest);
      }
      this.#next();
    });
  }

  #drop(isDropped: (job: Job) => boolean): void {
    for (const job of this.#waiting.filter(isDropped)) job.end('interrupted');
    this.#waiting = this.#waiting.filter((job) => !isDropped(job));
  }

  #cut(): Job | undefined {
    const attempt = this.#current;
    if (attempt === undefined) return undefined;
    attempt.abort.abort();
    this.output.flush();
    this.#release(attempt, true);
    return attempt.job;
  }

  #release({ job, started }: Attempt, interrupted: boolean): void {
    this.#current = undefined;
    if (started) this.#events.tell({ event: 'speech_end', kind: job.kind, interrupted });
  }

  #next(): void {
    if (this.#current) return;
    const job = this.#waiting.shift();
    if (job === undefined) {
      this.#duck(false);
      this.#unloadLater();
      return;
    }
    this.#cancelUnload();
    const attempt = { job, abort: new AbortController(), started: false };
    this.#current = attempt;
    void this.#play(attempt).then((ending) => {
      if (attempt.abort.signal.aborted) return;
      this.#release(attempt, ending !== 'spoken');
      job.end(ending);
      this.#next();
    });
  }

  async #play(attempt: Attempt): Promise<Ending> {
    const { job, abort } = attempt;
    const { output } = this;
    try {
      if (!(await output.open())) return 'silent';
      for await (const samples of job.sound(abort.signal)) {
        abort.signal.throwIfAborted();
        if (output.status.state !== 'open') return 'silent';
        if (!attempt.started) {
          attempt.started = true;
          this.#duck(true);
          this.#events.tell({ event: 'speech_start', kind: job.kind });
          // A listener may have interrupted.
          abort.signal.throwIfAborted();
        }
        output.write(samples);
      }
      if (job.kind !== 'chime') this.#fault = undefined;
      return attempt.started && (await output.drained()) ? 'spoken' : 'silent';
    } catch (error) {
      if (abort.signal.aborted) return 'interrupted';
      this.#fail(error);
      await output.drained();
      return 'silent';
    }
  }

  #duck(ducked: boolean): void {
    if (ducked === this.#ducked) return;
    this.#ducked = ducked;
    this.#events.tell({ event: ducked ? 'duck' : 'unduck' });
  }

  #fail(error: unknown): void {
    if (error instanceof RemoteClosed) return;
    const reason = messageOf(error);
    if (reason !== this.#fault && !this.#closed) this.log.warn({ reason }, 'the voice cannot speak; replies are text');
    this.#fault = reason;
  }

  #unloadLater(): void {
    const { synthesiser, setup } = this.renderer;
    this.#cancelUnload();
    if (this.#closed || !(synthesiser.ready || this.output.status.state === 'open')) return;
    this.#cancelUnload = this.clock.after(setup.tuning.unload_after_ms, () => void this.rest());
  }
}

/** Checks the configuration at once. No process starts before the first sound, or `warm`. */
export function createVoice(settings: Settings, clock: Clock, log: Logger, output?: AudioOutput): Voice {
  const setup = loadVoiceSetup(settings);
  const renderer = new Renderer(setup, createSynthesiser(setup, log));
  return new Voice(renderer, output ?? new Loudspeaker(settings.audio.output, clock, log), clock, log);
}
