/**
 * One microphone's way through the stages: ring buffer, energy gate, spotter, verifier.
 * The first two run here, so that in steady noise no other thread wakes at all.
 */

import { COLUMNS, type SpotterModel, type SpotterResult, type SpotterRun } from '../../../drivers/formats/spotter.js';
import { SAMPLE_RATE_HZ } from '../../../drivers/formats/wav.js';
import type { Clock } from '../../core/clock.js';
import { messageOf } from '../../core/problem.js';
import { VoiceActivity } from './activity.js';
import { type Candidate, type Finder, findersFor } from './candidates.js';
import { Evidence } from './evidence.js';
import { Gate } from './gate.js';
import { judge } from './judge.js';
import type { Phrase } from './phrases.js';
import { Ring } from './ring.js';
import { samplesIn, type WakeTuning } from './tuning.js';
import type { CameraEvent, Channel, ListenEvent, Mode } from './types.js';
import type { Fit, Question } from './verifier.js';

export interface CascadeParts {
  readonly tuning: WakeTuning;
  readonly model: SpotterModel;
  readonly phrases: readonly Phrase[];
  readonly clock: Clock;
  /** Counts what every channel has heard. */
  readonly tally: { heard: number };
  spot(run: SpotterRun): Promise<SpotterResult>;
  verify(question: Question): Promise<Fit[]>;
}

/** After this long without a block, the next one does not continue the last. */
const STALL_MS = 1500;
/** Past these, work is dropped: a late wake is worse than none, and queues must not grow. */
const MOST_WAITING = { samples: samplesIn(5000), candidates: 8 };
/** A stage that failed is left alone for this much sound, so that a broken model is not loaded over and over. */
const REST = samplesIn(3000);
/** The quiet that the finders are shown when the gate shuts, which is more than any of them waits for. */
const FLUSH = samplesIn(2000);

/** All that is forgotten when the sound breaks off. Work for an earlier one is dropped when it comes back. */
interface Stream {
  readonly activity: VoiceActivity;
  readonly finders: readonly Finder[];
  /** Steps up to here have been given to the spotter. */
  sent: number;
  /** The spotter's state since the gate opened, or undefined while it is shut. */
  run: { state?: Float32Array } | undefined;
  wokeUntil: number;
}

export class Cascade implements Channel {
  readonly #parts: CascadeParts;
  readonly #emit: (event: ListenEvent) => void;
  readonly #ring: Ring;
  readonly #gate: Gate;
  readonly #evidence: Evidence;
  readonly #step: Float32Array;
  #mode: Mode = 'wake';
  #stream: Stream;
  /** The end of the last step that the gate has seen. */
  #gated = 0;
  #pushedMs: number | undefined;
  #spotting: Promise<void> = Promise.resolve();
  #verifying: Promise<void> = Promise.resolve();
  readonly #waiting = { samples: 0, candidates: 0 };
  readonly #restsUntil = { spotter: 0, verifier: 0 };

  constructor(parts: CascadeParts, emit: (event: ListenEvent) => void) {
    this.#parts = parts;
    this.#emit = emit;
    this.#ring = new Ring(samplesIn(1000 * parts.tuning.buffer_seconds));
    this.#gate = new Gate(parts.tuning.gate);
    this.#evidence = new Evidence(parts.tuning.camera);
    this.#step = new Float32Array(parts.model.step_samples);
    this.#stream = this.#newStream();
  }

  get position(): number {
    return this.#ring.end;
  }

  get mode(): Mode {
    return this.#mode;
  }

