/** The cascade around stand-ins for its two models. A tone's loudness says what it is: other speech, a phrase, a faint "computer" or a noise. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { VirtualClock } from '../../../daemon/core/clock.js';
import { Cascade } from '../../../daemon/listen/wake/cascade.js';
import { phrasesOf } from '../../../daemon/listen/wake/phrases.js';
import { loadWakeTuning } from '../../../daemon/listen/wake/tuning.js';

export const RATE = 16_000;
const LEVELS = { speech: 0.2, computer: 0.4, 'next track': 0.6, mumbled: 0.8, wipers: 1 };
const MODEL = { step_samples: 640, context_samples: 320, phrases: ['computer', 'next track', 'volume up'] };

const folder = mkdtempSync(join(tmpdir(), 'cabind-wake-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
let files = 0;

export function scratchFile(name, content) {
  const file = join(folder, `${files++}-${name}`);
  writeFileSync(file, content);
  return file;
}

export const tuningWith = (yaml = '') => loadWakeTuning({ wake: scratchFile('wake.yaml', yaml) });
export const quiet = (seconds) => new Float32Array(Math.round(seconds * RATE));
export const said = (what, seconds = 0.6) => quiet(seconds).map((_, i) => LEVELS[what] * Math.sin((Math.PI * i) / 8));

export function joined(...parts) {
  const all = new Float32Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => all.set(part, at) ?? at + part.length, 0);
  return all;
}

export function noise(seconds, level, seed = 1) {
  let state = seed;
  return quiet(seconds).map(() => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (level * state) / 2 ** 31;
  });
}

/** Like the real one, it needs its state to know how long a phrase has lasted, and speaks up when the phrase ends. */
async function spot({ samples, state }) {
  let [last, steps] = state ?? [0, 0];
  const rows = [];
  for (let at = MODEL.context_samples; at < samples.length; at += MODEL.step_samples) {
    const level = Math.round(5 * Math.max(...samples.subarray(at, at + MODEL.step_samples)));
    const ended = (which) => (last === which && level !== which && steps >= 12 ? 5 : -20);
    const voice = level === 5 ? 2 : level > 0 ? 5 : -5;
    rows.push(voice, (steps + 1) * 0.04, Math.max(ended(2), ended(4) - 8), ended(3), -20);
    [last, steps] = [level, level === last ? steps + 1 : 1];
  }
  return { rows: Float32Array.from(rows), state: Float32Array.of(last, steps) };
}

export function rig(yaml = '', keywords = ['computer']) {
  const tuning = tuningWith(`commands: {en: [next track, volume up], zh: null}\n${yaml}`);
  const made = { events: [], questions: [], runs: 0, clock: new VirtualClock(), logProb: 0, before: async () => {} };
  const parts = {
    tuning,
    model: MODEL,
    phrases: phrasesOf(tuning, MODEL.phrases, keywords),
    clock: made.clock,
    tally: { heard: 0 },
    spot: async (run) => {
      made.runs++;
      await made.before('spotter');
      return spot(run);
    },
    verify: async (question) => {
      made.questions.push(question);
      await made.before('verifier');
      return question.phrases.map(() => ({ logProb: made.logProb, tokens: 1 }));
    },
  };
  const channel = new Cascade(parts, (event) => made.events.push(event));
  const hear = async (...sounds) => {
    const samples = joined(...sounds);
    for (let at = 0; at < samples.length; at += 1280) await channel.push(samples.subarray(at, at + 1280));
  };
  const all = (kind) => made.events.filter((event) => event.kind === kind);
  return Object.assign(made, { channel, hear, all });
}
