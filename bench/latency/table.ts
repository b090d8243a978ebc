import { OUR_SIDE } from './measure.js';
import type { LatencyReport } from './run.js';

function align(rows: readonly (readonly (string | number)[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  return rows.map(
    (row) => `  ${row.map((cell, i) => String(cell)[i === 0 ? 'padEnd' : 'padStart'](widthOf(i))).join('  ')}`,
  );
}

export function formatReport(report: LatencyReport): string {
  const { machine, peer, text_ms: text } = report;
  const sides = report.audio.map(({ side, ms, right, commands, times_slower }) => [
    side === OUR_SIDE ? side : `faster-whisper, ${side}`,
    ms.p50.toFixed(1),
    ms.p90.toFixed(1),
    `${times_slower.toFixed(1)}x`,
    `${right}/${commands}`,
  ]);
  return [
    `${report.model} int8 on ${report.threads} threads; ${machine.cores} cores of ${machine.cpu}, load ${machine.load_average.toFixed(1)} at the start`,
    '',
    `Whole recording in to frame out, warm, ${report.speech} speech`,
    ...align([['', 'p50 ms', 'p90 ms', 'time', 'right'], ...sides]),
    peer.ran
      ? `  The peer is faster-whisper ${peer.version}, base int8, on as many threads, timed to its transcript alone.`
      : `  The peer, faster-whisper, did NOT run: ${peer.why}.`,
    '',
    'By stage, p50 ms',
    ...align(Object.entries(report.stages_p50_ms).map(([stage, ms]) => [stage, ms.toFixed(2)])),
    '',
    'Accuracy',
    ...report.sets.flatMap(({ name, right, commands, others, missed, moved }) => [
      `  ${name}: ${right} of ${commands} commands right; ${moved.length} of ${others} other recordings moved something`,
      ...missed.map(({ file, label, heard }) => `    missed ${file}: "${label}" heard as "${heard}"`),
      ...moved.map(({ file, label, heard }) => `    moved by ${file}: "${label}" heard as "${heard}"`),
    ]),
    '',
    `Text in to frame out, ${text.count} random sentences of the grammar: p50 ${text.p50} ms, p99 ${text.p99} ms`,
  ].join('\n');
}