  set mode(mode: Mode) {
    const breaks = mode !== this.#mode && [mode, this.#mode].some((one) => one === 'suspended' || one === 'buffer');
    if (mode === 'wake' && this.#mode !== 'wake')
      for (const { talk } of this.#stream.finders) talk?.excuse(this.position);
    this.#mode = mode;
    if (mode === 'suspended') this.#ring.wipe(0);
    if (breaks) this.#breakOff();
  }

  audio(from: number, to: number): Float32Array {
    return this.#ring.read(from, to);
  }

  camera(event: CameraEvent): void {
    this.#noticeStall();
    this.#evidence.note(event, this.position);
  }

  push(block: Float32Array): Promise<void> {
    const { clock, tally } = this.#parts;
    this.#noticeStall();
    this.#pushedMs = clock.nowMs();
    if (this.#mode === 'suspended') this.#ring.wipe(block.length);
    else {
      this.#ring.write(block);
      tally.heard += block.length;
      if (this.#mode !== 'buffer') this.#admit();
    }
    if (this.#waiting.samples + this.#waiting.candidates === 0) return this.#spotting;
    return clock.hold(this.#spotting.then(() => this.#verifying));
  }

  async finish(): Promise<void> {
    await this.push(new Float32Array(SAMPLE_RATE_HZ / 2));
    if (this.#stream.run) this.#send(true);
    await this.#parts.clock.hold(this.#spotting.then(() => this.#verifying));
  }

  #newStream(): Stream {
    const { phrases, tuning } = this.#parts;
    const activity = new VoiceActivity(tuning.voice);
    return { activity, finders: findersFor(phrases, tuning), sent: this.position, run: undefined, wokeUntil: -1 };
  }

  #breakOff(): void {
    const ended = this.#stream.activity.end();
    this.#stream = this.#newStream();
    this.#gated = this.position;
    if (ended) this.#emit(ended);
  }

  #noticeStall(): void {
    const stalledMs = this.#pushedMs === undefined ? 0 : this.#parts.clock.nowMs() - this.#pushedMs;
    if (stalledMs <= STALL_MS) return;
    this.#pushedMs = this.#parts.clock.nowMs();
    this.#evidence.age(samplesIn(stalledMs));
    this.#ring.wipe(0);
    this.#breakOff();
  }

  #admit(): void {
    const { gate, spotter } = this.#parts.tuning;
    const { length } = this.#step;
    const prompt = this.#mode !== 'wake';
    if (this.#waiting.samples > MOST_WAITING.samples && this.position >= this.#restsUntil.spotter) {
      this.#fail('spotter', 'it has fallen behind');
    }
    const stream = this.#stream;
    while (this.#gated + length <= this.position) {
      this.#gated += length;
      const loud = this.#gate.admits(this.#ring.read(this.#gated - length, this.#gated, this.#step));
      const open = (loud || prompt) && this.#gated >= this.#restsUntil.spotter;
      if (open && !stream.run) {
        stream.run = {};
        stream.sent = Math.max(stream.sent, this.#gated - length * (1 + Math.round(samplesIn(gate.lead_ms) / length)));
      } else if (!open && stream.run) this.#send(true);
    }
    if (stream.run && this.#gated - stream.sent >= (prompt ? length : samplesIn(spotter.batch_ms))) this.#send(false);
  }

  #send(last: boolean): void {
    const stream = this.#stream;
    const { run = {}, sent: from } = stream;
    const to = this.#gated;
    const samples = this.#ring.read(from - this.#parts.model.context_samples, to);
    stream.sent = to;
    if (last) stream.run = undefined;
    this.#waiting.samples += samples.length;
    this.#spotting = this.#spotting.then(async () => {
      const spotted =
        stream === this.#stream && to > from ? this.#parts.spot({ samples, state: run.state }) : undefined;
      const result = await spotted?.catch((error) => void (stream === this.#stream && this.#fail('spotter', error)));
      this.#waiting.samples -= samples.length;
      if (result) {
        run.state = result.state;
        this.#read(stream, result.rows, from);
      }
      if (last) this.#flush(stream, to);
    });
  }

  #read(stream: Stream, rows: Float32Array, from: number): void {
    const width = COLUMNS.firstPhrase + this.#parts.model.phrases.length;
    for (let first = 0, at = from + this.#step.length; first < rows.length; first += width, at += this.#step.length) {
      this.#consider(stream, at, rows.subarray(first, first + width), at);
    }
  }

  /** The gate has shut, so no voice follows, and whatever was waiting for a pause is decided. */
  #flush(stream: Stream, heardTo: number): void {
    const width = COLUMNS.firstPhrase + this.#parts.model.phrases.length;
    const nothing = new Float32Array(width).fill(Number.NEGATIVE_INFINITY);
    for (const at of [heardTo + FLUSH, heardTo + 2 * FLUSH]) this.#consider(stream, at, nothing, heardTo);
  }

  #consider(stream: Stream, at: number, row: Float32Array, heardTo: number): void {
    // A subscriber may change the mode at any event.
    if (stream !== this.#stream) return;
    const event = stream.activity.step(at, row[COLUMNS.voice] as number);
    if (event) this.#emit(event);
    const { speech } = stream.activity;
    if (speech && this.#mode !== 'wake' && at - speech.end === this.#step.length) {
      this.#emit({ kind: 'voicePause', end: speech.end });
    }
    for (const finder of stream.finders) {
      const candidate = finder.step({ at, row, speech: stream.activity.speech });
      if (candidate) this.#check(stream, { ...candidate, to: Math.min(candidate.to, heardTo) });
    }
  }

  #check(stream: Stream, candidate: Candidate): void {
    const { phrases, tuning, verify } = this.#parts;
    const { guesses, start, from, to } = candidate;
    const [{ phrase, logOdds, end }] = guesses as [Candidate['guesses'][number]];
    const shift = phrase.kind === 'wakeFree' ? this.#evidence.shift(start, end) : 0;
    const interrupts = phrase.kind === 'wake' && (logOdds === undefined || logOdds > tuning.spotter.weak_below);
    const wanted = (): boolean =>
      stream === this.#stream &&
      (this.#mode === 'wake' || (this.#mode === 'turn' && interrupts)) &&
      // One saying of a word may be a candidate twice.
      start > stream.wokeUntil &&
      to >= this.#restsUntil.verifier;
    if (!wanted() || shift === Number.POSITIVE_INFINITY) return;
    if (this.#waiting.candidates >= MOST_WAITING.candidates) {
      this.#fail('verifier', 'it has fallen behind');
      return;
    }
    const question = { samples: this.#ring.read(from, to), phrases: guesses.map((one) => phrases.indexOf(one.phrase)) };
    this.#waiting.candidates++;
    this.#verifying = this.#verifying.then(async () => {
      const fits =
        wanted() && (await verify(question).catch((error) => void (wanted() && this.#fail('verifier', error))));
      this.#waiting.candidates--;
      if (!fits || !wanted()) return;
      const event = judge(candidate, fits, tuning.scoring, shift);
      if (event.kind === 'wake' || event.kind === 'wakeFree') stream.wokeUntil = event.end - (event.end - start) / 4;
      this.#emit(event);
    });
  }

  #fail(stage: 'spotter' | 'verifier', cause: unknown): void {
    this.#restsUntil[stage] = this.position + REST;
    if (stage === 'spotter') this.#breakOff();
    this.#emit({ kind: 'fault', message: `sound went unheard by the ${stage}: ${messageOf(cause)}` });
  }
}
