import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { loadSettings, modelsDir } from '../../daemon/core/settings.js';
import { tuningOf } from '../../daemon/listen/recogniser.js';
import { windowOf } from '../../daemon/listen/window.js';
import { findModel } from '../../drivers/formats/manifest.js';
import { readWav } from '../../drivers/formats/wav.js';
import { Whisper } from '../../drivers/onnx/whisper.js';

const model = findModel('whisper-base', modelsDir());
const { groups } = JSON.parse(readFileSync(join(model.graphsDir, 'silence.json'), 'utf8'));
const sound = readWav(join(PACKAGE_ROOT, 'bench/clips/en-window.wav'), 30);

// A machine only ever chooses one of the two encoders, so each is asked for here.
for (const [floatEncoder, head] of [
  [false, 'ascii'],
  [true, 'all'],
]) {
  t.test(`the ${floatEncoder ? 'float' : 'int8'} encoder and the head ${head} give the transcript`, async (t) => {
    const whisper = await Whisper.load(model, 1, [head], floatEncoder);
    const { vocabulary } = whisper;
    const tree = await whisper.hear(windowOf(sound, groups, tuningOf(loadSettings()).window));
    const opening = [vocabulary.start, vocabulary.special('en'), vocabulary.transcribe, vocabulary.noTimestamps];
    await tree.grow(opening.map((token, i) => ({ token, parent: i === 0 ? undefined : i - 1 })));
    const tokens = [];
    while (tokens.at(-1) !== vocabulary.end && tokens.length < 12) {
      const parent = tree.size - 1;
      const [predict] = await tree.predict([parent], head);
      tokens.push(predict(-5)[0].token);
      // The decoy shares the cache, and must stay hidden from its sibling's descendants.
      await tree.grow([vocabulary.end, tokens.at(-1)].map((token) => ({ token, parent })));
    }
    t.match(vocabulary.decode(tokens), /^ open the driver window\.?$/i);
  });
}
