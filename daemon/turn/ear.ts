/** Decides which of the speech at one microphone is meant for the assistant. Positions count samples. */
import type { Cancel, Clock } from '../core/clock.js';
import type { Speaker } from '../core/types.js';
import type { ConversationTuning } from '../listen/conversation-tuning.js';
import { samplesIn } from '../listen/wake/tuning.js';
import type { Channel, Detection, ListenEvent, Listener } from '../listen/wake/types.js';
import type { Drafts } from './drafts.js';
import type { OwnVoice } from './own-voice.js';
import { LEAD, Request, type Said, type Stretch } from './request.js';
import type { Recognised, Turn } from './turns.js';

export type EarEvent = 'wake' | 'lapse';

export interface EarParts {
  readonly listener: Pick<Listener, 'open'>;
  readonly drafts: Drafts;
  readonly voice: OwnVoice;
  readonly tuning: ConversationTuning;
  readonly clock: Clock;
  isSuspended(): boolean;
  isAnswerDue(seat: Speaker): boolean;
  /** Undefined if the sound is another microphone's, and `unknown` if it cannot be told whose it is. */
  speakerOf(ear: Ear, from: number, to: number): Speaker | undefined;
  begin(input: Recognised & { readonly seat: Speaker }, samples: Float32Array): Turn;
  onEvent(event: EarEvent, seat: Speaker): void;
  onFault(error: unknown): void;
}

type Floor = { readonly request: Request } & (
  | { readonly kind: 'woken'; readonly untilMs: number }
  | { readonly kind: 'answer' }
  /** A command has been carried out at `end`, and its sentence may yet go on. */
  | { readonly kind: 'sequel'; readonly turn: Turn; readonly end: number }
);

const STRETCHES_KEPT = 32;
/** People answer during a question's last word. */
const EARLY_ANSWER = samplesIn(400);
/** Speech that has not been reported as ended may have ended this long ago. */
const END_LAG = samplesIn(280);
/** A wake word this far into a request is a part of it, as in "find a computer shop". */
const WELL_INSIDE = samplesIn(500);
/** Anything shorter that means nothing is a cough or our chime, and the command is still to come. */
const SHORTEST_GIBBERISH = samplesIn(500);

export class Ear {
  readonly channel: Channel;
  #stretches: Stretch[] = [];
  #floor: Floor | undefined;
  #cancelLapse: Cancel = () => {};
  #heardTo = 0;
  /** Nothing before this is heard again. */
  #takenTo = 0;
  #answerDueFrom: number | undefined;
  /** Our latest run of replies. `to` is infinite while it lasts. */
  #own: { readonly from: number; to: number } | undefined;

  constructor(
    private readonly parts: EarParts,
    readonly seat: Speaker,
  ) {
    this.channel = parts.listener.open((event) => this.#take(event));
    // From its first block on, a channel ages a camera's evidence while no sound comes.
    void this.hear(new Float32Array(0));
  }

  /** Somebody is speaking to the assistant, or has woken it. */
  get addressed(): boolean {
    return this.#floor !== undefined;
  }

  /** More sound is needed to decide on what has been heard. */
  get undecided(): boolean {
    return this.#floor?.request.start !== undefined || this.#stretches.some(({ end }) => end === undefined);
  }

  async hear(samples: Float32Array): Promise<void> {
    this.review();
    const pushed = this.channel.push(samples);
    const { position } = this.channel;
    await pushed;
    this.#heardTo = Math.max(this.#heardTo, position);
    this.review();
  }

  /** By a button or a DSP. The request may have begun `ago` samples back. */
  wake(speaker: Speaker, ago: number): void {
    this.#wake(speaker, Math.max(this.#takenTo, this.channel.position - ago));
    if (this.parts.tuning.chime) this.parts.voice.chime();
  }

  /** Drops what was being said, as when the sound breaks off: half a sentence may mean the opposite of the whole. */
  drop(): void {
    this.#close(this.channel.position);
    this.#stretches = [];
    this.review();
  }

  review(): void {
    const { tuning, voice, isSuspended, isAnswerDue } = this.parts;
    const { position } = this.channel;
    if (voice.speaking && this.#own?.to !== Infinity) this.#own = { from: position, to: Infinity };
    if (!voice.speaking && this.#own?.to === Infinity) {
      this.#own = voice.audible ? { ...this.#own, to: position } : undefined;
    }
    this.#answerDueFrom = isAnswerDue(this.seat) ? (this.#answerDueFrom ?? position) : undefined;
    if (!isSuspended()) this.#floor ??= this.#answer();
    if (this.#floor) this.#pursue(this.#floor);

    const attentive = this.addressed || voice.speaking || this.#answerDueFrom !== undefined;
    const [idle, alert] = tuning.spotter ? (['wake', 'turn'] as const) : (['buffer', 'voice'] as const);
    this.channel.mode = isSuspended() ? 'suspended' : attentive ? alert : idle;
    voice.release();
  }

  #take(event: ListenEvent): void {
    const last = this.#stretches.at(-1);
    if (event.kind === 'voiceStart') this.#stretches = [...this.#stretches.slice(-STRETCHES_KEPT), { ...event }];
    else if (event.kind === 'voicePause' && last) last.pause = event.end;
    else if (event.kind === 'voiceEnd' && last) last.end = event.end;
    else if (event.kind === 'wake') this.#word(event);
    else if (event.kind === 'wakeFree') this.#command(event);
    this.review();
  }

  #mayBeEcho(start: number, end: number): boolean {
    const own = this.#own;
    return own !== undefined && end > own.from && start < own.to + samplesIn(this.parts.tuning.echo.voice_ms);
  }

  #word(word: Detection): void {
    const { start, end, phrase } = word;
    if (end <= this.#takenTo || (this.#mayBeEcho(start, end) && this.parts.voice.holds(phrase))) return;
    const begun = this.#floor?.kind === 'sequel' ? undefined : this.#floor?.request.start;
    const stretch = this.#stretches.findLast((one) => one.start < start);
    const runsOn = stretch !== undefined && (stretch.end ?? Infinity) > start && stretch.start < start - WELL_INSIDE;
    if ((begun !== undefined && runsOn) || this.parts.speakerOf(this, start, end) === undefined) return;
    const earlier = this.#stretches.findLast((one) => (one.end ?? Infinity) <= start)?.end ?? 0;
    this.#wake(this.seat, Math.max(earlier, start - (runsOn ? 0 : LEAD / 2)), word);
  }

  #command({ start, end, phrase, lang }: Detection): void {
    if (this.#floor || end <= this.#takenTo || this.#mayBeEcho(start, end)) return;
    const seat = this.parts.speakerOf(this, start, end);
    if (seat === undefined) return;
    this.#takenTo = end;
    const sound = { lang, hypotheses: [{ text: phrase, score: 0, guided: false }] };
    this.parts.begin({ seat, sound, origin: 'wakeFree', woken: false }, this.channel.audio(start, end));
  }

  #wake(speaker: Speaker, from: number, word?: Detection): void {
    const { clock, tuning, voice, onEvent } = this.parts;
    this.#close(this.#takenTo);
    const untilMs = clock.nowMs() + tuning.command_within_ms;
    this.#floor = { kind: 'woken', request: this.#request(speaker, from, word), untilMs };
    // A timer, since a microphone that has stalled would leave it awake for good.
    this.#cancelLapse = clock.after(tuning.command_within_ms + 1, () => this.review());
    voice.yield();
    onEvent('wake', speaker);
    this.review();
  }

