/** From the true end of speech to the frame, and to the reply's first sound, through the real daemon in real time. */
import type { Bench } from '../board/bench.js';
import type { Utterance } from '../board/script.js';
import { type Attempt, Subject } from '../board/subject.js';
import { type Figures, figuresOf } from '../report/figures.js';
import { type Spread, spreadOf } from './measure.js';

export interface Timings {
  /** After the true end of speech. `first_sound` is empty if the voice could not speak. */
  readonly frame: Spread;
  readonly first_sound: Spread;
  /** How long each took. */
  readonly stages: Readonly<Record<string, Spread>>;
}

export interface SpokenReport {
  /** Cold: from standby, so the recogniser and the voice begin to load at the wake word. */
  readonly cold: Timings;
  readonly warm: Timings;
  /** They have no time, and are in no percentile. */
  readonly missed: readonly { readonly label: string; readonly heard: string }[];
  readonly voice_fault?: string | undefined;
}

const PAUSE_MS = 800;
/** Those of a turn's `ms` that are moments, not stages. */
const MILESTONES = ['frame', 'total'];

function stagesOf({ ms: { wake, frame, reply, first_sound }, result }: Attempt): Record<string, number | undefined> {
  const ms = result?.ms ?? {};
  const between = (from: number | undefined, to: number | undefined): number | undefined =>
    from === undefined || to === undefined ? undefined : to - from;
  return {
    wake,
    end_of_speech: between(ms.frame, frame),
    ...Object.fromEntries(Object.entries(ms).filter(([stage]) => !MILESTONES.includes(stage))),
    car: between(frame, reply),
    voice: between(reply, first_sound),
  };
}

export function timingsOf(attempts: readonly Attempt[]): Timings {
  const obeyed = attempts.filter((attempt) => attempt.obeyed);
  const stages = obeyed.map(stagesOf);
  const spreads = [...new Set(stages.flatMap(Object.keys))].map(
    (stage) => [stage, spreadOf(stages.flatMap((ms) => ms[stage] ?? []))] as const,
  );
  return {
    frame: spreadOf(obeyed.flatMap(({ ms }) => ms.frame ?? [])),
    first_sound: spreadOf(obeyed.flatMap(({ ms }) => ms.first_sound ?? [])),
    stages: Object.fromEntries(spreads.filter(([, { count }]) => count > 0)),
  };
}

export async function timeSpoken(
  bench: Bench,
  counts: Readonly<Record<'cold' | 'warm', number>>,
): Promise<SpokenReport> {
  const { commands, road } = await bench.script();
  return Subject.use({ flags: bench.flags }, async (subject) => {
    await subject.order({ kind: 'background', samples: road });
    const attempts = { cold: [] as Attempt[], warm: [] as Attempt[] };
    for (const [kind, state] of [
      ['cold', 'standby'],
      ['warm', 'active'],
    ] as const) {
      bench.progress(`timing ${counts[kind]} spoken commands, ${kind}`);
      for (let i = 0; i < counts[kind]; i++) {
        await subject.call('power', { state });
        await subject.order({ kind: 'pass', ms: PAUSE_MS });
        attempts[kind].push(await subject.speak(commands[i % commands.length] as Utterance));
      }
    }
    return {
      cold: timingsOf(attempts.cold),
      warm: timingsOf(attempts.warm),
      missed: [...attempts.cold, ...attempts.warm]
        .filter(({ obeyed }) => !obeyed)
        .map(({ label, result }) => ({ label, heard: result?.heard ?? '' })),
      voice_fault: (await subject.status()).voice.fault,
    };
  });
}

export function spokenFigures(report: SpokenReport): Figures {
  const spreads = (['cold', 'warm'] as const).flatMap((kind) =>
    (['frame', 'first_sound'] as const).map((to) => {
      const { p50, p95, p99 } = report[kind][to];
      return figuresOf(`spoken.${kind}.${to}`, { p50_ms: p50, p95_ms: p95, p99_ms: p99 });
    }),
  );
  return Object.assign(figuresOf('spoken', { missed: report.missed.length }), ...spreads);
}
