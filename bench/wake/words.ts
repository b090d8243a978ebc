/** The parts that measure accuracy: trained words and commands, the camera's effect on them, and typed words. */
import { Evidence } from '../../daemon/listen/wake/evidence.js';
import type { WakeTuning } from '../../daemon/listen/wake/tuning.js';
import type { CameraEvent, Listener } from '../../daemon/listen/wake/types.js';
import { joined } from '../../daemon/speak/sound.js';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import type { Clip } from '../latency/clips.js';
import { alarmsIn, type Curve, curveOf, hoursOf, missesIn, type Trial, tryAsTalk, tryEach } from './accuracy.js';
import { isTunedOn, type Material, NOISES, samplesOf, syntheticClips } from './material.js';
import type { TrialLog } from './trial-log.js';

export interface CameraRow {
  readonly situation: string;
  readonly caught: number;
  readonly commands: number;
  readonly false_triggers: number;
  /** With the threshold `LOOSER` nats lower, where there are enough to see an effect. */
  readonly false_triggers_if_looser: number;
  /** Of the same commands, those that fire when it is the other speaker who says them. */
  readonly obeyed_from_others: number;
}

export interface Accuracy {
  readonly curves: readonly Curve[];
  /** The share of constant English talk that was neither trained nor tuned on, and how often it woke the verifier. */
  readonly talk: { readonly hours: number; readonly verifications_per_hour: number };
  readonly others?: readonly { name: string; hours: number; wakes: number; triggers: number; verifications: number }[];
  readonly camera?: readonly CameraRow[];
}

export const LOOSER = 8;
const MARGIN_SECONDS = 1.5;
const NOISES_A_COMMAND = 3;
const TYPED_TALK_HOURS = 0.2;
const TYPED_CLIPS = 30;
const CAFE_CLIPS = 50;
const LONE_CLIPS = 40;
const AFTER_TALK_CLIPS = 50;
const TALK_BEFORE = 3 * SAMPLE_RATE_HZ;

/** An even sample. */
function spread<T>(all: readonly T[], count: number): T[] {
  return all.filter((_, i) => (i * count) % all.length < count);
}

function talkOf(trials: readonly Trial[]): Accuracy['talk'] {
  const hours = hoursOf(trials);
  return { hours, verifications_per_hour: trials.flatMap(({ verdicts }) => verdicts).length / hours };
}

/** No camera was filmed: these are the events of a faultless one, applied to the recorded margins. */
function cameraRows({ camera }: WakeTuning, commands: readonly Trial[], negatives: readonly Trial[]): CameraRow[] {
  const lips = (moving: boolean): CameraEvent => ({ kind: 'lips', moving });
  const situations: [string, WakeTuning['camera']['required'], CameraEvent | undefined, CameraEvent | undefined][] = [
    ['no camera', 'none', undefined, undefined],
    ['lips move the threshold; the other speech is a passenger', 'none', lips(true), lips(true)],
    ['lips move the threshold; the other speech is the radio', 'none', lips(true), lips(false)],
    ['lips are required; the other speech is the radio', 'lips', lips(true), lips(false)],
    ['a gesture is required, and made only with commands', 'gesture', { kind: 'gesture' }, undefined],
  ];
  return situations.map(([situation, required, withCommand, withOthers]) => {
    const shiftOf = (event: CameraEvent | undefined): number => {
      const evidence = new Evidence({ ...camera, required });
      if (event) evidence.note(event, 0);
      return evidence.shift(0, 1);
    };
    const triggers = (offset: number): number =>
      alarmsIn(negatives, ({ wanted }) => wanted === 'wakeFree', offset + shiftOf(withOthers));
    return {
      situation,
      caught: commands.length - missesIn(commands, shiftOf(withCommand)),
      commands: commands.length,
      false_triggers: triggers(0),
      false_triggers_if_looser: triggers(-LOOSER),
      obeyed_from_others: commands.length - missesIn(commands, shiftOf(withOthers)),
    };
  });
}