  #request(speaker: Speaker, from: number, word?: Detection): Request {
    const { drafts, tuning } = this.parts;
    const onFault = (error: unknown): void => {
      this.drop();
      this.parts.onFault(error);
    };
    const parts = {
      channel: this.channel,
      drafts,
      tuning: tuning.end_of_speech,
      onDraft: () => this.review(),
      onFault,
    };
    return new Request(parts, speaker, from, word);
  }

  /** Speech that began under our own voice is no answer, nor is its tail: "send it" may be the end of "don't send it". */
  #answer(): Floor | undefined {
    if (this.#answerDueFrom === undefined) return undefined;
    const { echo, end_of_speech } = this.parts.tuning;
    const earliest = Math.max(this.#takenTo, this.#answerDueFrom - LEAD / 2);
    let doubtfulTo = 0;
    for (const { start, end = this.#heardTo - END_LAG } of this.#stretches) {
      const own = this.#mayBeEcho(start, Math.max(end, start + 1)) ? this.#own : undefined;
      const under = own !== undefined && (start < own.to - EARLY_ANSWER || end <= own.to + samplesIn(echo.voice_ms));
      if (under || start < doubtfulTo) doubtfulTo = end + samplesIn(end_of_speech.unsure_ms);
      if (under || start < doubtfulTo || start < earliest) continue;
      const before = this.#stretches.findLast((one) => one.start < start)?.end ?? 0;
      return { kind: 'answer', request: this.#request(this.seat, Math.max(before, this.#takenTo, start - LEAD)) };
    }
    return undefined;
  }

  #pursue(floor: Floor): void {
    const { tuning, clock, voice, onEvent } = this.parts;
    if (floor.kind === 'sequel' && this.#stretches.at(-1)?.end === floor.end) {
      if (this.#heardTo - floor.end >= samplesIn(tuning.end_of_speech.unsure_ms)) this.#close(floor.end);
      return;
    }
    const progress = floor.request.pursue(this.#stretches, this.#heardTo);
    if (typeof progress === 'object') this.#conclude(floor, progress);
    else if (progress === 'alone' && tuning.chime) voice.chime();
    else if (progress === 'idle' && !(floor.kind === 'woken' && clock.nowMs() < floor.untilMs)) {
      this.#close(this.#takenTo);
      if (floor.kind === 'woken') onEvent('lapse', floor.request.speaker);
    }
  }

  #conclude(floor: Floor, { draft, samples, from, end }: Said): void {
    const { request, kind } = floor;
    const { sound, sense, plain, completeness, recogniseMs } = draft;
    const start = request.start ?? from;
    const text = sound.hypotheses[0]?.text;
    const source = this.parts.speakerOf(this, start, end);
    const echoed = this.#mayBeEcho(start, end) && this.parts.voice.holds(text ?? '');
    const worthless = {
      woken: sense === 'none' && end - start < SHORTEST_GIBBERISH,
      answer: text === undefined,
      sequel: sense === 'none',
    }[kind];
    if (source === undefined || echoed || worthless) {
      if (kind === 'woken') request.skipTo(end);
      else this.#close(end);
      return;
    }
    this.#close(end);
    const seat = source === this.seat ? request.speaker : source;
    const continues = floor.kind === 'sequel' ? floor.turn : undefined;
    const input = { seat, sound, origin: 'addressed', woken: kind !== 'answer', continues, recogniseMs } as const;
    const mayGoOn = plain && completeness === 'finished' && this.#stretches.at(-1)?.end === end;
    const turn = this.parts.begin(input, samples);
    if (mayGoOn) this.#floor = { kind: 'sequel', request, turn, end };
  }

  #close(takenTo: number): void {
    this.#cancelLapse();
    this.#floor = undefined;
    this.#takenTo = takenTo;
  }
}
