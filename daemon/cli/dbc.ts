import { once } from 'node:events';
import type { Command } from 'commander';
import type { LoggedFrame } from '../../drivers/formats/candump.js';
import type { DbcCodec, Physical } from '../../drivers/formats/dbc/codec.js';
import { printWarnings } from './context.js';

/** JSON has no limit on an integer's digits, but `JSON.stringify` refuses a bigint. */
function signalsJson(signals: Readonly<Record<string, Physical>>): string {
  if (!Object.values(signals).some((value) => typeof value === 'bigint')) return JSON.stringify(signals);
  const json = (value: Physical): string => (typeof value === 'bigint' ? String(value) : JSON.stringify(value));
  const members = Object.entries(signals).map(([name, value]) => `${JSON.stringify(name)}:${json(value)}`);
  return `{${members.join(',')}}`;
}

function frameJson(frame: LoggedFrame, codecs: DbcCodec): string {
  const { id, extended, kind, data, timeS } = frame;
  const codec = kind === 'error' ? undefined : codecs.find(frame);
  const short = kind === 'data' && codec && data.length < codec.message.length;
  const head = { id, message: codec?.message.name ?? null };
  const tail = { extended, time: timeS, kind: short ? 'short' : kind };
  const signals = signalsJson(codec?.decode(data) ?? {});
  return `${JSON.stringify(head).slice(0, -1)},"signals":${signals},${JSON.stringify(tail).slice(1)}\n`;
}

async function decode(file: string, log: string): Promise<void> {
  const { loadDbc } = await import('../../drivers/formats/dbc/parse.js');
  const { DbcCodec } = await import('../../drivers/formats/dbc/codec.js');
  const { readCandump } = await import('../../drivers/formats/candump.js');
  const dbc = loadDbc(file);
  printWarnings(dbc.warnings);
  const codecs = new DbcCodec(dbc);
  try {
    for await (const frames of readCandump(log)) {
      const text = frames.map((frame) => frameJson(frame, codecs)).join('');
      if (!process.stdout.write(text)) await once(process.stdout, 'drain');
    }
  } finally {
    // A bad line ends the process, and the frames before it must be out by then.
    await new Promise((resolve) => process.stdout.write('', resolve));
  }
}

export function registerDbc(program: Command): void {
  program
    .command('dbc')
    .description('work with a DBC file')
    .command('decode')
    .description('decode candump -L lines: one JSON line a frame')
    .argument('<dbc>', 'the DBC file')
    .argument('[log]', 'a candump log, or - for stdin', '-')
    .action(decode);
}
