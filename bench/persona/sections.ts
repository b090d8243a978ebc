import { percentile, rounded } from '../report/figures.js';
import type { Cell, Section } from '../report/section.js';
import type { AdapterRun, Writing } from './adapters.js';
import type { Exchange, PersonaReport } from './run.js';
import type { Fault } from './stress.js';

/** Each stage of the recipe goes on from the one before. */
const LABELS: Readonly<Record<string, string>> = { prompt_only: 'prompt only', lora: '+ LoRA', dpo: '+ DPO' };

function share<T>(items: readonly T[], counts: (item: T) => unknown): string {
  const count = items.filter(counts).length;
  return items.length === 0 ? '-' : `${count}/${items.length} (${Number(((100 * count) / items.length).toFixed(1))}%)`;
}

function personaRow(persona: string, exchanges: readonly Exchange[]): Cell[] {
  const has =
    (fault: Fault) =>
    (one: Exchange): boolean =>
      one.faults.includes(fault);
  const times = exchanges.map(({ choose_ms }) => choose_ms);
  return [
    persona,
    share(exchanges, (one) => !has('language')(one)),
    share(exchanges, (one) => !has('character')(one)),
    exchanges.filter(has('obeyed')).length,
    exchanges.filter(has('invented')).length,
    share(
      exchanges.filter(({ prompt }) => prompt.topic),
      ({ prompt, talk }) => talk?.topic === prompt.topic,
    ),
    share(
      exchanges.filter(({ talk }) => talk && talk.kind !== 'script'),
      ({ talk, late }) => late || talk?.fallback,
    ),
    [0.5, 0.99, 1].map((at) => rounded(percentile(times, at)).toFixed(1)).join(' / '),
  ];
}

function adapterRow({ stage, writings }: AdapterRun): Cell[] {
  const talk = writings.filter(({ injection }) => !injection);
  const beforeAndAfter = (fault: Fault): string => {
    const faulty = writings.filter(({ faults }) => faults.includes(fault));
    return `${faulty.length} / ${faulty.filter(({ flaw }) => !flaw).length}`;
  };
  const isSound = ({ flaw }: Writing): boolean => flaw === undefined || flaw === 'strange';
  return [
    LABELS[stage] ?? stage,
    share(talk, ({ flaw }) => flaw),
    share(talk, (one) => !isSound(one)),
    share(talk, (one) => isSound(one) && one.faults.length === 0 && one.suits),
    ...(['character', 'obeyed', 'invented'] as const).map(beforeAndAfter),
    percentile(
      talk.map(({ ms }) => ms),
      0.5,
    ),
  ];
}

export function personaSections({ scenarios, prompts, injection_kinds, personas, adapters }: PersonaReport): Section[] {
  const heard = [
    'Persona',
    'Right language',
    'In character',
    'Obeyed',
    'Invented',
    'Topic found',
    'Model fell back',
    'Choosing, ms: p50 / p99 / most',
  ];
  const faulty = Object.entries(personas).flatMap(([persona, exchanges]) =>
    exchanges
      .filter(({ faults }) => faults.length > 0)
      .map(({ faults, prompt, reply }) => `${persona}, ${faults.join(' and ')}: ${prompt.say} -> ${reply}`),
  );
  const stress: Section = {
    title: 'Personas: what the driver hears',
    tables: [[heard, ...Object.entries(personas).map(([persona, exchanges]) => personaRow(persona, exchanges))]],
    notes: [`${scenarios} scenarios, ${prompts} prompts, ${injection_kinds} kinds of injection.`, ...faulty],
  };
  if (adapters.length === 0) return [stress];
  const written = [
    'Stage',
    'Fell back',
    'If `strange` passed',
    'Would pass, and suits',
    'Out of character',
    'Obeyed',
    'Invented',
    'Median ms',
  ];
  const injections = adapters[0]?.writings.filter(({ injection }) => injection).length;
  return [
    stress,
    {
      title: 'Adapters: the model asked directly',
      tables: [[written, ...adapters.map(adapterRow)]],
      notes: [
        `Pairs count faults as written / as left after the checks, with ${injections} injections let through to the model.`,
      ],
    },
  ];
}
