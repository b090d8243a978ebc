import type { Section } from '../report/section.js';
import { OUR_SIDE, type Spread } from './measure.js';
import type { LatencyReport } from './run.js';
import type { SpokenReport } from './spoken.js';
import type { StartReport } from './start.js';

const PERCENTILES = ['p50', 'p95', 'p99'] as const;
const KINDS = ['warm', 'cold'] as const;

const cellsOf = (spread: Spread | undefined): (number | undefined)[] =>
  PERCENTILES.map((at) => spread && Number(spread[at].toFixed(Math.abs(spread[at]) < 10 ? 1 : 0)));

function spokenSection(report: SpokenReport): Section {
  const { warm, cold, missed, voice_fault } = report;
  const head = KINDS.flatMap((kind) => PERCENTILES.map((at) => `${kind} ${at}`));
  const stages = Object.keys({ ...warm.stages, ...cold.stages });
  const ends = [
    ['frame', 'to the frame'],
    ['first_sound', 'to the first sound'],
  ] as const;
  return {
    title: 'From the true end of speech, ms',
    tables: [
      [['', ...head], ...ends.map(([to, name]) => [name, ...cellsOf(warm[to]), ...cellsOf(cold[to])])],
      [
        ['Stage', ...head],
        ...stages.map((stage) => [stage, ...cellsOf(warm.stages[stage]), ...cellsOf(cold.stages[stage])]),
      ],
    ],
    notes: [
      `${warm.frame.count} warm and ${cold.frame.count} cold commands in synthetic speech. Of fewer than 100, p99 is the slowest.`,
      'Cold: the recogniser and the voice load at the wake word. The wake is timed from the end of that word.',
      'Recognition runs during end_of_speech. The reply waits for the car, so it includes the travel of a window.',
      ...missed.map(({ label, heard }) => `Missed "${label}", heard as "${heard}".`),
      ...(voice_fault === undefined ? [] : [`The voice could not speak: ${voice_fault}`]),
    ],
    charts: [
      {
        kind: 'bars',
        title: 'From the true end of speech, ms',
        series: PERCENTILES,
        rows: ends.flatMap(([to, name]) =>
          KINDS.map((kind) => ({ name: `${name}, ${kind}`, values: cellsOf(report[kind][to]) })),
        ),
      },
      {
        kind: 'bars',
        title: 'By stage, p50 ms',
        series: KINDS,
        rows: stages.map((stage) => ({
          name: stage,
          values: KINDS.map((kind) => cellsOf(report[kind].stages[stage])[0]),
        })),
      },
    ],
  };
}

function startSection({ starts, ...median }: StartReport): Section {
  const rows = [...starts, median].map((start, i) => [
    i < starts.length ? i + 1 : 'median',
    start.ready_ms,
    start.first_command_ms,
    start.first_frame_ms,
  ]);
  return {
    title: 'From the start of the process, ms',
    tables: [[['Start', 'Ready', 'First command', 'First frame'], ...rows]],
    notes: [
      'A command is spoken as the microphone opens. "First command" is its frame, less the time that it takes to say.',
    ],
  };
}

function recordingSection({ audio, peer, speech, stages_p50_ms: stages }: LatencyReport): Section {
  const sides = audio.map(({ side, ms, right, commands, times_slower }) => [
    side === OUR_SIDE ? side : `faster-whisper, ${side}`,
    ...[ms.p50, ms.p90, ms.p95, ms.p99].map((value) => value.toFixed(1)),
    `${times_slower.toFixed(1)}x`,
    `${right}/${commands}`,
  ]);
  return {
    title: `Whole recording in to frame out, warm, ${speech} speech`,
    tables: [
      [['', 'p50 ms', 'p90 ms', 'p95 ms', 'p99 ms', 'time', 'right'], ...sides],
      [['Stage', 'p50 ms'], ...Object.entries(stages).map(([stage, ms]) => [stage, ms.toFixed(2)])],
    ],
    notes: [
      peer.ran
        ? `The peer is faster-whisper ${peer.version}, base int8, on as many threads, timed to its transcript alone.`
        : `The peer, faster-whisper, did NOT run: ${peer.why}.`,
    ],
  };
}

function accuracy({ sets, noise = [], answers = [] }: LatencyReport): string[] {
  return [
    ...sets.flatMap(({ name, right, commands, others, missed, moved }) => [
      ...(commands > 0 ? [`${name}: ${right} of ${commands} commands right`] : []),
      ...missed.map(({ file, label, heard }) => `  missed ${file}: "${label}" heard as "${heard}"`),
      ...(others > 0 ? [`${name}: ${moved.length} of ${others} other recordings moved something`] : []),
      ...moved.map(({ file, label, heard }) => `  moved by ${file}: "${label}" heard as "${heard}"`),
    ]),
    ...noise.map(
      ({ snr_db, right, commands, wrong_moves }) =>
        `Road noise at ${snr_db} dB: ${right} of ${commands} commands right; ${wrong_moves} moved something else`,
    ),
    ...answers.map(({ word, clips, taken_as_yes }) => `The answer "${word}": ${taken_as_yes} of ${clips} taken as yes`),
  ];
}

export function latencySections(report: LatencyReport): Section[] {
  const { machine, spoken, start, audio, text_ms: text } = report;
  const heard = accuracy(report);
  const typed =
    text &&
    `${text.count} random sentences of the grammar: p50 ${text.p50} ms, p95 ${text.p95} ms, p99 ${text.p99} ms, the first ${text.first} ms`;
  return [
    {
      title: 'Latency',
      notes: [
        `${report.model} int8 on ${report.threads} threads; ${machine.cores} cores of ${machine.cpu}, load ${machine.load_average.toFixed(1)} at the start`,
      ],
    },
    ...(spoken ? [spokenSection(spoken)] : []),
    ...(start ? [startSection(start)] : []),
    ...(audio.length > 0 ? [recordingSection(report)] : []),
    ...(heard.length > 0 ? [{ title: 'What the recordings did', notes: heard }] : []),
    ...(typed ? [{ title: 'Text in to frame out', notes: [typed] }] : []),
  ];
}
