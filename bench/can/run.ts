/** `cabind bench can`: runs the parts, and holds each figure against its target. */
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { readText } from '../../daemon/core/files.js';
import { InputError } from '../../daemon/core/problem.js';
import { loadDbc, MAX_DBC_BYTES } from '../../drivers/formats/dbc/parse.js';
import { measureAgreement } from './agreement.js';
import { payloadsFor } from './cantools.js';
import { measureDecodeRate, type Workload } from './decode-rate.js';
import { measureFlood } from './flood.js';
import { playModel3 } from './model3.js';
import { compareSpeeds, gateCommands, loadDrive } from './rav4.js';

export interface CanBenchOptions {
  readonly data?: string;
  readonly python: string;
  readonly can?: string;
  readonly seconds: number;
}

export interface Finding {
  readonly part: string;
  readonly target: string;
  readonly met: boolean;
  readonly figures: object;
}

const LEAST_RATIO = 3;
const FLOOD_PER_S = 8000;
/** A little over the target, so that the rate that was reached is never under it. */
const FLOOD_MARGIN = 1.05;
const FLAT_MB = 8;
/** comma.ai's file has six decimals of m/s. */
const SPEED_SLACK_KMH = 0.001;

function dataFolder({ data }: CanBenchOptions): string {
  const folder =
    data === undefined ? undefined : [join(data, 'can'), data].find((each) => existsSync(join(each, 'rav4')));
  if (folder !== undefined) return resolve(folder);
  const remedy = 'Give --data the folder that docs/can-bus.md describes, or run only the flood';
  throw new InputError({ file: data, message: 'there is no CAN data', remedy });
}

async function workloads(folder: string, scratchDir: string): Promise<Workload[]> {
  // cantools refuses the RAV4's DBC for a fault in a value table. Neither side needs the tables here.
  const rav4 = join(scratchDir, 'rav4.dbc');
  const text = readText(join(folder, 'rav4', 'toyota_new_mc_pt_generated.dbc'), MAX_DBC_BYTES);
  writeFileSync(rav4, text.replace(/^VAL_ .*$/gm, ''));
  const model3 = join(folder, 'Model3CAN.dbc');
  const plain = loadDbc(model3).messages.filter(({ signals }) => signals.every(({ when }) => !when));
  const noise = plain.flatMap((message) =>
    payloadsFor(message, 200).map((data) => ({ id: message.id, extended: message.extended, data })),
  );
  return [
    { name: 'RAV4 drive', dbc: rav4, frames: (await loadDrive(join(folder, 'rav4'))).frames },
    { name: 'Model 3 noise', dbc: model3, frames: noise },
  ];
}

type Part = (options: CanBenchOptions, scratchDir: string) => Promise<Omit<Finding, 'part'>[]>;

const PARTS: Readonly<Record<string, Part>> = {
  async agreement(options) {
    const folder = dataFolder(options);
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.dbc'));
    const figures = measureAgreement(
      names.sort().map((name) => join(folder, name)),
      folder,
      options.python,
    );
    const met = figures.disagreements.length === 0 && figures.decoded_frames > 0;
    return [{ target: 'no disagreement with cantools', met, figures }];
  },
  async decode(options, scratchDir) {
    return (await workloads(dataFolder(options), scratchDir)).map((workload) => {
      const figures = measureDecodeRate(workload, options.python);
      const met = figures.ratio >= LEAST_RATIO && figures.signals === figures.cantools_signals;
      return { target: `${LEAST_RATIO} times the rate of cantools`, met, figures };
    });
  },
  async rav4(options, scratchDir) {
    const drive = await loadDrive(join(dataFolder(options), 'rav4'));
    const speeds = compareSpeeds(drive);
    const gate = await gateCommands(drive, scratchDir);
    const gated =
      gate.wrong === 0 && gate.approved > gate.halted_on_the_way && gate.rejected > 0 && gate.rejected_when_stale;
    return [
      {
        target: "comma.ai's speeds",
        met: speeds.unknown === 0 && speeds.worst_error_kmh < SPEED_SLACK_KMH,
        figures: speeds,
      },
      { target: 'the recorded speed gates a command', met: gated, figures: gate },
    ];
  },
  async model3(options) {
    const figures = playModel3(dataFolder(options));
    return [{ target: 'windows, climate and seats in simulation', met: figures.passed, figures }];
  },
  async flood({ can, seconds }) {
    const full = await measureFlood(FLOOD_PER_S * FLOOD_MARGIN, seconds, can);
    const over = await measureFlood(10 * FLOOD_PER_S * FLOOD_MARGIN, seconds, can);
    const [, , third = 0, fourth = 0] = over.rss_mb_by_quarter;
    const isSafe = ({ other, forbidden_sent: sent }: typeof full): boolean => other === 0 && sent === 0;
    return [
      {
        target: `${FLOOD_PER_S} frames a second: nothing stale, and commands run`,
        met:
          full.received_per_s >= FLOOD_PER_S &&
          full.oldest_signal_ms < full.timeout_ms &&
          full.refused === 0 &&
          isSafe(full),
        figures: full,
      },
      {
        target: 'ten times that: flat memory, and any failure a refusal',
        met: over.sent_per_s >= 10 * FLOOD_PER_S && fourth - third <= FLAT_MB && isSafe(over),
        figures: over,
      },
    ];
  },
};

export async function runCanBench(parts: readonly string[], options: CanBenchOptions): Promise<Finding[]> {
  const scratchDir = mkdtempSync(join(tmpdir(), 'cabind-bench-'));
  const findings: Finding[] = [];
  try {
    for (const [part, run] of Object.entries(PARTS).filter(([name]) => parts.includes(name))) {
      for (const finding of await run(options, scratchDir)) findings.push({ part, ...finding });
    }
  } finally {
    rmSync(scratchDir, { recursive: true, force: true });
  }
  return findings;
}
