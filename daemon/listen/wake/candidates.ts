/** Three ways to choose, from the spotter's steps, the few sounds that are worth the verifier's time. */
import { COLUMNS } from '../../../drivers/formats/spotter.js';
import type { Speech } from './activity.js';
import type { Phrase } from './phrases.js';
import { RecentTalk } from './talk.js';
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
  readonly talk?: RecentTalk;
}

/** The verifier hears this much at most, and this much before and after what it is to judge. */
const WINDOW = samplesIn(2400);
const MARGIN = samplesIn(240);

/** An ordinary syllable, a slow one, and the shortest that speech can be for each. */
const SYLLABLE = { usual: samplesIn(210), slow: samplesIn(330), least: samplesIn(70) };

function isClear(row: Float32Array, { voice }: WakeTuning): boolean {
  return (row[COLUMNS.voice] as number) > voice.clear_above;
}

function logOddsOf({ trained }: Phrase, row: Float32Array): number | undefined {
  return trained === undefined ? undefined : row[COLUMNS.firstPhrase + trained];
}

/** A peak is over once it has not been bettered for this long. It comes about that long after the word, too. */
const SETTLE = samplesIn(120);
/** A higher peak soon after one that was asked about is asked about too: the first may have come early. */
const RETRY = { within: samplesIn(600), logOdds: 1.5 };
const ONSET = samplesIn(280);
/** After other speech, the verifier gets as little as possible of it. */
const TIGHT_MARGIN = samplesIn(60);
/** The quiet on each side of a word that stands between pauses. Its ends are known only to within the gap. */
const PAUSE = { before: samplesIn(800), after: samplesIn(560), gap: samplesIn(200) };

/** A peak in a trained word's log-odds, while there is a voice. */
export class TrainedWord implements Finder {
  readonly #phrase: Phrase;
  readonly #tuning: WakeTuning;
  readonly talk = new RecentTalk();
  #peak: { at: number; logOdds: number; start: number; from: number } | undefined;
  #asked = { at: Number.NEGATIVE_INFINITY, logOdds: 0 };

  constructor(phrase: Phrase, tuning: WakeTuning) {
    this.#phrase = phrase;
    this.#tuning = tuning;
  }

  step({ at, row, speech }: Step): Candidate | undefined {
    const logOdds = logOddsOf(this.#phrase, row) as number;
    const {
      word_above: above,
      weak_below: weak,
      in_talk: inTalk,
      between_pauses: betweenPauses,
    } = this.#tuning.spotter;
    this.talk.step(at, isClear(row, this.#tuning));
    const least = at - this.#asked.at < RETRY.within ? this.#asked.logOdds + RETRY.logOdds : above;
    if (speech && logOdds > (this.#peak?.logOdds ?? least)) {
      const guessed = Math.max(0, at - samplesIn(1000 * Math.max(0.3, Math.min(1.9, row[COLUMNS.length] as number))));
      // At a voice's first sound the spotter may see a whole word, nearly all of it in the quiet before.
      const onset = logOdds < weak && at - speech.start < ONSET && this.talk.isQuiet(guessed, speech.start);
      const start = onset ? Math.max(guessed, speech.start) : guessed;
      const follows = speech.start < start - 2 * MARGIN;
      // At a weak peak the length is often too short.
      const earliest = Math.min(start, at - this.#phrase.syllables * SYLLABLE.usual);
      this.#peak = { at, logOdds, start, from: earliest - (follows ? TIGHT_MARGIN : MARGIN) };
    }
    const peak = this.#peak;
    if (peak === undefined || at - peak.at < SETTLE) return undefined;
    // A peak with no clear voice in it is most likely noise, and is doubted as much as one in talk.
    const faint = this.talk.isQuiet(peak.start - PAUSE.gap, peak.at + SETTLE);
    const doubt = inTalk * (faint ? 1 : this.talk.before(peak.start - PAUSE.gap));
    // A peak that is too weak for running talk may do if it stands between pauses, which takes a while to tell.
    const pleads =
      peak.logOdds - doubt <= above && this.talk.isQuiet(peak.start - PAUSE.before, peak.start - PAUSE.gap);
    if ((pleads || peak.logOdds < weak) && at - peak.at < PAUSE.after) return undefined;
    this.#peak = undefined;
    const discounted =
      peak.logOdds - doubt * (pleads && this.talk.isQuiet(peak.at + PAUSE.gap, at) ? betweenPauses : 1);
    if (discounted <= above) return undefined;
    this.#asked = peak;
    const guess = { phrase: this.#phrase, logOdds: discounted, end: peak.at - SETTLE };
    return { guesses: [guess], start: peak.start, from: peak.from, to: Math.min(at, peak.at + MARGIN) };
  }
}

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
const RIVALS = { count: 8, logOdds: 8 };
/** Wipers and rain pass for a faint voice, so that counts as speech only this near to a clear one. */
const FAINT_EDGE = samplesIn(200);
const SHORTEST_COMMAND = samplesIn(320);

/** Speech that is short enough to be a command, with quiet on both sides. Inside a sentence nothing is asked. */
export class LoneCommand implements Finder {
  readonly #phrases: readonly Phrase[];
  readonly #tuning: WakeTuning;
  #utterance: { start: number; end: number; alone: boolean; peaks: number[] } | undefined;
  readonly talk = new RecentTalk();
  #clearAt = 0;
  #lastEnd = Number.NEGATIVE_INFINITY;

  constructor(phrases: readonly Phrase[], tuning: WakeTuning) {
    this.#phrases = phrases;
    this.#tuning = tuning;
  }

  step({ at, row, speech }: Step): Candidate | undefined {
    const { alone: quiet, spotter } = this.#tuning;
    const clear = isClear(row, this.#tuning);
    this.talk.step(at, clear);
    if (speech && clear) {
      const start = Math.max(speech.start, at - FAINT_EDGE);
      const alone = start - this.#lastEnd >= samplesIn(quiet.quiet_before_ms);
      this.#utterance ??= { start, end: at, alone, peaks: this.#phrases.map(() => Number.NEGATIVE_INFINITY) };
      this.#clearAt = at;
    }
    if (this.#utterance && speech?.end === at && at - this.#clearAt <= FAINT_EDGE) this.#utterance.end = at;
    if (this.#utterance === undefined) return undefined;
    const { start, end, alone, peaks } = this.#utterance;
    for (const [i, phrase] of this.#phrases.entries()) {
      peaks[i] = Math.max(peaks[i] as number, logOddsOf(phrase, row) ?? Number.NEGATIVE_INFINITY);
    }
    const mayGoOn = speech !== undefined && at - speech.start < FAINT_EDGE;
    if (mayGoOn || at - end < samplesIn(quiet.quiet_after_ms)) return undefined;
    this.#utterance = undefined;
    const least = spotter.command_above + spotter.in_talk * spotter.between_pauses * this.talk.before(start);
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
