/** Fits the confidence of each kind of reading on the tuning lines, and checks the configured one on the held-out lines. */
import { loadConfiguration } from '../../daemon/app/configuration.js';
import { createLogger } from '../../daemon/core/log.js';
import type { Settings } from '../../daemon/core/settings.js';
import { soundAlone } from '../../daemon/grammar/pronounce.js';
import { seededRandom } from '../../daemon/grammar/sample.js';
import { isHan } from '../../daemon/grammar/words.js';
import { createClassifier } from '../../daemon/understand/classifier.js';
import { Router } from '../../daemon/understand/router.js';
import { loadLabels } from './labels.js';
import { type Line, loadLines } from './lines.js';
import { inRange } from './score.js';
import { statesOf, Trials, withSession } from './trial.js';

/** One reading that asked for a change, and how it turned out once carried out. */
export interface Sample {
  readonly kind: string;
  readonly heldOut: boolean;
  readonly confidence: number;
  readonly right: boolean;
}

export interface Fit {
  readonly tuning: readonly [right: number, of: number];
  readonly fitted: number;
  readonly held_out: readonly [right: number, of: number];
  /** The mean confidence that was given to the held-out readings. */
  readonly stated: number | null;
}

export interface Calibration {
  readonly kinds: Record<string, Fit>;
  /** The gap between stated confidence and the share right, averaged over the held-out readings. */
  readonly expected_error: number;
}

const MISHEARINGS = 2;
const SEED = 6;

/** Laplace's rule, so that a kind that was never wrong is still not certain. */
export function calibrate(samples: readonly Sample[]): Calibration {
  const count = (some: readonly Sample[]): [number, number] => [some.filter(({ right }) => right).length, some.length];
  let gap = 0;
  const kinds = [...new Set(samples.map(({ kind }) => kind))].sort().map((name): [string, Fit] => {
    const own = samples.filter(({ kind }) => kind === name);
    const checks = own.filter(({ heldOut }) => heldOut);
    const [tuning, held_out] = [count(own.filter(({ heldOut }) => !heldOut)), count(checks)];
    const expected = checks.reduce((sum, { confidence }) => sum + confidence, 0);
    gap += Math.abs(expected - held_out[0]);
    const stated = checks.length > 0 ? expected / checks.length : null;
    return [name, { tuning, fitted: (tuning[0] + 1) / (tuning[1] + 2), held_out, stated }];
  });
  return { kinds: Object.fromEntries(kinds), expected_error: gap / (samples.filter((s) => s.heldOut).length || 1) };
}

/** The sets are typed cleanly. A copy with a homophone for one Han character stands in for a recogniser's slip. */
export function misheard(lines: readonly Line[]): Line[] {
  const homophones = new Map<string, string[]>();
  for (const character of new Set(lines.flatMap(({ text }) => [...text].filter(isHan)))) {
    homophones.set(soundAlone(character), [...(homophones.get(soundAlone(character)) ?? []), character]);
  }
  const random = seededRandom(SEED);
  return lines.flatMap((line) => {
    const characters = [...line.text];
    const slips = characters.flatMap((character, at) =>
      (isHan(character) ? (homophones.get(soundAlone(character)) ?? []) : [])
        .filter((other) => other !== character)
        .map((other) => characters.with(at, other).join('')),
    );
    const picked = Array.from({ length: MISHEARINGS }, () => slips[Math.floor(random() * slips.length)] ?? []);
    return [...new Set(picked.flat())].map((text) => ({ ...line, text }));
  });
}

export async function measureCalibration(settings: Settings, data: string): Promise<Calibration> {
  const configuration = loadConfiguration(settings);
  const { interpreter } = configuration;
  const labels = loadLabels();
  const states = statesOf(configuration, labels.busy);
  const typed = inRange(loadLines(data, labels, settings), states[0]).filter(({ kind }) => kind !== 'unclear');
  const classifier = createClassifier(interpreter.tuning, createLogger('error'));
  const router = new Router(interpreter, classifier, { hold: (job) => job });
  const samples: Sample[] = [];
  await withSession(configuration, false, async (session) => {
    const trials = new Trials(session, states);
    for (const [turn, line] of [...typed, ...misheard(typed)].entries()) {
      const hypotheses = [{ text: line.text, score: 0, guided: false }];
      const found = await router.route({ turn, seat: 'unknown', lang: undefined, origin: 'addressed', hypotheses });
      const calls = [...found.calls, ...(found.proposal?.calls ?? [])].filter(
        ({ tool, args }) => interpreter.catalogue.functions.has(tool) && args.action !== 'query',
      );
      if (calls.length === 0) continue;
      const steps = calls.map((call) => ({ call }));
      const { mark } = await trials.run(line, steps);
      // A reading that names the clauses that it left makes no claim about them.
      const right = mark === 'right' || (mark === 'missed' && found.unread.length + found.unable.length > 0);
      const kind = found.route === 'classifier' ? found.route : String(found.basis);
      samples.push({ kind, heldOut: line.heldOut, confidence: found.confidence, right });
    }
  }).finally(() => classifier.close());
  return calibrate(samples);
}
