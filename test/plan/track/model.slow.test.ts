/** The tracker with the real model and the shipped adapter. */
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { measureTracking } from '../../../bench/track/run.js';
import { adapterFiles } from '../../../daemon/app/planner.js';
import { stages } from '../../../daemon/core/stages.js';
import { drive, play, shipped } from '../../car.js';
import { cabind, jsonLines } from '../../cli/cabind.js';
import { folder } from '../../dialogue/talk.js';

const fixture = (name) => join(import.meta.dirname, '../fixtures', name);
const tuning = [...shipped.settings.planner.tuning, fixture('patient.yaml'), fixture('unsure.yaml')];
const settings = { ...shipped.settings, planner: { ...shipped.settings.planner, threads: 1, tuning } };

t.test('the model is there, and has its adapter', async (t) => {
  t.match(await cabind(['models', 'fetch', 'smollm2-135m']), { status: 0 });
  t.match(adapterFiles(settings), { track: /track\.gguf$/ });
});

t.test("it fills a flow's slots from answers that no template reads", async (t) => {
  const session = drive(t, { configuration: { ...shipped, settings }, planner: undefined });
  const results = await play(
    session,
    'book a table',
    "with Bob tagging along we'll be five, I reckon",
    'Bob reckons half past seven suits everybody',
    'the first one',
  );
  t.match(results, { 1: { route: 'planner' }, 2: { route: 'planner' }, 3: { reply: /table for 5 .* 7:30/ } });
  t.ok(stages().children.planner, 'the model was asked');
});

t.test('the benchmark runs each ablation', async (t) => {
  const data = folder(t);
  mkdirSync(join(data, 'dialogue'));
  copyFileSync(fixture('schema.json'), join(data, 'dialogue/multiwoz-schema.json'));
  copyFileSync(fixture('dialogues.jsonl'), join(data, 'dialogue/multiwoz21-test.jsonl'));
  const { tuned, sets } = await measureTracking(settings, ['multiwoz'], { data, ablations: true });
  t.equal(tuned, true);
  t.match(sets.multiwoz.variants, {
    loop: { joint: { count: 2, of: 2 }, asked: { count: 2 } },
    one_pass: { joint: { of: 2 } },
    no_validator: { joint: { of: 2 } },
    no_model: { joint: { count: 2 }, asked: { count: 0 } },
  });
});

t.test('track --no-llm needs no model', async (t) => {
  const command = ['--no-llm', 'track', '--schema', fixture('schema.json'), fixture('dialogues.jsonl')];
  const { stdout } = await cabind(command, { env: { CABIND_MODELS: folder(t) } });
  t.strictSame(jsonLines(stdout).at(-1), {
    dialogue_id: 'inn',
    turn: 1,
    state: { 'inn-area': 'north', 'inn-bookpeople': '3' },
  });
});
