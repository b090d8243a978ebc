import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { findModel, verifyModel } from '../../drivers/formats/manifest.js';
import { cabind } from '../cli/cabind.js';

t.test('a missing, cut-off or altered model is one problem, with its file and remedy', async (t) => {
  const model = findModel('whisper-base', t.testdir());
  const file = join(model.dir, 'weights.bin');
  const faults = async () => (await verifyModel(model)).map((problem) => [problem.file, problem.message]);
  t.same(await faults(), [[file, 'the model whisper-base is missing']]);
  mkdirSync(model.dir);
  writeFileSync(file, '');
  truncateSync(file, 100);
  t.same(await faults(), [[file, `the model whisper-base is corrupt (100 bytes, not ${model.weights.bytes})`]]);
  truncateSync(file, model.weights.bytes);
  t.same(await faults(), [[file, 'the model whisper-base is corrupt (wrong SHA-256)']]);
});

t.test('a misspelt model gets a suggestion', async (t) => {
  t.throws(() => findModel('whisper-bass', '.'), { name: 'InputError', message: /no model is named.*whisper-base/ });
});

t.test('a replay with a corrupt model says so once, exits with 2, and runs not even its typed step', async (t) => {
  const dir = t.testdir({ 'whisper-base': {} });
  writeFileSync(join(dir, 'whisper-base', 'weights.bin'), 'not weights');
  const steps = [{ say: 'open the sunroof' }, { audio: join(PACKAGE_ROOT, 'bench/clips/demo.wav'), awake: true }];
  const input = steps.map((step) => JSON.stringify(step)).join('\n');
  const { status, stdout, stderr } = await cabind(['replay', '-'], { input, env: { CABIND_MODELS: dir } });
  t.same([status, stdout], [2, '']);
  t.match(stderr, /^[^\n]*weights\.bin: the model whisper-base is corrupt[^\n]*cabind models fetch[^\n]*\n$/);
});
