/** Reads a request as far as it has been said, and does nothing about it. */
import { stopwatchMs } from '../core/clock.js';
import type { Speaker } from '../core/types.js';
import { ACTS, type Heard, isAct } from '../dialogue/acts.js';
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
  readonly recogniseMs: number;
}

/** A wake word with which the sound opens, and the estimate of the sample at which it ends. */
export interface Opening {
  readonly phrase: string;
  readonly end: number;
}

/** A cut falls before the estimate: the end of the wake word does less harm than a lost "don't". */
const CUT_WITHIN = samplesIn(200);
const CUT_FRAME = samplesIn(20);

function senseOf({ calls, unable, unread, proposal, inert }: Heard): Sense {
  if (calls.length + unable.length === 0 && proposal === undefined && inert === undefined) return 'none';
  const free = calls.some(
    ({ tool, args }) =>
      tool === ACTS.start || tool === ACTS.words || (tool === ACTS.memory && (args.words ?? args.label)),
  );
  return free || proposal || unable.length + unread.length > 0 ? 'open' : 'whole';
}

function quietestBefore(samples: Float32Array, end: number): number {
  let best = { at: end, energy: Number.POSITIVE_INFINITY };
  for (let at = Math.max(0, end - CUT_WITHIN); at <= end; at += CUT_FRAME) {
    const energy = samples.subarray(at, at + CUT_FRAME).reduce((sum, sample) => sum + sample * sample, 0);
    if (energy <= best.energy) best = { at, energy };
  }
  return best.at;
}

export class Drafts {
  constructor(
    private readonly turns: Pick<Turns, 'recognise' | 'preview'>,
    readonly endpoint: Endpoint,
  ) {}

  async read(speaker: Speaker, samples: Float32Array, signal: AbortSignal, opening?: Opening): Promise<Draft> {
    const startMs = stopwatchMs();
    const whole = await this.turns.recognise(speaker, samples, signal);
    if (opening === undefined) return this.#judge(speaker, whole, startMs);

    const rests = whole.hypotheses.map(({ text }) => afterWakeWord(text, opening.phrase));
    const hypotheses = whole.hypotheses
      .map((hypothesis, i) => ({ ...hypothesis, text: rests[i] ?? hypothesis.text }))
      .filter(({ text }) => text !== '');
    const first = await this.#judge(speaker, { ...whole, hypotheses }, startMs);
    if (first.sense !== 'none' || first.completeness === 'unfinished') return first;
    // A word that the grammar lacks, or one in the other language, throws Whisper off what follows it.
    const rest = await this.turns.recognise(speaker, samples.slice(quietestBefore(samples, opening.end)), signal);
    const second = await this.#judge(speaker, rest, startMs);
    return second.sense !== 'none' || rests[0] === undefined ? second : first;
  }

  async #judge(speaker: Speaker, sound: Recognition, startMs: number): Promise<Draft> {
    const recogniseMs = stopwatchMs() - startMs;
    const heard = sound.hypotheses.length > 0 ? await this.turns.preview(speaker, sound) : undefined;
    const sense = heard ? senseOf(heard) : 'none';
    const plain = heard !== undefined && heard.calls.length > 0 && !heard.calls.some(isAct);
    return { sound, sense, completeness: this.endpoint.judge(sound, sense), plain, recogniseMs };
  }
}
