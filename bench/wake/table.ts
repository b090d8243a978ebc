import { align } from '../report/align.js';
import { SNR_DB } from './material.js';
import type { WakeReport } from './run.js';
import { LOOSER } from './words.js';

const percent = (share: number, digits = 1): string => `${(100 * share).toFixed(digits)}%`;

function accuracy({ trained, typed }: WakeReport): string[][] {
  const curves = [trained, typed].flatMap((part) => part?.curves ?? []);
  const talks = Object.entries({ 'trained phrases': trained?.talk, 'typed words': typed?.talk });
  return [
    curves.length === 0
      ? []
      : [
          `At the configured thresholds; noise is mixed in at ${SNR_DB} dB, but for the shop's, which was recorded`,
          ...align([
            ['', 'speech', 'missed', '', '95% interval', 'false', 'in hours', 'an hour, 95%'],
            ...curves.map((curve) => [
              curve.name,
              curve.speech,
              `${curve.missed}/${curve.clips}`,
              percent(curve.missed / curve.clips),
              curve.missed_share_95.map((share) => percent(share)).join(' to '),
              curve.false_alarms,
              curve.hours.toFixed(2),
              `under ${curve.false_per_hour_below_95.toFixed(1)}`,
            ]),
          ]),
        ],
    talks.flatMap(([name, talk]) =>
      talk
        ? `Constant talk woke the verifier ${talk.verifications_per_hour.toFixed(0)} times an hour with ${name} (${talk.hours.toFixed(2)} h, speakers not trained on)`
        : [],
    ),
    trained?.others
      ? align([
          ['Other speech', 'hours', 'false wakes', 'false commands', 'verifier woken'],
          ...trained.others.map(({ name, hours, wakes, triggers, verifications }) => [
            name,
            hours.toFixed(2),
            wakes,
            triggers,
            verifications,
          ]),
        ])
      : [],
    trained?.camera
      ? align([
          [
            'With a simulated, faultless camera',
            'caught',
            'false commands',
            `if ${LOOSER} nats looser`,
            "the other's commands obeyed",
          ],
          ...trained.camera.map((row) => [
            row.situation,
            `${row.caught}/${row.commands}`,
            row.false_triggers,
            row.false_triggers_if_looser,
            `${row.obeyed_from_others}/${row.commands}`,
          ]),
        ])
      : [],
  ];
}

function idle({ idle: rows }: WakeReport): string[] {
  if (!rows) return [];
  const version = rows[0]?.peer?.version;
  return [
    'Share of one core in real time: every process of the daemon, with capture and the simulated car',
    ...align([
      ['', 'cabind', 'heard', 'spotted', 'verified', 'peer', 'heard', 'ratio'],
      ...rows.map(({ sound, seconds, core_share: share, heard_seconds, spotted_seconds, verifications, peer }) => [
        `${sound}, ${seconds.toFixed(0)} s`,
        percent(share, 2),
        ...[heard_seconds, spotted_seconds].map((heard) => `${heard.toFixed(0)} s`),
        verifications,
        ...(peer
          ? [percent(peer.core_share, 2), `${peer.heard_seconds.toFixed(0)} s`, (share / peer.core_share).toFixed(2)]
          : ['-', '-', '-']),
      ]),
    ]),
    version
      ? `  The peer is openWakeWord ${version} with one word, on the same sound at the same time; its capture is not counted.`
      : '  The peer, openWakeWord, did NOT run: give --peer PYTHON.',
  ];
}

function providers({ providers: rows }: WakeReport): string[] {
  if (!rows) return [];
  return [
    ...align([
      ['Verifier', 'median ms', 'score differs by', 'at most', 'operators'],
      ...rows.flatMap((row) =>
        'not_run' in row
          ? []
          : [
              [
                `${row.provider}, ${row.graph}`,
                row.median_ms.toFixed(0),
                row.mean_difference.toFixed(2),
                row.most_difference.toFixed(2),
                JSON.stringify(row.operators),
              ],
            ],
      ),
    ]),
    ...rows.flatMap((row) => ('not_run' in row ? `  ${row.provider}, ${row.graph} did NOT run: ${row.not_run}` : [])),
  ];
}

export function formatWake(report: WakeReport): string {
  const { machine, endurance } = report;
  const sections = [
    [`${machine.cores} cores of ${machine.cpu}, load ${machine.load_average.toFixed(1)} at the start`],
    ...accuracy(report),
    idle(report),
    endurance
      ? [
          `One synthetic clip ${endurance.said} times in ${endurance.hours.toFixed(1)} h of sound: ${endurance.wakes} wakes; resident after each fifth: ${endurance.resident_mb.join(', ')} MB`,
        ]
      : [],
    providers(report),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
