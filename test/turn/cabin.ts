/**
 * The real cascade, ears, turns and car around stand-ins for the models. Each word is a tone of its own pitch, so
 * the stand-in recogniser hears exactly the words that it is given the sound of.
 */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { simulatedRig } from '../../daemon/cli/replay/rig.js';
import { Cascade } from '../../daemon/listen/wake/cascade.js';
import { phrasesOf } from '../../daemon/listen/wake/phrases.js';
import { loadWakeTuning } from '../../daemon/listen/wake/tuning.js';
import { joined } from '../../daemon/speak/sound.js';
import { NO_CLASSIFIER } from '../../daemon/understand/classifier.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import { drive, shipped } from '../car.js';

const RATE = 16_000;
const SPOTTED = ['computer', '小云小云', 'volume up', 'open the sunroof', '导航回家', 'turn on the air conditioning'];
const MODEL = { step_samples: 640, context_samples: 0, phrases: SPOTTED };
const PITCH_HZ = { first: 600, step: 50 };
const FRAME = 640;
export const SPEECH_MS_A_CHARACTER = 80;

const words = [...SPOTTED];
const folder = mkdtempSync(join(tmpdir(), 'cabind-cabin-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
let files = 0;

/** A number is a quiet of so many milliseconds. Spaces part words, and `_` joins those of one tone. */
export function sound(...parts) {
  const tone = (written) => {
    const word = written.replaceAll('_', ' ');
    if (!words.includes(word)) words.push(word);
    const hz = PITCH_HZ.first + PITCH_HZ.step * words.indexOf(word);
    const length = (SPOTTED.includes(word) ? 16 : 8) * FRAME;
    return new Float32Array(length).map((_, i) => 0.3 * Math.sin((2 * Math.PI * hz * i) / RATE));
  };
  return joined(
    parts.flatMap((part) => (typeof part === 'number' ? new Float32Array(part * 16) : part.split(' ').map(tone))),
  );
}

/** An `audio` step. */
export function said(...parts) {
  const audio = join(folder, `${files++}.wav`);
  writeFileSync(audio, encodeWav(sound(200, ...parts), RATE));
  return { audio };
}

function wordAt(samples, at) {
  const frame = samples.subarray(at, at + FRAME);
  if (frame.length < FRAME || frame.reduce((sum, sample) => sum + sample * sample, 0) < 0.1) return -1;
  const crossings = frame.filter((sample, i) => i > 0 && sample > 0 !== frame[i - 1] > 0).length;
  return Math.round(((crossings * RATE) / FRAME / 2 - PITCH_HZ.first) / PITCH_HZ.step);
}

/** A word of which less than half is there is lost, and so is `hiss`, which stands for noise that seems a voice. */
function transcribe(samples) {
  const runs = [];
  for (let at = 0; at < samples.length; at += FRAME) {
    const word = wordAt(samples, at);
    if (runs.at(-1)?.word === word) runs.at(-1).frames++;
    else runs.push({ word, frames: 1 });
  }
  return runs
    .flatMap(({ word, frames }) => (word >= 0 && frames >= 6 && words[word] !== 'hiss' ? words[word] : []))
    .join(' ');
}

async function spot({ samples, state }) {
  let [last, steps] = state ?? [-1, 0];
  const rows = [];
  for (let at = 0; at < samples.length; at += FRAME) {
    const word = wordAt(samples, at);
    const ended = (_, which) => (last === which && word !== which && steps >= 12 ? 5 : -20);
    rows.push(word >= 0 ? 5 : -5, (steps + 1) * 0.04, ...SPOTTED.map(ended));
    [last, steps] = [word, word === last ? steps + 1 : 1];
  }
  return { rows: Float32Array.from(rows), state: Float32Array.of(last, steps) };
}

/** It takes time over each reply, and keeps a record. */
function voiceOn(clock, record) {
  let cut = () => {};
  const say = (text) =>
    new Promise((resolve) => {
      record.push(text);
      const cancel = clock.after(SPEECH_MS_A_CHARACTER * text.length, () => end('spoken'));
      const end = (ending) => {
        cancel();
        cut = () => {};
        resolve(ending);
      };
      cut = () => record.push('(cut)') && end('interrupted');
    });
  return { say, interrupt: () => cut(), chime: async () => record.push('(chime)'), warm: async () => {} };
}

export function cabin(t, { speaks = false, seats = ['unknown'], conversation = {}, camera = {} } = {}) {
  const rig = simulatedRig(shipped.map);
  const { clock } = rig;
  const base = loadWakeTuning(shipped.settings);
  const tuning = {
    ...base,
    words: SPOTTED.slice(0, 2),
    commands: { en: ['volume up', 'open the sunroof', 'turn on the air conditioning'], zh: ['导航回家'] },
    camera: { ...base.camera, ...camera },
  };
  const record = { voice: [], recognised: [], framesAtMs: [], verified: 0, fails: false };
  const verify = async ({ phrases }) => ++record.verified && phrases.map(() => ({ logProb: 0, tokens: 1 }));
  const parts = { tuning, model: MODEL, phrases: phrasesOf(tuning, SPOTTED), clock, tally: { heard: 0 }, spot, verify };
  const recognise = async (samples, root) => {
    if (record.fails) throw new Error('the recogniser died');
    const text = transcribe(samples);
    record.recognised.push({ text, root, atMs: clock.nowMs() });
    const hypotheses = text === '' ? [] : [{ text, score: 0, guided: false }];
    return { lang: /\p{Script=Han}/u.test(text) ? 'zh' : 'en', hypotheses, ms: {} };
  };
  const session = drive(t, {
    configuration: { ...shipped, conversation: { ...shipped.conversation, ...conversation } },
    rig,
    classifier: NO_CLASSIFIER,
    recogniser: { recognise, warm: async () => {}, close: async () => {} },
    listener: { open: (emit) => new Cascade(parts, emit), close: async () => {} },
    live: { seats, voice: speaks ? voiceOn(clock, record.voice) : undefined },
  });
  /** Plays steps on a new trip, and gives their results. A string is a `say` step. */
  const trip = async (...lines) => {
    const steps = lines.map((line) => (typeof line === 'string' ? { say: line, seat: 'unknown' } : line));
    await session.step({ reset: true });
    session.assistant.onFrame(() => record.framesAtMs.push(clock.nowMs() - startMs));
    for (const list of [record.voice, record.recognised, record.framesAtMs]) list.length = 0;
    const startMs = clock.nowMs();
    const results = [];
    for (const [i, step] of steps.entries()) {
      results.push(await session.step({ after_ms: i === 0 ? 0 : undefined, ...step }, steps[i + 1]?.after_ms));
    }
    for (const recognition of record.recognised) recognition.atMs -= startMs;
    return results;
  };
  return Object.assign(record, { session, trip, last: async (...lines) => (await trip(...lines)).at(-1) });
}
