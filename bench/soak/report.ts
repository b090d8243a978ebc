/** Judges the legs of a soak: what was lost, and whether memory and latency stayed flat. */
import type { Bench } from '../board/bench.js';
import type { Hardware } from '../board/hardware.js';
import type { Memory } from '../board/processes.js';
import type { Attempt } from '../board/subject.js';
import { spreadOf } from '../latency/measure.js';
import { checkBudgets, figuresOf, rounded } from '../report/figures.js';
import type { Outcome, Section } from '../report/section.js';

/** As long as the usual trip, with as many commands. */
export interface Leg {
  /** Those that were spoken while nothing was wrong. */
  readonly attempts: Attempt[];
  readonly faults: {
    readonly fault: string;
    readonly caused: boolean;
    readonly recovered: boolean;
    readonly attempt?: Attempt;
  }[];
  /** Signals that changed while nobody asked for anything. */
  readonly unasked: string[];
  /** At its end, with the models loaded: of all the daemon's processes, and of the main one. */
  readonly memory: Memory;
  readonly main: Memory;
}

export interface SoakReport extends Outcome {
  readonly version: 1;
  readonly benchmark: 'soak';
  readonly hardware: Hardware;
  readonly time: 'virtual' | 'real';
  readonly heard_hours: number;
  readonly real_seconds: number;
  readonly commands: number;
  readonly lost: readonly {
    readonly leg: number;
    readonly label: string;
    readonly heard: string;
    readonly reply: string;
  }[];
  /** Commands that were called done although the car had not changed. */
  readonly false_done: number;
  readonly unasked_changes: number;
  /** How often each was caused. */
  readonly faults: Readonly<Record<string, number>>;
  readonly legs: readonly (Memory & {
    readonly main_alone_mb: number;
    /** The median of recognition and all that follows it, up to the frame. */
    readonly latency_ms: number;
    readonly lost: number;
    readonly faults: readonly string[];
  })[];
  /** After the trip, once the heavy models have left. */
  readonly standby: Memory;
  /** From the early legs to the last. Null for a trip too short to tell. */
  readonly memory_growth_percent: number | null;
  readonly main_memory_growth_percent: number | null;
  readonly latency_growth_percent: number | null;
}

const workOf = ({ obeyed, result }: Attempt): number[] =>
  obeyed ? [(result?.ms.recognise ?? 0) + (result?.ms.frame ?? 0)] : [];

/** The first leg is left out: caches fill and code is compiled in it. The rest are cut in three. */
function growthOf(legs: readonly Leg[], valuesOf: (leg: Leg) => number[]): number | null {
  if (legs.length < 3) return null;
  const third = Math.max(1, Math.floor((legs.length - 1) / 3));
  const [early, late] = [legs.slice(1, 1 + third), legs.slice(-third)].map(
    (some) => spreadOf(some.flatMap(valuesOf)).p50,
  );
  const growth = 100 * ((late as number) / (early as number) - 1);
  return Number.isFinite(growth) ? Number(growth.toFixed(1)) : null;
}

function isFalseDone({ result, changed = {} }: Attempt): boolean {
  const done = result?.actions.filter(({ outcome, reason }) => outcome === 'confirmed' && reason !== 'already') ?? [];
  const moving = done.map(({ signals }) => Object.keys(signals)).filter(({ length }) => length > 0);
  return moving.some((signals) => !signals.some((signal) => signal in changed));
}

