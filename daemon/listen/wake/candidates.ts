/** Three ways to choose, from the spotter's steps, the few sounds that are worth the verifier's time. */
import { COLUMNS } from '../../../drivers/formats/spotter.js';
import type { Speech } from './activity.js';
import type { Phrase } from './phrases.js';
import { samplesIn, type WakeTuning } from './tuning.js';

export interface Step {
  /** Where it ends. */
  readonly at: number;
  readonly row: Float32Array;
  readonly speech: Readonly<Speech> | undefined;
}

export interface Guess {
  readonly phrase: Phrase;
  /** The spotter's, if it knows the phrase. */
  readonly logOdds: number | undefined;
  readonly end: number;
}

export interface Candidate {
  readonly guesses: readonly Guess[];
  readonly start: number;
  /** What the verifier is to hear. */
  readonly from: number;
  readonly to: number;
}

export interface Finder {
  step(step: Step): Candidate | undefined;
}

/** The verifier hears this much at most, and this much before and after what it is to judge. */
const WINDOW = samplesIn(2400);
const MARGIN = samplesIn(240);

function logOddsOf({ trained }: Phrase, row: Float32Array): number | undefined {
  return trained === undefined ? undefined : row[COLUMNS.firstPhrase + trained];
}

/** A peak is over once it has not been bettered for this long. It comes about that long after the word, too. */
const SETTLE = samplesIn(120);
/** A higher peak soon after one that was asked about is asked about too: the first may have come early. */
const RETRY = { within: samplesIn(600), logOdds: 1.5 };
/** After other speech, the verifier gets as little as possible of it. */
const TIGHT_MARGIN = samplesIn(60);
/** The sound before a word that shows whether it came in the middle of talk. Its start is known only roughly. */
const BEFORE = { from: samplesIn(800), to: samplesIn(160) };
const VOICES_KEPT = 80;

/** A peak in a trained word's log-odds, while there is a voice. */
export class TrainedWord implements Finder {
  readonly #phrase: Phrase;
  readonly #tuning: WakeTuning['spotter'];
  /** The chance of speech in the latest steps. */
  readonly #voices: { at: number; chance: number }[] = [];
  #peak: { at: number; logOdds: number; start: number; from: number } | undefined;
  #asked = { at: Number.NEGATIVE_INFINITY, logOdds: 0 };

  constructor(phrase: Phrase, tuning: WakeTuning) {
    this.#phrase = phrase;
    this.#tuning = tuning.spotter;
  }

