/** Times the real pipeline, and judges a recording by whether it does what its label does when typed. */
import type { StepResult } from '../../daemon/app/step-result.js';
import type { Session } from '../../daemon/cli/replay/session.js';
import type { Automaton } from '../../daemon/grammar/automaton.js';
import { sampleSentence, seededRandom } from '../../daemon/grammar/sample.js';
import type { Recogniser } from '../../daemon/listen/types.js';
import { percentile } from '../report/figures.js';
import type { Clip } from './clips.js';
import { PEER_SETTINGS, type Peer } from './peer.js';

export interface Spread {
  readonly count: number;
  readonly p50: number;
  readonly p90: number;
  readonly p95: number;
  readonly p99: number;
}

/** One side's attempts at one command. */
export interface Trial {
  readonly clip: Clip;
  readonly side: string;
  readonly heard: string;
  /** In every round. */
  readonly right: boolean;
  /** For each round, by stage; `whole` is the figure that is compared. */
  readonly ms: readonly Readonly<Record<string, number>>[];
}

export const OUR_SIDE = 'cabind';

/** A transcript that loops is cut short, since the pipeline refuses very long text outright. */
const LONGEST_TRANSCRIPT = 200;
/** Most random sentences ask a question or for what is already so, and send no frame. */
const MOST_SENTENCES_A_FRAME = 50;

export function spreadOf(values: readonly number[]): Spread {
  const at = (share: number): number => percentile(values, share);
  return { count: values.length, p50: at(0.5), p90: at(0.9), p95: at(0.95), p99: at(0.99) };
}

/** Passes recordings on, through `alter`, and keeps the recogniser's own account of its time. */
export class TimedRecogniser implements Recogniser {
  readonly #inner: Recogniser;
  lastMs: Readonly<Record<string, number>> = {};
  alter: ((samples: Float32Array) => Float32Array) | undefined;

  constructor(inner: Recogniser) {
    this.#inner = inner;
  }

  warm = (): Promise<void> => this.#inner.warm();
  close = (): Promise<void> => this.#inner.close();
  recognise: Recogniser['recognise'] = async (samples, ...rest) => {
    const recognition = await this.#inner.recognise(this.alter?.(samples) ?? samples, ...rest);
    this.lastMs = recognition.ms;
    return recognition;
  };
}

async function onNewTrip(
  session: Session,
  step: { say: string } | { audio: string; awake: true },
): Promise<StepResult> {
  await session.step({ reset: true });
  return session.step(step);
}

/** The sides take turns on each clip, so that both meet the same load on the machine. */
export async function tryCommand(
  session: Session,
  timed: TimedRecogniser,
  peer: Peer | undefined,
  clip: Clip,
  rounds: number,
): Promise<Trial[]> {
  const outcomeOf = ({ changed, actions }: StepResult): string =>
    JSON.stringify([changed, actions.map(({ tool, args, decision }) => [tool, args.value, decision])]);
  const wanted = await onNewTrip(session, { say: clip.label });
  const isRight = (result: StepResult): boolean => wanted.route !== 'none' && outcomeOf(result) === outcomeOf(wanted);

  type Attempt = () => Promise<{ result: StepResult; ms: Record<string, number> }>;
  const sides = new Map<string, Attempt>();
  sides.set(OUR_SIDE, async () => {
    const result = await onNewTrip(session, { audio: clip.file, awake: true });
    const { frame, total = Number.NaN, ...stages } = result.ms;
    const parts = Object.entries(timed.lastMs).map(([part, ms]) => [`recognise.${part}`, ms]);
    // Where no frame is due, or the command was missed, the time runs to the reply.
    return { result, ms: { whole: frame ?? total, ...Object.fromEntries(parts), ...stages } };
  });
  for (const [setting, options] of Object.entries(PEER_SETTINGS)) {
    if (peer === undefined) break;
    sides.set(setting, async () => {
      const { text, ms } = await peer.transcribe(clip.file, options(wanted.lang));
      return { result: await onNewTrip(session, { say: text.slice(0, LONGEST_TRANSCRIPT) }), ms: { whole: ms } };
    });
  }

  const trials: Trial[] = [];
  for (const [side, attempt] of sides) {
    const attempts = [];
    for (let round = 0; round < rounds; round++) attempts.push(await attempt());
    const heard = attempts[0]?.result.heard ?? '';
    trials.push({
      clip,
      side,
      heard,
      right: attempts.every(({ result }) => isRight(result)),
      ms: attempts.map(({ ms }) => ms),
    });
  }
  return trials;
}

/** What was heard, if a recording that is no command sent a frame or changed the car. */
export async function tryOtherSpeech(session: Session, clip: Clip): Promise<string | undefined> {
  const { frames, changed, heard } = await onNewTrip(session, { audio: clip.file, awake: true });
  return frames.length > 0 || Object.keys(changed).length > 0 ? heard : undefined;
}

/**
 * Text in to first frame out, over sentences drawn at random from the whole grammar, each language in turn.
 * None is left out as a warm-up, and `first` is the first that the process ever sent.
 */
export async function timeText(
  session: Session,
  automaton: Automaton,
  count: number,
  mostChars: number,
): Promise<Spread & { first: number }> {
  const random = seededRandom(1);
  const starts = Object.values(automaton.roots).flatMap(({ command }) => command ?? []);
  const times: number[] = [];
  for (let drawn = 0; times.length < count && drawn < MOST_SENTENCES_A_FRAME * count; drawn++) {
    const say = sampleSentence(automaton, starts[drawn % starts.length] as number, random);
    if (say === undefined || say.length > mostChars) continue;
    const { frame } = (await session.step({ say })).ms;
    if (frame !== undefined) times.push(frame);
  }
  return { ...spreadOf(times), first: spreadOf(times.slice(0, 1)).p50 };
}
