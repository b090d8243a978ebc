import type { Chart } from '../report/charts.js';
import { rounded } from '../report/figures.js';
import type { Section, Table } from '../report/section.js';
import type { PowerReport, Strategy } from './report.js';

/** More would hide the curve. */
const MOST_BANDS = 40;

function timeline({ markers, current_ma: current, load }: PowerReport): Chart[] {
  const start = markers[0]?.from_s ?? 0;
  const bands = markers.map(({ state, from_s, to_s }) => ({ name: state, from: from_s - start, to: to_s - start }));
  const common = { kind: 'lines', x: 'Seconds', bands: bands.length > MOST_BANDS ? [] : bands } as const;
  if (current)
    return [{ ...common, title: 'Current during the run, mA', series: [{ name: 'measured', points: current }] }];
  const points = (load ?? []).flatMap(([at, cores]) => (at < start ? [] : [[at - start, cores] as const]));
  return [{ ...common, title: 'Busy cores during the run', series: [{ name: 'whole machine', points }] }];
}

function currents(report: PowerReport): Section {
  const { estimate, source, strategies, per_command, notes, setting } = report;
  const unit = (name: string): string => (estimate ? `${name} (est.)` : name);
  const rows = strategies.map((one) => [
    one.strategy,
    one.seconds,
    one.mean_ma,
    one.peak_ma,
    one.mah_per_day,
    one.above_stopped_ma,
    one.mean_mw,
  ]);
  const costs = Object.entries(per_command).map(([name, cost]) => [name, cost.commands, cost.energy_j, cost.cpu_s]);
  const fed =
    setting &&
    `Bus: ${setting.bus}. Sound: ${setting.sound}, ${setting.sound_card ? "added to the sound card's" : 'with no sound card'}.`;
  return {
    title: estimate ? 'Current, ESTIMATED' : `Current, measured by ${source.name}`,
    tables: [
      [['Strategy', 's', ...['Mean mA', 'Peak mA', 'mAh a day', 'Over stopped mA', 'Mean mW'].map(unit)], ...rows],
      ...(costs.length > 0 ? [[['A command, beyond standby', 'Commands', unit('Joules'), 'CPU s'], ...costs]] : []),
    ],
    notes: [...notes, ...(fed ? [fed] : [])],
    charts: [
      {
        kind: 'bars',
        title: `${estimate ? 'Estimated' : 'Measured'} current, mA`,
        series: ['mean', 'peak'],
        rows: strategies.map(({ strategy, mean_ma, peak_ma }) => ({ name: strategy, values: [mean_ma, peak_ma] })),
      },
      ...timeline(report),
    ],
  };
}

function use(strategies: readonly Strategy[]): Section {
  const rows = strategies.map(({ strategy, core_percent, wakeups_per_s, pss_mb, pss_alone_mb, proof }) => [
    ...[strategy, core_percent, wakeups_per_s, pss_mb, pss_alone_mb],
    ...[proof?.heard_seconds, proof?.verifications, proof && `${proof.obeyed} of ${proof.said}`],
  ]);
  const stages = strategies.flatMap(({ strategy, stages = [] }) =>
    stages.map((one) => [
      `${strategy}: ${one.stage}`,
      rounded(1000 * one.cpu_s),
      one.core_percent,
      one.wakeups_per_s,
      one.pss_mb,
    ]),
  );
  const threadsOf = ({ threads = [] }: Strategy): Table => [
    ['Stage', 'Process', 'Thread', 'CPU ms', '% of a core', 'Wake-ups/s'],
    ...threads.map((one) => [
      one.stage,
      one.pid,
      one.tid,
      rounded(1000 * one.cpu_s),
      one.core_percent,
      one.wakeups_per_s,
    ]),
  ];
  return {
    title: 'CPU time, wake-ups and memory, measured',
    tables: [
      [['Strategy', '% of a core', 'Wake-ups/s', 'PSS MB', 'Alone MB', 'Heard s', 'Verified', 'Obeyed'], ...rows],
      [['Stage', 'CPU ms', '% of a core', 'Wake-ups/s', 'PSS MB'], ...stages],
    ],
    notes: [
      'Alone is the PSS if no other process shared pages with the daemon.',
      'The last three columns prove that it listened: sound that it took in, runs of the verifier, and spoken commands.',
    ],
    details: strategies.map((one) => ({ title: `Threads that ran: ${one.strategy}`, table: threadsOf(one) })),
  };
}

export function powerSections(report: PowerReport): Section[] {
  const running = report.strategies.filter(({ stages }) => stages);
  return [currents(report), ...(running.length > 0 ? [use(running)] : [])];
}
