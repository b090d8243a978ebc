/** From state markers and a meter's readings, or a board's profile, to the report of `bench power`. */
import { sum } from '../board/processes.js';
import type { BenchTuning, BoardProfile } from '../board/tuning.js';
import type { Point } from '../report/charts.js';
import { checkBudgets, type Figures, figuresOf, rounded } from '../report/figures.js';
import type { Outcome } from '../report/section.js';
import {
  ACTIVE,
  COLD_COMMAND,
  type Marker,
  PARKED,
  type Proof,
  QUIET,
  type RunRecord,
  STOPPED,
  SUSPENDED,
  type Usage,
} from './record.js';
import type { Draw, Trace } from './trace.js';

/** Null where the meter has too few readings, or was over its range. */
export interface Strategy extends Partial<Usage> {
  readonly strategy: string;
  readonly seconds: number;
  /** Whether the currents and the power are estimates. CPU time, wake-ups and memory never are. */
  readonly estimate: boolean;
  readonly mean_ma: number | null;
  readonly peak_ma: number | null;
  readonly mah_per_day: number | null;
  readonly mean_mw: number | null;
  readonly above_stopped_ma: number | null;
  readonly proof?: Proof | undefined;
}

/** What one command costs beyond standby, from its wake word to the end of its reply. */
export interface CommandCost {
  readonly estimate: boolean;
  readonly commands: number;
  readonly energy_j: number | null;
  readonly cpu_s: number | null;
}

export interface Source {
  readonly kind: 'estimate' | 'meter' | 'log';
  readonly name: string;
  /** For a meter or a log. */
  readonly trace?: Trace;
  readonly notes?: readonly string[];
  readonly failures?: readonly string[];
}

export interface PowerReport extends Partial<RunRecord>, Outcome {
  readonly version: 1;
  readonly benchmark: 'power';
  readonly estimate: boolean;
  readonly source: Pick<Source, 'kind' | 'name'>;
  readonly strategies: readonly Strategy[];
  readonly per_command: Partial<Record<'warm' | 'cold', CommandCost>>;
  readonly markers: Marker[];
  /** Milliamperes by seconds from the first marker. An estimate has none. */
  readonly current_ma?: readonly Point[];
  readonly notes: readonly string[];
}

/** The ways of listening stand between these. */
const RANKS = new Map([
  [STOPPED, -4],
  [SUSPENDED, -3],
  [PARKED, -2],
  [QUIET, -1],
  [ACTIVE, 1],
]);
/** In cores. Other work beyond this is worth a warning. */
const MOST_OTHER_WORK = 0.25;
const PLOTTED_POINTS = 600;
/** Of a state's time, the share that readings must cover, and that a listener must have heard. */
const LEAST_COVER = 0.5;
const LEAST_HEARD = 0.9;
/** Blocks are counted as they end, in tenths of a second. */
const HEARD_SLACK_SECONDS = 0.2;

const secondsOf = (markers: readonly Marker[]): number => sum(markers.map(({ from_s, to_s }) => to_s - from_s));
const known = (value: number): number | null => (Number.isFinite(value) ? rounded(value) : null);

function estimated(marker: Marker, board: BoardProfile, volts: number): Draw {
  const { core_percent = 0, peak_core_percent = 0, wakeups_per_s = 0 } = marker.usage ?? {};
  const capture = marker.state === STOPPED || marker.state === PARKED ? 0 : board.capture_mw;
  const wattsAt = (percent: number): number =>
    marker.state === SUSPENDED
      ? board.suspended_mw / 1000
      : (board.idle_mw + capture + (board.core_mw * percent) / 100 + (board.wakeup_uj * wakeups_per_s) / 1000) / 1000;
  const watts = wattsAt(core_percent);
  return {
    seconds: secondsOf([marker]),
    watts,
    amperes: watts / volts,
    peakAmperes: wattsAt(peak_core_percent) / volts,
    overloads: 0,
  };
}

/** A low current proves nothing if the listener was deaf, nor parking if the microphone stayed open. */
function disproofOf({ state, from_s, to_s, proof }: Marker): string[] {
  if (proof === undefined) return [];
  const { heard_seconds: heard, said, obeyed } = proof;
  const parked = state === PARKED || state === SUSPENDED;
  const wrong = parked ? heard > HEARD_SLACK_SECONDS : heard < LEAST_HEARD * (to_s - from_s) - HEARD_SLACK_SECONDS;
  return [
    ...(wrong ? [`${state}: the listener heard ${heard} s of ${rounded(to_s - from_s)} s`] : []),
    ...(obeyed === 0 ? [`${state}: none of ${said} spoken commands was obeyed`] : []),
  ];
}

function wasDisturbed({ from_s, to_s, usage }: Marker, load: RunRecord['load'] = []): boolean {
  const during = load.filter(([at]) => at >= from_s && at < to_s).map(([, cores]) => cores);
  return sum(during) / during.length - (usage?.core_percent ?? 0) / 100 > MOST_OTHER_WORK;
}

