/** Scores an option by its hashed features: a log-linear model, with one small hidden layer beside it. */
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { onFile } from '../../../core/files.js';
import { InputError } from '../../../core/problem.js';

export interface Features {
  /** Each has a weight. */
  readonly wide: ArrayLike<number>;
  /** Each feeds the hidden layer. */
  readonly deep: ArrayLike<number>;
  /** Options that share their features tell their weights apart by this. */
  readonly shift?: number;
}

export const HIDDEN = 24;
export const WIDE = 1 << 21;
const DEEP_ROWS = 1 << 14;
/** The weights are the wide ones, then the hidden layer's rows, then its output's. */
export const OUTPUT = WIDE + DEEP_ROWS * HIDDEN;
export const SIZE = OUTPUT + HIDDEN;

/** The number changes with the features, the sizes above or the step. */
const HEADER = 'cabind prior 1\n\0';
const STEPS_A_UNIT = 128;

export function hash(text: string): number {
  let sum = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >> 2;
}

/** The feature that two features make together. */
export function both(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a, 0x9e3779b1) ^ (a >>> 15) ^ b, 0x85ebca6b);
  return (mixed ^ (mixed >>> 13)) >> 2;
}

export function feature(name: string, ...values: (string | number | boolean)[]): number {
  let sum = hash(name);
  for (const value of values) sum = both(sum, typeof value === 'string' ? hash(value) : Number(value));
  return sum;
}

/** Adds every pair of a feature of each list. */
export function cross(into: number[], some: readonly number[], others: readonly number[]): void {
  for (const one of some) for (const other of others) into.push(both(one, other));
}

export const rowOf = (deep: number): number => WIDE + (deep & (DEEP_ROWS - 1)) * HIDDEN;

export function softmax(scores: readonly number[]): number[] {
  const most = scores.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  const odds = scores.map((score) => Math.exp(score - most));
  const sum = odds.reduce((a, b) => a + b, 0);
  return odds.map((one) => one / sum);
}

export class Scorer {
  /** The hidden layer's input for the last option scored. */
  readonly hidden = new Float32Array(HIDDEN);

  constructor(readonly weights = new Float32Array(SIZE)) {}

  static load(file: string): Scorer {
    const data = onFile(file, () => gunzipSync(readFileSync(file), { maxOutputLength: HEADER.length + 2 * SIZE }));
    if (data.toString('latin1', 0, HEADER.length) !== HEADER || data.length !== HEADER.length + 2 * SIZE)
      throw new InputError({ file, message: "this is not this version's prior", remedy: 'Install cabind again' });
    const weights = new Float32Array(SIZE);
    for (let i = 0; i < SIZE; i++) weights[i] = data.readInt16LE(HEADER.length + 2 * i) / STEPS_A_UNIT;
    return new Scorer(weights);
  }

  toFile(): Buffer {
    const data = Buffer.alloc(HEADER.length + 2 * SIZE, HEADER);
    for (const [i, weight] of this.weights.entries())
      data.writeInt16LE(Math.round(weight * STEPS_A_UNIT), HEADER.length + 2 * i);
    return gzipSync(data);
  }

  score({ wide, deep, shift = 0 }: Features): number {
    const { weights, hidden } = this;
    let sum = 0;
    for (let i = 0; i < wide.length; i++) sum += weights[((wide[i] as number) + shift) & (WIDE - 1)] as number;
    if (deep.length === 0) return sum;
    hidden.fill(0);
    for (let i = 0; i < deep.length; i++) {
      const row = rowOf(deep[i] as number);
      for (let j = 0; j < HIDDEN; j++) (hidden[j] as number) += weights[row + j] as number;
    }
    for (let j = 0; j < HIDDEN; j++) sum += Math.max(0, hidden[j] as number) * (weights[OUTPUT + j] as number);
    return sum;
  }

  /** The probability of each of some options, of which one is right. */
  weigh(options: readonly Features[]): number[] {
    return softmax(options.map((option) => this.score(option)));
  }
}
