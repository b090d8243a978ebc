/** Case 13 with the real models: a wake word that runs straight into the command. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { joined } from '../../daemon/speak/sound.js';
import { readWav } from '../../drivers/formats/wav.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import { drive, play, signals } from '../car.js';

function trimmed(file) {
  const samples = readWav(file, 30);
  const least = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0) / 100;
  const sounds = (sample) => Math.abs(sample) > least;
  return samples.slice(samples.findIndex(sounds), samples.findLastIndex(sounds));
}

t.test('the first word after a wake word is kept, above all a negation', async (t) => {
  const session = drive(t);
  const audio = join(t.testdir(), 'request.wav');
  const hear = async (word, gapMs, command) => {
    const parts = [`bench/wake/clips/${word}.wav`, `bench/clips/${command}.wav`].map(trimmed);
    writeFileSync(audio, encodeWav(joined([parts[0], new Float32Array(16 * gapMs), parts[1]]), 16_000));
    return (await play(session, { reset: true }, { audio }))[1];
  };
  for (const word of ['computer-af_sarah', 'jarvis-bf_emma', 'xiaoyun-zf_xiaoyi']) {
    for (const [gapMs, command] of [
      [0, 'en-negated'],
      [120, 'en-negated'],
      [0, 'zh-negated'],
    ]) {
      const { frames, heard } = await hear(word, gapMs, command);
      t.same(frames, [], `${word}, ${gapMs} ms, ${command}: "${heard}"`);
    }
    const { changed, heard } = await hear(word, 0, 'zh-reading-light');
    t.same(changed, signals({ 'Cabin.Light.Spotlight.Row1.DriverSide.IsLightOn': true }), `${word}: "${heard}"`);
  }
});
