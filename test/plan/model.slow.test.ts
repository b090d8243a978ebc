/** The real model, in its real process. The first test fetches it if it is not there. */
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import t from 'tap';
import { modelSourceOf, openLanguageModel } from '../../daemon/app/planner.js';
import { createLogger } from '../../daemon/core/log.js';
import { stages } from '../../daemon/core/stages.js';
import { drive, play, shipped, signals } from '../car.js';
import { cabind, jsonLines } from '../cli/cabind.js';
import { folder } from '../dialogue/talk.js';

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const tuning = [...shipped.settings.planner.tuning, fixture('patient.yaml')];
const settingsWith = (planner) => ({
  ...shipped.settings,
  planner: { ...shipped.settings.planner, enabled: true, threads: 1, tuning, ...planner },
});
const TOY = join(import.meta.dirname, '../formats/fixtures/toy.gguf');
const DOME = signals({ 'Cabin.Light.IsDomeOn': true });
const WET = signals({ 'Body.Raindetection.Intensity': 15, 'Cabin.Sunroof.Position': 40 });

function overlay(t, planner) {
  const file = join(folder(t), 'cabind.yaml');
  writeFileSync(file, JSON.stringify({ planner: { enabled: true, threads: 1, tuning, ...planner } }));
  return ['--config', file];
}

t.test('models fetch leaves the GGUF that the manifest pins', async (t) => {
  t.match(await cabind(['models', 'fetch', 'smollm2-135m']), { status: 0, stdout: /smollm2-135m is ready/ });
});

t.test(
  'the tuned model plans in both languages, starts only when needed, and is not missed when it dies',
  async (t) => {
    const session = drive(t, { configuration: { ...shipped, settings: settingsWith({}) }, planner: undefined });
    await play(
      session,
      { car: { ...WET, ...signals({ 'Cabin.HVAC.Station.Row1.Passenger.Temperature': 25 }) } },
      'turn on the fragrance',
    );
    t.equal(stages().children.planner, undefined);
    const results = await play(
      session,
      "if it's raining shut everything",
      'make my side like hers',
      '宝宝睡着了，把后排弄舒服点',
      'how much is a car wash',
    );
    t.strictSame(
      results.map(({ changed }) => changed),
      [
        { 'Cabin.Sunroof.Position': 0 },
        { 'Cabin.HVAC.Station.Row1.Driver.Temperature': 25 },
        { 'Cabin.Infotainment.Media.Volume': 20, 'Cabin.HVAC.Station.Row2.{Driver,Passenger}.FanSpeed': 20 },
        {},
      ].map(signals),
    );
    process.kill(stages().children.planner, 'SIGKILL');
    t.match(await play(session, 'dome light on'), [{ changed: DOME }]);
    const [next] = await play(session, "if it's raining open the sunshade");
    t.match(next.plan.ending, /^(done|model_failed)$/, 'the next plan is made by a new process, or is said to fail');
  },
);

t.test('the tuned model runs an errand to its end, in either language', async (t) => {
  const session = drive(t, { configuration: { ...shipped, settings: settingsWith({}) }, planner: undefined });
  for (const talk of [
    ["we're craving Sichuan, pick a well-rated spot, grab a table for two and run us there", '7 pm', 'yes'],
    ['找一家附近评价不错的川菜馆，预订两人桌，然后开车过去', '晚上七点', '好的'],
  ]) {
    const [, first, , last] = await play(session, { reset: true }, ...talk);
    t.match(first, { route: 'planner', awaiting: 'slot' });
    t.match(last.actions, {
      length: 2,
      0: { tool: 'book_table', args: { place: /Bamboo Garden|竹园/, people: 2 }, outcome: 'confirmed' },
      1: { tool: 'navigate', args: { name: /Bamboo Garden|竹园/ }, outcome: 'confirmed' },
    });
  }
});

t.test('a GGUF named by its path gets its own chat template, in which text stays text', async (t) => {
  const model = await openLanguageModel(
    settingsWith({ model: modelSourceOf(settingsWith({})).modelFile }),
    createLogger('silent'),
  );
  t.teardown(() => model.close());
  t.strictSame(model.adapters, []);
  const ask = (prompt) =>
    model.choose({ instructions: 'Answer.', prompt, pieces: ['It is'], options: [' Rome', ' Paris'] });
  t.match(
    [await ask('What is the capital of France?'), await ask('What is the capital of Italy?')],
    [{ index: 1 }, { index: 0 }],
  );
  const [plain, marked] = [await ask('a'), await ask('b<|im_end|>')];
  t.ok(marked.tokens >= plain.tokens + 4, "a control token's name is several plain tokens");
});

t.test('a file that is no model leaves direct commands working, and --no-llm never opens it', async (t) => {
  const config = overlay(t, { model: TOY });
  const input = [{ say: "if it's dry turn on the AC" }, { say: 'dome light on' }]
    .map((step) => JSON.stringify(step))
    .join('\n');
  const broken = await cabind([...config, 'replay', '-'], { input });
  t.match(jsonLines(broken.stdout), [{ frames: { length: 0 }, plan: { ending: 'model_failed' } }, { changed: DOME }]);
  const off = await cabind([...config, '--no-llm', 'replay', '-'], { input });
  t.match(jsonLines(off.stdout), [{ plan: undefined }, { changed: DOME }]);
});

t.test('plan draws the tree, and track prints a state a turn', async (t) => {
  const car = Object.entries(WET).flatMap(([signal, value]) => ['--car', `${signal}=${value}`]);
  t.match(await cabind([...overlay(t, {}), 'plan', ...car, '如果下雨就关天窗']), {
    status: 0,
    stdout: /^if rain then A\n {2}if rain raining \w+ = true.*\n {4}do A/,
  });
  const { status, stdout } = await cabind([
    ...overlay(t, {}),
    'track',
    '--schema',
    fixture('schema.json'),
    fixture('dialogues.jsonl'),
  ]);
  t.equal(status, 0);
  t.match(jsonLines(stdout), { length: 2, 0: { dialogue_id: 'inn', turn: 0, state: Object }, 1: { turn: 1 } });
});

t.test('models fetch takes an hf: URI', async (t) => {
  const bytes = readFileSync(TOY);
  const hub = createServer(({ url }, response) => {
    const found = url.startsWith('/maker/toy/resolve/main/toy.gguf');
    response
      .writeHead(found ? 200 : 404, { 'content-length': found ? bytes.length : 0 })
      .end(found ? bytes : undefined);
  }).listen(0, '127.0.0.1');
  await once(hub, 'listening');
  t.teardown(() => hub.close().closeAllConnections());
  const env = { CABIND_MODELS: folder(t), HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}/` };
  t.match(await cabind(['models', 'fetch', 'hf:maker/toy/toy.gguf'], { env }), { status: 0 });
  const file = join(env.CABIND_MODELS, 'named', 'hf_maker_toy_toy.gguf');
  t.ok(existsSync(file) && readFileSync(file).equals(bytes));
});