function figuresFor(strategies: readonly Strategy[], costs: PowerReport['per_command']): Figures {
  return Object.assign(
    {},
    ...strategies.flatMap(({ strategy, estimate, mean_ma, peak_ma, mah_per_day, ...use }) => {
      const { core_percent, wakeups_per_s, pss_mb, pss_alone_mb } = use;
      return [
        figuresOf(`power.${strategy}`, { mean_ma, peak_ma, mah_per_day }, estimate),
        figuresOf(`power.${strategy}`, { core_percent, wakeups_per_s, pss_mb, pss_alone_mb }),
      ];
    }),
    ...Object.entries(costs).flatMap(([name, { estimate, energy_j, cpu_s }]) => [
      figuresOf(`power.${name}_command`, { energy_j }, estimate),
      figuresOf(`power.${name}_command`, { cpu_s }),
    ]),
  );
}

export function powerReport(
  record: Partial<RunRecord> & Pick<RunRecord, 'markers'>,
  { kind, name, trace, ...source }: Source,
  tuning: BenchTuning,
): PowerReport {
  const estimate = trace === undefined;
  const board = tuning.boards[tuning.board] as BoardProfile;
  const notes = [...(source.notes ?? [])];
  const failures = [...(source.failures ?? []), ...record.markers.flatMap(disproofOf)];
  if (estimate) {
    notes.unshift(
      `ESTIMATE: no meter was read. Currents and energies are worked out from CPU time and wake-ups, by the board profile "${name}"${board.description && ` (${board.description})`}.`,
    );
  }
  if (estimate || trace.assumesVolts) notes.push(`The supply is taken to be ${tuning.supply_volts} V.`);

  if (record.markers.some(({ held_parked }) => held_parked)) {
    notes.push(
      'The daemon was held parked, so it did not watch the bus. To count that, use --can with the ignition off.',
    );
  }
  const disturbed = record.markers.filter((marker) => wasDisturbed(marker, record.load)).map(({ state }) => state);
  if (disturbed.length > 0) notes.push(`Other processes kept the machine busy during ${disturbed.join(', ')}.`);

  const byState = new Map<string, Marker[]>();
  for (const marker of record.markers)
    byState
      .set(marker.state, byState.get(marker.state) ?? [])
      .get(marker.state)
      ?.push(marker);
  const draws = new Map<string, Draw>();
  for (const [state, markers] of byState) {
    const draw = trace?.over(markers) ?? estimated(markers[0] as Marker, board, tuning.supply_volts);
    const cover = draw.seconds / secondsOf(markers);
    if (draw.overloads > 0) failures.push(`${state}: the meter was over its range in ${draw.overloads} readings`);
    else if (cover >= LEAST_COVER) draws.set(state, draw);
    else
      notes.push(`${state}: readings cover only ${Math.round(100 * cover || 0)}% of its time, so it has no current.`);
  }
  const { NaN: unknown } = Number;
  const strategies = [...byState].map(([strategy, markers]): Strategy => {
    const { amperes = unknown, peakAmperes = unknown, watts = unknown } = draws.get(strategy) ?? {};
    return {
      strategy,
      seconds: rounded(secondsOf(markers)),
      estimate,
      mean_ma: known(1000 * amperes),
      peak_ma: known(1000 * peakAmperes),
      mah_per_day: known(24 * 1000 * amperes),
      mean_mw: known(1000 * watts),
      above_stopped_ma: known(1000 * (amperes - (draws.get(STOPPED)?.amperes ?? unknown))),
      ...markers[0]?.usage,
      proof: markers[0]?.proof,
    };
  });

  const per_command: PowerReport['per_command'] = {};
  const standby = byState.get(QUIET)?.[0]?.usage;
  for (const [cost, state] of [
    ['warm', ACTIVE],
    ['cold', COLD_COMMAND],
  ] as const) {
    const [marker] = byState.get(state) ?? [];
    if (!(marker?.proof && marker.usage && standby)) continue;
    const { obeyed } = marker.proof;
    const each = secondsOf([marker]) / obeyed;
    const watts = (draws.get(state)?.watts ?? unknown) - (draws.get(QUIET)?.watts ?? unknown);
    const cores = (marker.usage.core_percent - standby.core_percent) / 100;
    per_command[cost] = { estimate, commands: obeyed, energy_j: known(watts * each), cpu_s: known(cores * each) };
  }

  const whole = { from_s: record.markers[0]?.from_s ?? 0, to_s: record.markers.at(-1)?.to_s ?? 0 };
  const listed = strategies.filter(({ strategy }) => strategy !== COLD_COMMAND || per_command.cold === undefined);
  listed.sort((a, b) => (RANKS.get(a.strategy) ?? 0) - (RANKS.get(b.strategy) ?? 0));
  const figures = figuresFor(listed, per_command);
  return {
    version: 1,
    benchmark: 'power',
    estimate,
    source: { kind, name },
    strategies: listed,
    per_command,
    notes,
    figures,
    budgets: checkBudgets(figures, tuning.budgets).filter(({ figure }) => Object.hasOwn(figures, figure)),
    failures,
    ...record,
    ...(trace && { current_ma: trace.points(whole, PLOTTED_POINTS) }),
  };
}
