/** Real processes on a real kernel's vcan. */
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { parse, stringify } from 'yaml';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { launch, PATIENCE_MS, scratch, startCabind, until } from '../cli/running.js';

const prefix = process.env.CABIND_HIL_PREFIX;
if (!prefix) throw new Error('these tests need a vcan: run them with scripts/hil');

/** The launcher makes the first. */
export const [IFACE, SECOND_IFACE] = [`${prefix}0`, `${prefix}1`];

export const ip = (...args) => execFileSync('ip', ['link', ...args]);
export const addInterface = (name, mtu = 72) => ip('add', name, 'mtu', String(mtu), 'up', 'type', 'vcan');
export const cansend = (iface, frame) => execFileSync('cansend', [iface, frame]);

/**
 * Options for a shipped car, or the one in a folder, with long time-outs and slow windows, so that a machine that stalls for seconds changes
 * no result. Its frames are the shipped car's, and come less often: a system call is slow in user-mode Linux.
 */
export function patientCar(t, name, power = { bus_silent_ms: 10 * PATIENCE_MS }) {
  const dir = scratch(t);
  cpSync(resolve(PACKAGE_ROOT, 'config', 'vehicles', name), dir, { recursive: true });
  const map = parse(readFileSync(join(dir, 'map.yaml'), 'utf8'), { merge: true });
  Object.assign(map, { timeout_ms: PATIENCE_MS, feedback_timeout_ms: PATIENCE_MS });
  for (const entry of Object.values(map.receive)) Object.assign(entry, { timeout_ms: PATIENCE_MS, period_ms: 500 });
  for (const entry of Object.values(map.signals)) if (entry.rate_per_s) entry.rate_per_s = 4;
  writeFileSync(join(dir, 'map.yaml'), stringify(map, { aliasDuplicateObjects: false }));
  writeFileSync(join(dir, 'cabind.yaml'), stringify({ vehicle: '.', power }));
  return ['--config', join(dir, 'cabind.yaml')];
}

export const cabind = (t, ...args) => startCabind(t, ...args).ended;

export const jsonLines = (text) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

export async function startSim(t, ...args) {
  const sim = startCabind(t, 'sim', ...args);
  await sim.printed('stdout', '"ready":true');
  let lines = 0;
  const changed = () => Object.assign({}, ...jsonLines(sim.output.stdout).map((line) => line.changed));
  return {
    ...sim,
    changed,
    /** The car prints a change only once nothing moves. */
    atRest: async (signal) =>
      (await until(`${signal} to come to rest`, () => signal in changed() && changed()))[signal],
    step(step) {
      sim.child.stdin.write(`${JSON.stringify(step)}\n`);
      return sim.printed('stdout', `{"done":${++lines}}`);
    },
  };
}

/** candump on one interface. Its lines are taken as text, so that none of cabind's code stands in between. */
export async function startWitness(t, iface) {
  const candump = launch(t, 'candump', ['-L', '-D', '-r', '1000000', iface]);
  const seen = [];
  createInterface({ input: candump.child.stdout }).on('line', (line) => seen.push(line.split(' ')[2]));
  const frames = (shape) => seen.filter((frame) => shape.test(frame));
  let marks = 0;
  /** Returns once every frame that was sent before the call has been printed. */
  const catchUp = () => {
    const mark = `7FF#${(++marks).toString(16).toUpperCase().padStart(4, '0')}`;
    return until('candump', () => seen.includes(mark) || !cansend(iface, mark));
  };
  await catchUp();
  return {
    ...candump,
    frames,
    catchUp,
    /** Waits for this many more frames of a shape. */
    more(shape, count) {
      const wanted = frames(shape).length + count;
      return until(`${count} frames like ${shape}`, () => frames(shape).length >= wanted);
    },
  };
}

export const bytesOf = (frame) => [...Buffer.from(frame.replace(/^\w+#(#\w)?/, ''), 'hex')];

/** A CRC bit by bit, as the standards define it. */
export function crc(width, polynomial, initial, bytes) {
  let value = initial;
  for (const byte of bytes) {
    value ^= byte << (width - 8);
    for (let bit = 0; bit < 8; bit++) value = ((value << 1) ^ (value >> (width - 1) ? polynomial : 0)) % 2 ** width;
  }
  return value;
}
