import { OUR_SIDE } from './measure.js';
import type { LatencyReport } from './run.js';

export function align(rows: readonly (readonly (string | number)[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  return rows.map(
    (row) => `  ${row.map((cell, i) => String(cell)[i === 0 ? 'padEnd' : 'padStart'](widthOf(i))).join('  ')}`,
  );
}

function timing({ audio, peer, speech, stages_p50_ms: stages }: LatencyReport): string[] {
  if (audio.length === 0) return [];
  const sides = audio.map(({ side, ms, right, commands, times_slower }) => [
    side === OUR_SIDE ? side : `faster-whisper, ${side}`,
    ms.p50.toFixed(1),
    ms.p90.toFixed(1),
    `${times_slower.toFixed(1)}x`,
    `${right}/${commands}`,
  ]);
  return [
    `Whole recording in to frame out, warm, ${speech} speech`,
    ...align([['', 'p50 ms', 'p90 ms', 'time', 'right'], ...sides]),
    peer.ran
      ? `  The peer is faster-whisper ${peer.version}, base int8, on as many threads, timed to its transcript alone.`
      : `  The peer, faster-whisper, did NOT run: ${peer.why}.`,
    '',
    'By stage, p50 ms',
    ...align(Object.entries(stages).map(([stage, ms]) => [stage, ms.toFixed(2)])),
  ];
}

function accuracy({ sets }: LatencyReport): string[] {
  return sets.flatMap(({ name, right, commands, others, missed, moved }) => [
    ...(commands > 0 ? [`${name}: ${right} of ${commands} commands right`] : []),
    ...missed.map(({ file, label, heard }) => `  missed ${file}: "${label}" heard as "${heard}"`),
    ...(others > 0 ? [`${name}: ${moved.length} of ${others} other recordings moved something`] : []),
    ...moved.map(({ file, label, heard }) => `  moved by ${file}: "${label}" heard as "${heard}"`),
  ]);
}

export function formatReport(report: LatencyReport): string {
  const { machine, text_ms: text, noise = [], answers = [] } = report;
  const sections = [
    [
      `${report.model} int8 on ${report.threads} threads; ${machine.cores} cores of ${machine.cpu}, load ${machine.load_average.toFixed(1)} at the start`,
    ],
    timing(report),
    accuracy(report),
    noise.map(
      ({ snr_db, right, commands, wrong_moves }) =>
        `Road noise at ${snr_db} dB: ${right} of ${commands} commands right; ${wrong_moves} moved something else`,
    ),
    answers.map(({ word, clips, taken_as_yes }) => `The answer "${word}": ${taken_as_yes} of ${clips} taken as yes`),
    text === undefined
      ? []
      : [
          `Text in to frame out, ${text.count} random sentences of the grammar: p50 ${text.p50} ms, p99 ${text.p99} ms, the first ${text.first} ms`,
        ],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