export async function measureTrained(
  listener: Listener,
  material: Material,
  tuning: WakeTuning,
  log: TrialLog,
): Promise<Accuracy> {
  const noisy = (labels: readonly string[], margin: number) => (clip: Clip, turn: number) =>
    material.inNoise(clip, labels, turn, margin);
  const alone = (clips: readonly Clip[], labels: readonly string[] = NOISES.car): Promise<Trial[]> =>
    tryEach(listener, clips, noisy(labels, MARGIN_SECONDS));
  const asTalk = (name: string): Promise<Trial[]> => tryAsTalk(listener, material.set(name), noisy(NOISES.car, 0));
  const isWord = ({ label }: Clip): boolean => tuning.words.includes(label);
  const phrases = Object.values(tuning.commands).flat();
  const spoken = material.untrained('wake-en');
  const read = material.untrained('speech-en');
  const synthetic = syntheticClips();
  const commands = synthetic.filter(({ label }) => phrases.includes(label));
  const holding = synthetic.filter(
    ({ label }) => !phrases.includes(label) && phrases.some((one) => label.toLowerCase().includes(one)),
  );
  const thrice = (clips: Clip[]): Clip[] => clips.flatMap((clip) => Array<Clip>(NOISES_A_COMMAND).fill(clip));
  const afterTalk = (clip: Clip, turn: number): Float32Array => {
    const talk = material.inNoise(read[(turn * 61) % read.length] as Clip, NOISES.car, turn, 0);
    return joined([talk.subarray(0, TALK_BEFORE), material.inNoise(clip, NOISES.car, turn, 0)]);
  };
  const words = spoken.filter(isWord);
  const otherWords = spoken.filter((clip) => !isWord(clip));
  const trials = {
    car: await log.set('car', () => alone(words)),
    shop: await log.set('shop', () => tryEach(listener, material.set('wake-zh'), samplesOf)),
    commands: await log.set('commands', () => alone(thrice(commands))),
    english: await log.set('english', () => asTalk('speech-en')),
    mandarin: await log.set('mandarin', () => asTalk('speech-zh')),
    cafe: await log.set('cafe', () => alone(spread(words, CAFE_CLIPS), NOISES.cafe)),
    afterTalk: await log.set('afterTalk', () => tryEach(listener, spread(words, AFTER_TALK_CLIPS), afterTalk)),
    lone: await log.set('lone', () => alone([...spread(otherWords, LONE_CLIPS), ...material.set('commands-zh')])),
    inside: await log.set('inside', () => alone(thrice(holding))),
  };
  const unheard = trials.english.filter(({ clip }) => !material.isTrained(clip));
  const others = Object.entries({
    'English talk, only the speakers not trained on': unheard,
    'of those, the ones not tuned on': unheard.filter(({ clip }) => !isTunedOn(clip)),
    'Mandarin talk, one speaker': trials.mandarin,
    'other words and requests, said alone': trials.lone,
    'sentences that hold a command (synthetic)': trials.inside,
  }).map(([name, played]) => ({
    name,
    hours: hoursOf(played),
    wakes: alarmsIn(played, ({ wanted }) => wanted === 'wake', 0),
    triggers: alarmsIn(played, ({ wanted }) => wanted === 'wakeFree', 0),
    verifications: played.flatMap(({ verdicts }) => verdicts).length,
  }));
  const real = (name: string, positives: readonly Trial[], negatives = trials.english): Curve =>
    curveOf({ name, speech: 'real' }, 'wake', positives, negatives);
  const untuned = (played: readonly Trial[]): Trial[] => played.filter(({ clip }) => !isTunedOn(clip));
  const talk = [...trials.english, ...trials.mandarin];
  const about = { name: 'Wake-free commands, car noise', speech: 'synthetic' } as const;
  return {
    curves: [
      real('English wake words, car noise', trials.car),
      real('English, only the half not tuned on', untuned(trials.car), untuned(unheard)),
      real('English wake words, cafe noise', trials.cafe),
      real('English wake words after talk, car noise', trials.afterTalk),
      real('Mandarin wake word, shop noise', trials.shop, talk),
      real('Mandarin, only the part not tuned on', untuned(trials.shop), untuned([...unheard, ...trials.mandarin])),
      curveOf(about, 'wakeFree', trials.commands, talk),
    ],
    talk: talkOf(untuned(unheard)),
    others,
    camera: cameraRows(tuning, trials.commands, [
      ...trials.english,
      ...trials.mandarin,
      ...trials.lone,
      ...trials.inside,
    ]),
  };
}

/** The words of the public set that the spotter does not know. */
export function untrainedWords(material: Material, known: readonly string[]): string[] {
  return [...new Set(material.set('wake-en').map(({ label }) => label))].filter((word) => !known.includes(word));
}

/** All the words at once, so that the false wakes are their sum. The verifier makes this slow, so it takes a sample. */
export async function measureTyped(
  listener: Listener,
  material: Material,
  words: readonly string[],
  log: TrialLog,
): Promise<Accuracy> {
  const spoken = material.untrained('wake-en');
  const clips = words.flatMap((word) =>
    spread(
      spoken.filter(({ label }) => label === word),
      TYPED_CLIPS,
    ),
  );
  const read = material.untrained('speech-en');
  const meanSeconds = 7.5;
  const trials = {
    typed: await log.set('typed', () =>
      tryEach(listener, clips, (clip, turn) => material.inNoise(clip, NOISES.car, turn, MARGIN_SECONDS)),
    ),
    talk: await log.set('talk', () =>
      tryAsTalk(listener, spread(read, (3600 * TYPED_TALK_HOURS) / meanSeconds), (clip, turn) =>
        material.inNoise(clip, NOISES.car, turn, 0),
      ),
    ),
  };
  const about = { name: `${words.length} typed words, car noise`, speech: 'real' } as const;
  return { curves: [curveOf(about, 'wake', trials.typed, trials.talk)], talk: talkOf(trials.talk) };
}
