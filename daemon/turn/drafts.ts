/** Reads a request as far as it has been said, and does nothing about it. */
import { stopwatchMs } from '../core/clock.js';
import type { Speaker } from '../core/types.js';
import { ACTS, type Heard, isAct } from '../dialogue/acts.js';
import { wordsOf } from '../grammar/words.js';
import { afterWakeWord } from '../listen/address.js';
import type { Completeness, Endpoint, Sense } from '../listen/endpoint.js';
import type { Recognition } from '../listen/types.js';
import { samplesIn } from '../listen/wake/tuning.js';
import type { Turns } from './turns.js';

export interface Draft {
  /** Without the wake word. It has no hypotheses if nothing else was said. */
  readonly sound: Recognition;
  readonly sense: Sense;
  readonly completeness: Completeness;
  /** It holds only commands, which more words may add to. */
  readonly plain: boolean;
  /** All of it was understood, and none of that is a guess. */
  readonly firm: boolean;
  /** It names a command only to negate, cancel or quote it. */
  readonly declined: boolean;
  readonly recogniseMs: number;
}

/** A wake word with which the sound opens, and the estimate of the sample at which it ends. */
export interface Opening {
  readonly phrase: string;
  readonly end: number;
}

/** Where to cut the wake word off, around the estimate of its end. Its remains do less harm than a lost "don't". */
const CUTS = { early: [samplesIn(-200), 0], late: [samplesIn(20), samplesIn(160)] } as const;
const CUT_FRAME = samplesIn(20);
/** Less sound than this after the estimate may be only the rest of the wake word. */
const SHORTEST_REST = samplesIn(600);

/** The wake word's remains may run into the first word, as when "-vis don't" became "stop". Such a reading scores worse. */
const SURE_SCORE = -2.5;

const scoreOf = ({ sound }: Draft): number => sound.hypotheses[0]?.score ?? Number.NEGATIVE_INFINITY;
const isSure = (draft: Draft): boolean => scoreOf(draft) > SURE_SCORE && !draft.sound.hypotheses[0]?.guided;
const lengthOf = ({ sound }: Draft): number => wordsOf(sound.hypotheses[0]?.text ?? '').length;

function senseOf({ calls, unable, unread, proposal, inert }: Heard): Sense {
  if (calls.length + unable.length === 0 && proposal === undefined && inert === undefined) return 'none';
  const free = calls.some(
    ({ tool, args }) =>
      tool === ACTS.start || tool === ACTS.words || (tool === ACTS.memory && (args.words ?? args.label)),
  );
  return free || proposal || unable.length + unread.length > 0 ? 'open' : 'whole';
}

/** The sound from its quietest moment in that range on. */
function cut(samples: Float32Array, end: number, [first, last]: readonly [number, number]): Float32Array {
  let best = { at: end, energy: Number.POSITIVE_INFINITY };
  for (let at = Math.max(0, end + first); at <= end + last; at += CUT_FRAME) {
    const energy = samples.subarray(at, at + CUT_FRAME).reduce((sum, sample) => sum + sample * sample, 0);
    if (energy <= best.energy) best = { at, energy };
  }
  return samples.slice(best.at);
}

function withoutWakeWord(sound: Recognition, phrase: string): Recognition {
  const hypotheses = sound.hypotheses
    .map((hypothesis) => ({ ...hypothesis, text: afterWakeWord(hypothesis.text, phrase) ?? hypothesis.text }))
    .filter(({ text }) => text !== '');
  return { ...sound, hypotheses };
}

export class Drafts {
  constructor(
    private readonly turns: Pick<Turns, 'recognise' | 'preview'>,
    readonly endpoint: Endpoint,
  ) {}

  /**
   * A wake word throws Whisper off what follows: it has written "computer, don't open" as "Computer. Open". So the
   * word is cut off, and a later reading may not hold fewer words than the one before, but for the word's remains.
   */
  async read(speaker: Speaker, samples: Float32Array, signal: AbortSignal, opening?: Opening): Promise<Draft> {
    const startMs = stopwatchMs();
    const recognise = (part: Float32Array): Promise<Recognition> => this.turns.recognise(speaker, part, signal);
    const judge = (sound: Recognition): Promise<Draft> => this.#judge(speaker, sound, startMs);
    if (opening === undefined) return judge(await recognise(samples));
    const { phrase, end } = opening;
    const short =
      samples.length - end < SHORTEST_REST ? await judge(withoutWakeWord(await recognise(samples), phrase)) : undefined;
    if (short?.firm) return short;
    const early = await judge(await recognise(cut(samples, end, CUTS.early)));
    if (early.declined || (early.firm && isSure(early)) || early.completeness === 'unfinished') return early;
    const late = await judge(await recognise(cut(samples, end, CUTS.late)));
    if (late.declined) return late;
    const better = !early.firm || scoreOf(late) > scoreOf(early);
    if (late.firm && better && lengthOf(late) >= lengthOf(early) - 1) return late;
    if (!short || early.firm) return early;
    // The wake word stood alone if Whisper wrote nothing more, or nothing is left after the later cut.
    return [short, late].find((draft) => lengthOf(draft) === 0 && late.completeness !== 'unfinished') ?? early;
  }

  async #judge(speaker: Speaker, sound: Recognition, startMs: number): Promise<Draft> {
    const recogniseMs = stopwatchMs() - startMs;
    const heard = sound.hypotheses.length > 0 ? await this.turns.preview(speaker, sound) : undefined;
    const sense = heard ? senseOf(heard) : 'none';
    const plain = heard !== undefined && heard.calls.length > 0 && !heard.calls.some(isAct);
    const declined = heard?.inert !== undefined;
    const firm = sense !== 'none' && heard?.proposal === undefined && heard?.unread.length === 0;
    return { sound, sense, completeness: this.endpoint.judge(sound, sense), plain, firm, declined, recogniseMs };
  }
}
