/** One spoken request, from its first sound to the quiet that ends it. Positions count samples. */
import type { Speaker } from '../core/types.js';
import type { ConversationTuning } from '../listen/conversation-tuning.js';
import { samplesIn } from '../listen/wake/tuning.js';
import type { Channel, Detection } from '../listen/wake/types.js';
import type { Draft, Drafts } from './drafts.js';

/** A stretch of speech. It has no `end` while it may go on, and `pause` is where it last fell quiet. */
export interface Stretch {
  readonly start: number;
  pause?: number;
  end?: number;
}

export interface RequestParts {
  readonly channel: Pick<Channel, 'position' | 'audio'>;
  readonly drafts: Drafts;
  readonly tuning: ConversationTuning['end_of_speech'];
  /** A recognition has ended, so the request should be pursued again. */
  onDraft(): void;
  onFault(error: unknown): void;
}

export interface Said {
  readonly draft: Draft;
  readonly samples: Float32Array;
  readonly from: number;
  readonly end: number;
}

/** `alone`: the wake word has turned out to stand by itself. `idle`: nothing has been said so far. */
export type Progress = 'idle' | 'alone' | 'speaking' | Said;

/** The detector is late for a soft first sound, and early for a soft last one. */
export const LEAD = samplesIn(400);
const TRAIL = samplesIn(240);
/** Around the estimate of a wake word's end: where the word surely ends, and where it may if no other word is heard. */
const WORD_END = { before: samplesIn(300), after: samplesIn(240), atMost: samplesIn(600) };

interface Reading {
  readonly from: number;
  readonly end: number;
  readonly samples: Float32Array;
  readonly abort: AbortController;
  draft?: Draft;
}

export class Request {
  readonly #madeAt: number;
  #from: number;
  #word: Detection | undefined;
  #start: number | undefined;
  #reading: Reading | undefined;
  #earlier: Reading | undefined;

  constructor(
    private readonly parts: RequestParts,
    readonly speaker: Speaker,
    from: number,
    word?: Detection,
  ) {
    this.#madeAt = parts.channel.position;
    this.#from = from;
    this.#word = word;
  }

  /** Where its speech began, if it has. */
  get start(): number | undefined {
    return this.#start;
  }

  /** What has been said up to here was not the request. */
  skipTo(position: number): void {
    this.#from = position;
    this.#word = undefined;
    this.#start = undefined;
    this.#reading?.abort.abort();
    this.#reading = undefined;
    this.#earlier = undefined;
  }

  /** `heardTo` is how far every detector has got. */
  pursue(stretches: readonly Stretch[], heardTo: number): Progress {
    const { channel, drafts, tuning } = this.parts;
    const wordEnd = this.#word && this.#endOf(this.#word, stretches);
    if (wordEnd !== undefined) {
      this.skipTo(wordEnd);
      if (this.pursue(stretches, heardTo) === 'idle') return 'alone';
    }
    const speech = stretches.filter(({ end = Number.POSITIVE_INFINITY }) => end > this.#from);
    const [first, last] = [speech[0], speech.at(-1)];
    if (first === undefined || last === undefined) return 'idle';
    this.#start ??= Math.max(this.#from, first.start);
    const limit = this.#start + samplesIn(tuning.longest_ms);
    const end = (last.end ?? channel.position) >= limit ? limit : last.end;
    this.#dropIfOvertaken(this.#start, end ?? last.pause ?? 0);
    const reading = this.#reading;
    if (reading && reading.draft === undefined) return 'speaking';

    if (reading?.draft && (reading.end === end || this.#hasStoppedGrowing())) {
      const waited = heardTo - reading.end >= samplesIn(drafts.endpoint.waitMs(reading.draft.completeness));
      return waited || reading.end !== end ? { ...reading, draft: reading.draft } : 'speaking';
    }
    const next = end ?? this.#earlyEnd(last, this.#start, reading?.end ?? this.#start);
    if (next !== undefined) this.#read(this.#start, next);
    return 'speaking';
  }

  /**
   * A reading that began at a pause inside the sentence would hold up the one at its end. Amid other voices pause
   * follows pause, so one reading is left to finish every few seconds.
   */
  #dropIfOvertaken(start: number, quietAt: number): void {
    const reading = this.#reading;
    if (reading === undefined || reading.draft || quietAt <= reading.end) return;
    if (reading.end - (this.#earlier?.end ?? start) >= 2 * samplesIn(this.parts.tuning.unbroken_ms)) return;
    reading.abort.abort();
    this.#reading = this.#earlier;
    this.#earlier = undefined;
  }

  /** Where to read up to while speech has not surely ended: a pause that may be its end, or a long way on. */
  #earlyEnd({ pause = 0 }: Stretch, start: number, readTo: number): number | undefined {
    const { position } = this.parts.channel;
    const afterWord = this.#word ? this.#word.end + WORD_END.after : 0;
    if (pause > Math.max(readTo, afterWord) && position - pause <= TRAIL) return pause;
    // Not within the length of a usual command, whose own recognition would have to wait for it.
    const every = samplesIn(this.parts.tuning.unbroken_ms);
    return position >= Math.max(start + every, readTo) + every ? position : undefined;
  }

  /** Seconds more of sound have added no word to a whole command, so they were other people's. */
  #hasStoppedGrowing(): boolean {
    const [before, now] = [this.#earlier, this.#reading];
    const textOf = (reading: Reading | undefined): string | undefined => reading?.draft?.sound.hypotheses[0]?.text;
    const grown = (now?.end ?? 0) - (before?.end ?? 0);
    const same = now?.draft?.completeness === 'finished' && textOf(before) === textOf(now);
    return same && grown >= samplesIn(this.parts.tuning.unbroken_ms);
  }

  /** The end of the wake word, if a quiet follows it. */
  #endOf(word: Detection, stretches: readonly Stretch[]): number | undefined {
    const { draft, end: readTo } = this.#reading ?? {};
    return stretches.findLast(({ end }) => {
      if (end === undefined) return false;
      const after = end === readTo && draft?.sound.hypotheses.length === 0 ? WORD_END.atMost : WORD_END.after;
      return end >= word.end - WORD_END.before && end <= word.end + after;
    })?.end;
  }

  #read(start: number, end: number): void {
    const { channel, drafts, onDraft, onFault } = this.parts;
    // The detector may have been off until the wake, so speech that follows at once may have begun before it.
    const from = this.#word || start - LEAD <= this.#madeAt ? this.#from : Math.max(this.#from, start - LEAD);
    const samples = channel.audio(from, Math.min(channel.position, end + TRAIL));
    const reading: Reading = { from, end, samples, abort: new AbortController() };
    const { signal } = reading.abort;
    this.#earlier = this.#reading;
    this.#reading = reading;
    const opening = this.#word && { phrase: this.#word.phrase, end: this.#word.end - from };
    drafts
      .read(this.speaker, samples, signal, opening)
      .then((draft) => {
        reading.draft = draft;
        onDraft();
      })
      .catch((error) => signal.aborted || onFault(error));
  }
}