export function soakReport(
  { hardware, tuning }: Pick<Bench, 'hardware' | 'tuning'>,
  legs: readonly Leg[],
  run: {
    readonly realTime: boolean;
    readonly standby: Memory;
    readonly heardSeconds: number;
    readonly realSeconds: number;
  },
): SoakReport {
  const lost = legs.flatMap(({ attempts }, i) =>
    attempts
      .filter(({ obeyed }) => !obeyed)
      .map(({ label, result }) => ({ leg: i + 1, label, heard: result?.heard ?? '', reply: result?.reply ?? '' })),
  );
  const attempts = legs.flatMap((leg) => leg.attempts);
  const faults = legs.flatMap((leg) => leg.faults).filter(({ caused }) => caused);
  const judged = {
    false_done: [...attempts, ...faults.flatMap(({ attempt }) => attempt ?? [])].filter(isFalseDone).length,
    unasked_changes: legs.flatMap(({ unasked }) => unasked).length,
    // What other processes share with the daemon comes and goes, and is no part of its growth.
    memory_growth_percent: growthOf(legs, ({ memory }) => [memory.pss_alone_mb]),
    main_memory_growth_percent: growthOf(legs, ({ main }) => [main.pss_alone_mb]),
    latency_growth_percent: growthOf(legs, (leg) => leg.attempts.flatMap(workOf)),
  };
  const figures = figuresOf('soak', { lost: lost.length, ...judged, standby_pss_mb: run.standby.pss_mb });
  return {
    version: 1,
    benchmark: 'soak',
    hardware,
    time: run.realTime ? 'real' : 'virtual',
    heard_hours: rounded(run.heardSeconds / 3600),
    real_seconds: Math.round(run.realSeconds),
    commands: attempts.length,
    lost,
    standby: run.standby,
    ...judged,
    faults: Object.fromEntries(faults.map(({ fault }) => [fault, faults.filter((one) => one.fault === fault).length])),
    legs: legs.map((leg) => ({
      ...leg.memory,
      main_alone_mb: leg.main.pss_alone_mb,
      latency_ms: Math.round(spreadOf(leg.attempts.flatMap(workOf)).p50),
      lost: leg.attempts.filter(({ obeyed }) => !obeyed).length,
      faults: leg.faults.filter(({ caused }) => caused).map(({ fault }) => fault),
    })),
    figures,
    budgets: checkBudgets(figures, tuning.budgets),
    failures: [
      ...faults.filter(({ recovered }) => !recovered).map(({ fault }) => `it did not listen again after ${fault}`),
      ...(lost.length === attempts.length ? ['no spoken command was obeyed'] : []),
      ...(judged.false_done > 0 ? [`${judged.false_done} commands were called done that the car had not done`] : []),
    ],
  };
}

export function soakSections(report: SoakReport): Section[] {
  const { legs, lost, commands } = report;
  const percent = (growth: number | null): string => (growth === null ? 'an unknown share' : `${growth}%`);
  const series = (name: string, key: 'pss_alone_mb' | 'main_alone_mb' | 'latency_ms') => ({
    name,
    points: legs.flatMap((leg, i) => (Number.isFinite(leg[key]) ? [[i + 1, leg[key]] as const] : [])),
  });
  const rows = legs.map((leg, i) => [
    i + 1,
    leg.pss_mb,
    leg.pss_alone_mb,
    leg.main_alone_mb,
    leg.latency_ms,
    leg.lost,
    leg.faults.join(', '),
  ]);
  return [
    {
      title: 'Soak',
      tables: [[['Leg', 'PSS MB', 'Alone MB', 'Main MB', 'Latency ms', 'Lost', 'Faults'], ...rows]],
      notes: [
        `${report.heard_hours} h of sound in ${report.time} time, which took ${report.real_seconds} s. Each leg is one usual trip.`,
        `${lost.length} of ${commands} commands lost; ${report.false_done} falsely called done; ${report.unasked_changes} changes unasked.`,
        `From the early legs to the last, memory grew by ${percent(report.memory_growth_percent)}, the main process's by ${percent(report.main_memory_growth_percent)}, and latency by ${percent(report.latency_growth_percent)}.`,
        `Back in standby it has ${report.standby.pss_mb} MB of PSS, or ${report.standby.pss_alone_mb} MB alone.`,
        ...lost.map(({ leg, label, heard }) => `Lost in leg ${leg}: "${label}", heard as "${heard}".`),
      ],
      charts: [
        {
          kind: 'lines',
          title: 'Memory with the models loaded, MB',
          x: 'Usual trips',
          series: [series('all processes', 'pss_alone_mb'), series('main process', 'main_alone_mb')],
        },
        {
          kind: 'lines',
          title: 'Recognition to frame, ms',
          x: 'Usual trips',
          series: [series('median', 'latency_ms')],
        },
      ],
    },
  ];
}