  step({ at, row, speech }: Step): Candidate | undefined {
    const logOdds = logOddsOf(this.#phrase, row) as number;
    const { word_above: above, in_talk: inTalk } = this.#tuning;
    if (this.#voices.push({ at, chance: 1 / (1 + Math.exp(-(row[COLUMNS.voice] as number))) }) > VOICES_KEPT)
      this.#voices.shift();
    const least = at - this.#asked.at < RETRY.within ? this.#asked.logOdds + RETRY.logOdds : above;
    if (speech && logOdds > (this.#peak?.logOdds ?? least)) {
      const start = Math.max(0, at - samplesIn(1000 * Math.max(0.3, Math.min(1.9, row[COLUMNS.length] as number))));
      const follows = speech.start < start - 2 * MARGIN;
      this.#peak = { at, logOdds, start, from: start - (follows ? TIGHT_MARGIN : MARGIN) };
    }
    const peak = this.#peak;
    if (peak === undefined || at - peak.at < SETTLE) return undefined;
    this.#peak = undefined;
    const discounted = peak.logOdds - inTalk * this.#talkBefore(peak.start);
    if (discounted <= above) return undefined;
    this.#asked = peak;
    const guess = { phrase: this.#phrase, logOdds: discounted, end: peak.at - SETTLE };
    return { guesses: [guess], start: peak.start, from: peak.from, to: at };
  }

  /** From 0 after a pause, where people say a wake word, to 1 in running talk, where most false peaks are. */
  #talkBefore(start: number): number {
    const before = this.#voices.filter(({ at }) => at > start - BEFORE.from && at <= start - BEFORE.to);
    return before.reduce((sum, { chance }) => sum + chance, 0) / Math.max(1, before.length);
  }
}

/** An ordinary syllable, a slow one, and the shortest that speech can be for each. */
const SYLLABLE = { usual: samplesIn(210), slow: samplesIn(330), least: samplesIn(70) };

/** Words that the spotter does not know: the beginning of every stretch of speech, and more of a long one. */
export class TypedWords implements Finder {
  readonly #phrases: readonly Phrase[];
  readonly #every: number;
  readonly #span: number;
  readonly #shortest: number;
  #open: { start: number; readonly speech: Readonly<Speech> } | undefined;

  constructor(phrases: readonly Phrase[], tuning: WakeTuning) {
    const counts = phrases.map(({ syllables }) => syllables);
    this.#phrases = phrases;
    this.#every = samplesIn(tuning.typed_every_ms);
    this.#span = Math.min(WINDOW - MARGIN, 2 * MARGIN + Math.max(3, ...counts) * SYLLABLE.slow);
    this.#shortest = Math.min(...counts) * SYLLABLE.least;
  }

  step({ at, speech }: Step): Candidate | undefined {
    // A window that is under way takes in the next stretch too, since a phrase may have a pause in it.
    if (speech && this.#open?.speech !== speech) this.#open = { start: this.#open?.start ?? speech.start, speech };
    if (this.#open === undefined) return undefined;
    const { start, speech: latest } = this.#open;
    if (at - start < this.#span && at - latest.end < MARGIN + SETTLE) return undefined;
    const next = latest.start > start ? latest.start : start + this.#every;
    this.#open = speech || next < latest.end ? { start: next, speech: latest } : undefined;
    if (latest.end - start < this.#shortest) return undefined;
    const guesses = this.#phrases.map((phrase) => {
      return { phrase, logOdds: undefined, end: Math.min(latest.end, start + phrase.syllables * SYLLABLE.usual) };
    });
    return { guesses, start, from: start - MARGIN, to: at };
  }
}

/** The verifier weighs this many of the spotter's best guesses, if they are this near to the best. */
const RIVALS = { count: 6, logOdds: 5 };
const SHORTEST_COMMAND = samplesIn(320);
/** Sooner than this after other speech, it is more likely a turn in a conversation. */
const TALK_GAP = samplesIn(2500);

/** Speech that is short enough to be a command, with quiet on both sides. Inside a sentence nothing is asked. */
export class LoneCommand implements Finder {
  readonly #phrases: readonly Phrase[];
  readonly #tuning: WakeTuning;
  #utterance: { start: number; end: number; alone: boolean; peaks: number[] } | undefined;
  #lastEnd = Number.NEGATIVE_INFINITY;

  constructor(phrases: readonly Phrase[], tuning: WakeTuning) {
    this.#phrases = phrases;
    this.#tuning = tuning;
  }

  step({ at, row, speech }: Step): Candidate | undefined {
    const { alone: quiet, spotter } = this.#tuning;
    if (speech && speech.end > this.#lastEnd) {
      const alone = speech.start - this.#lastEnd >= samplesIn(quiet.quiet_before_ms);
      this.#utterance ??= { ...speech, alone, peaks: this.#phrases.map(() => Number.NEGATIVE_INFINITY) };
      this.#utterance.end = speech.end;
    }
    if (this.#utterance === undefined) return undefined;
    const { start, end, alone, peaks } = this.#utterance;
    for (const [i, phrase] of this.#phrases.entries()) {
      peaks[i] = Math.max(peaks[i] as number, logOddsOf(phrase, row) ?? Number.NEGATIVE_INFINITY);
    }
    if (at - end < samplesIn(quiet.quiet_after_ms)) return undefined;
    this.#utterance = undefined;
    const least = spotter.command_above + (start - this.#lastEnd < TALK_GAP ? spotter.in_talk : 0);
    this.#lastEnd = end;
    if (!alone || end - start < SHORTEST_COMMAND || end - start > WINDOW - MARGIN / 2) return undefined;

    const best = Math.max(...peaks);
    const all = this.#phrases.map((phrase, i) => ({ phrase, logOdds: peaks[i] as number, end }));
    const rivals = all
      .filter(({ logOdds }) => best > least && logOdds > best - RIVALS.logOdds)
      .sort((a, b) => b.logOdds - a.logOdds)
      .slice(0, RIVALS.count);
    const typed = all
      .filter(({ phrase }) => phrase.trained === undefined)
      .map((one) => ({ ...one, logOdds: undefined }));
    const guesses = [...rivals, ...typed];
    const margin = Math.min(MARGIN, (WINDOW - (end - start)) >> 1);
    return guesses.length > 0 ? { guesses, start, from: start - margin, to: Math.min(at, end + margin) } : undefined;
  }
}

export function findersFor(phrases: readonly Phrase[], tuning: WakeTuning): Finder[] {
  const words = phrases.filter(({ kind }) => kind === 'wake');
  const typed = words.filter(({ trained }) => trained === undefined);
  const commands = phrases.filter(({ kind }) => kind === 'wakeFree');
  return [
    ...words.filter(({ trained }) => trained !== undefined).map((phrase) => new TrainedWord(phrase, tuning)),
    ...(typed.length > 0 ? [new TypedWords(typed, tuning)] : []),
    ...(commands.length > 0 ? [new LoneCommand(commands, tuning)] : []),
  ];
}
