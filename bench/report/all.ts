/** `cabind bench all`: power, latency, the soak and the personas in one report. */
import type { Bench } from '../board/bench.js';
import type { Hardware } from '../board/hardware.js';
import { type LatencyOptions, type LatencyReport, runLatency } from '../latency/run.js';
import { latencySections } from '../latency/sections.js';
import { type PersonaReport, runPersona } from '../persona/run.js';
import { personaSections } from '../persona/sections.js';
import type { PowerReport } from '../power/report.js';
import { type PowerOptions, runPower } from '../power/run.js';
import { powerSections } from '../power/sections.js';
import { type SoakReport, soakSections } from '../soak/report.js';
import { runSoak, type SoakOptions } from '../soak/run.js';
import { checkBudgets } from './figures.js';
import { formatHtml } from './html.js';
import { budgetSection, type Outcome, type Section } from './section.js';

export type AllOptions = PowerOptions & SoakOptions & Omit<LatencyOptions, 'parts' | 'rounds'>;

export interface WholeReport extends Outcome {
  readonly version: 1;
  readonly benchmark: 'all';
  /** Every budget is met, and nothing failed. */
  readonly passed: boolean;
  readonly hardware: Hardware;
  readonly power: PowerReport;
  readonly latency: LatencyReport;
  readonly soak: SoakReport;
  /** Absent from the reports of earlier releases. */
  readonly persona?: PersonaReport;
}

export async function runAll(bench: Bench, options: AllOptions): Promise<WholeReport> {
  const power = await runPower(bench, options);
  const latency = await runLatency(bench, { ...options, parts: ['spoken', 'start', 'text', 'commands'], rounds: 1 });
  const soak = await runSoak(bench, options);
  const persona = await runPersona(bench);
  const figures = { ...power.figures, ...latency.figures, ...soak.figures, ...persona.figures };
  const failures = [power, latency, soak, persona].flatMap((report) => report.failures);
  const budgets = checkBudgets(figures, bench.tuning.budgets);
  const passed = failures.length === 0 && budgets.every(({ met }) => met);
  return {
    version: 1,
    benchmark: 'all',
    passed,
    hardware: bench.hardware,
    figures,
    budgets,
    failures,
    power,
    latency,
    soak,
    persona,
  };
}

export function allSections({ hardware, power, latency, soak, persona }: WholeReport): Section[] {
  const { board, cpu, cores, arch, governor, memory_mb, system, kernel, node, cabind, load_average, date } = hardware;
  const known = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(', ');
  const notes = [
    known(board, `${cores} cores of ${cpu}`, arch, governor && `governor ${governor}`, `${memory_mb} MB of memory`),
    known(system, `Linux ${kernel}`, `Node ${node}`, `cabind ${cabind}`),
    `Begun at ${date}, at a load of ${load_average.toFixed(1)}`,
  ];
  return [
    { title: 'Hardware', notes },
    ...powerSections(power),
    ...latencySections(latency),
    ...soakSections(soak),
    ...(persona ? personaSections(persona) : []),
  ];
}

export function allHtml(report: WholeReport): string {
  return formatHtml(`cabind bench: ${report.passed ? 'passed' : 'FAILED'}`, [
    budgetSection(report),
    ...allSections(report),
  ]);
}
