import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { request } from '../../daemon/app/client.js';
import { VirtualClock } from '../../daemon/core/clock.js';
import { consoleRig } from './rig.js';

const DOME = 'Vehicle.Cabin.Light.IsDomeOn';
const LIGHT_ON = { text: 'turn on the dome light' };

t.test('the console', async (t) => {
  const rig = await consoleRig(t, { hears: 'turn off the dome light' });
  const { send, post, ask, watch, url, origin, stateDir } = rig;
  const { port, pathname } = new URL(url);

  await t.test('listens on the loopback address alone', async (t) => {
    const local = readFileSync('/proc/net/tcp', 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/\s+/));
    const hex = Number(port).toString(16).toUpperCase().padStart(4, '0');
    const listening = local.filter(([, address, , state]) => state === '0A' && address.endsWith(`:${hex}`));
    t.same(
      listening.map(([, address]) => address),
      [`0100007F:${hex}`],
    );
  });

  await t.test('answers only with its token, its own Host and its own Origin', async (t) => {
    const wrong = `${pathname.slice(0, -2)}${pathname.at(-2) === 'A' ? 'B' : 'A'}/`;
    for (const path of ['/', '/news', '/main.js', wrong, pathname.slice(0, -1)])
      t.equal((await send(path)).status, 401);
    t.equal((await post(`${wrong}say`, LIGHT_ON)).status, 401);
    for (const host of [`example.test:${port}`, `localhost.example.test:${port}`]) {
      t.equal((await send('', { headers: { host } })).status, 403, host);
      t.equal((await post('say', LIGHT_ON, { host, origin: `http://${host}` })).status, 403);
    }
    for (const other of ['http://example.test', 'null', 'http://127.0.0.1:1']) {
      t.equal((await post('say', LIGHT_ON, { origin: other })).status, 403, other);
      t.equal((await send('news', { headers: { origin: other } })).status, 403);
    }
    const bare = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(LIGHT_ON) };
    t.equal((await send('say', bare)).status, 403, 'no Origin');
    t.notOk(rig.asked.includes('say'));
    t.match(await send('', { headers: { host: 'localhost:9000' } }), {
      status: 200,
      headers: { 'content-security-policy': /default-src 'none'.*frame-ancestors 'none'.*trusted-types/ },
    });
  });

  await t.test('refuses what the page never sends', async (t) => {
    const raw = (body) =>
      send('say', { method: 'POST', headers: { origin, 'content-type': 'application/json' }, body });
    const answers = [
      [await send('../../../package.json'), 404],
      [await send('tsconfig.json'), 404],
      [await send('say'), 404],
      [await post('reload'), 404],
      [await post('constructor'), 404],
      [await post('say', LIGHT_ON, { 'content-type': 'text/plain' }), 415],
      [await post('say', { text: 'a'.repeat(17_000) }), 413, /limit of 16384 bytes/],
      [await post('hear', Buffer.alloc(4), { 'content-length': 3 << 20 }), 413, /limit of 2097152 bytes/],
      [await post('say', { text: 'a'.repeat(501) }), 400, /the limit is 500/],
      [await post('say', { audio: 'bench/clips/demo.wav' }), 400, /unknown key "audio"/],
      [await raw('{'), 400, /no JSON object/],
      [await raw('null'), 400, /no JSON object/],
      [await post('hear', Buffer.from(Float32Array.of(Number.NaN).buffer)), 400, /no sound/],
      [await post('simulate', { car: { [DOME]: true, 'Vehicle.Sped': 9 } }), 400, /nearest known name/],
      [await post('scenario'), 400, /nothing has been said/],
    ];
    for (const [answer, status, text = /./] of answers) t.match(answer, { status, text });
    t.equal(rig.car.get(DOME), false);
  });

  await t.test('asks the daemon nothing while no page is open', async (t) => {
    const page = await watch();
    await page.sees('live');
    page.close();
    let before = 0;
    do {
      before = rig.asked.length;
      await sleep(250);
    } while (rig.asked.length > before && rig.asked.length < 100);
    t.equal(rig.asked.length, before);
    t.notOk(rig.socket.wants('sound'));
  });

  const page = await watch();
  const history = async () => {
    const fresh = await watch();
    return fresh.sees('history').finally(fresh.close);
  };

  await t.test("shows any client's turn, and the car as it changes", async (t) => {
    await request(stateDir, 'say', { ...LIGHT_ON, seat: 'rear_left' });
    const { turn } = await page.sees('said');
    t.match(turn, { seat: 'rear_left', before: { values: { [DOME]: false } }, result: { changed: { [DOME]: true } } });
    const began = (stage) => turn.spans.find((span) => span.stage === stage).start_ms;
    t.ok(began('understand') < began('sandbox') && began('sandbox') < began('reply'));
    await page.sees('live', ({ car }) => car.values[DOME]);
  });

  await t.test("takes a recording to the daemon's recogniser, whole", async (t) => {
    const samples = Float32Array.from({ length: 80_000 }, (_, i) => Math.sin(i / 9) / 2);
    t.match(await ask('hear?seat=front_right', Buffer.from(samples.buffer)), { changed: { [DOME]: false } });
    const [heard] = rig.recordings;
    t.ok(heard.length === samples.length && heard.every((sample, i) => Math.abs(sample - samples[i]) < 1e-4));
    const { turn } = await page.sees('said', (said) => said.turn.seat === 'front_right');
    t.match(turn.hypotheses, [{ text: 'turn off the dome light' }]);
  });

  await t.test("works the simulator, and shows a flow's state", async (t) => {
    await ask('simulate', { car: { 'Vehicle.Speed': 100 } });
    await page.sees('live', ({ car }) => car.values['Vehicle.Speed'] === 100);
    t.match(await ask('say', { text: 'open the sunroof' }), { actions: [{ rule: 'opening_at_speed' }] });
    await ask('say', { text: 'book a table' });
    await ask('simulate', { fault: 'bad_crc' });
    const { car, dialogue } = await page.sees('live', (live) => live.car.unknown['Vehicle.Speed']);
    t.match(car, { fault: 'bad_crc', unknown: { 'Vehicle.Speed': 'corrupt' } });
    t.match(dialogue[0], { awaiting: 'slot', tasks: [{ path: [{ flow: 'book_table', state: 'people' }] }] });
    await ask('simulate', { reset: true });
  });

  await t.test('forgets what was said when anybody erases, or the driver changes', async (t) => {
    for (const call of [
      ['memory.erase', { yes: true }],
      ['profile', { name: 'ann' }],
    ]) {
      await ask('say', { text: 'is the sunroof open' });
      t.not((await history()).length, 0);
      const clearings = page.all('history').length;
      await request(stateDir, ...call);
      await page.sees('history', () => page.all('history').length > clearings);
      t.same(await history(), [], call[0]);
    }
  });

  await t.test('keeps nothing of the turn that erases', async (t) => {
    await ask('memory.consent', { given: true });
    await ask('say', { text: 'remember that my gate code is 4711' });
    await page.sees('said', ({ turn }) => turn.result.heard.includes('4711'));
    await ask('say', { text: 'forget that my gate code is 4711' });
    t.notMatch(JSON.stringify([await ask('memory.list'), await history()]), /code is 4711/);
  });

  await t.test("does not show the next driver a turn of the last one's that ends late", async (t) => {
    await request(stateDir, 'profile', { name: 'bob' });
    const opening = request(stateDir, 'say', { text: 'open the sunroof' });
    await page.sees('live', ({ car }) => car.values['Vehicle.Cabin.Sunroof.Position'] > 5);
    const before = page.all('said').length;
    await request(stateDir, 'profile', { name: 'ann' });
    await page.sees('live', ({ memory }) => memory.profile === 'ann');
    await Promise.all([opening, request(stateDir, 'say', { text: 'stop' })]);
    await ask('say', { text: 'is the trunk open' });
    await page.sees('said', ({ turn }) => turn.result.heard === 'is the trunk open');
    t.same(
      page
        .all('said')
        .slice(before)
        .map(({ turn }) => turn.result.heard),
      ['stop', 'is the trunk open'],
    );
  });

  await t.test('says when the daemon is away, and comes back with it', async (t) => {
    rig.socket.close();
    await page.sees('live', (live) => live === null);
    t.equal((await post('say', LIGHT_ON)).status, 503);
    t.same(await history(), [], 'it would not hear of an erasure');
    await rig.listen();
    t.match(await page.sees('live', Boolean), { memory: { profile: 'ann' } });
  });
});

t.test('on a real bus neither the console nor the daemon has a simulator', async (t) => {
  const { post, watch, stateDir, car } = await consoleRig(t, { simulated: false });
  const fast = { car: { 'Vehicle.Speed': 100 } };
  t.equal((await (await watch()).sees('setup')).controls, null);
  t.equal((await post('simulate', fast)).status, 404);
  t.match(await post('say', { ...LIGHT_ON, seat: 'rear_left' }), { status: 400, text: /only the simulator/ });
  await t.rejects(request(stateDir, 'simulate', fast), { code: -32_601 });
  t.notOk((await request(stateDir, 'version')).methods.includes('simulate'));
  t.equal((await post('say', LIGHT_ON)).status, 200);
  t.same([car.get('Vehicle.Speed'), car.get(DOME)], [0, true]);
});

t.test('the rate is limited, and a stranger uses up none of it', async (t) => {
  const clock = new VirtualClock();
  const { send } = await consoleRig(t, { clock });
  for (let i = 0; i < 5; i++) await send('/');
  const statuses = [];
  for (let i = 0; i < 81; i++) statuses.push((await send('nothing')).status);
  t.same([statuses.indexOf(429), statuses[0]], [80, 404]);
  clock.tick(25);
  t.equal((await send('nothing')).status, 404);
});

t.test("it takes its drawing and words from the daemon's configuration, and serves eight pages", async (t) => {
  const dir = t.testdir({
    'cabind.yaml': 'console: mine.yaml\nlanguages: { en: [languages/en, words] }',
    'mine.yaml': 'controls: { speed: { up_to: 90 }, gear: null }',
    words: { console: { 'words.yaml': 'words: { title: Van }' } },
  });
  const { watch, send } = await consoleRig(t, { configFile: `${dir}/cabind.yaml` });
  const [page] = await Promise.all(Array.from({ length: 8 }, watch));
  const { controls, languages } = await page.sees('setup');
  t.same([controls.speed.up_to, controls.gear, languages.en.words.title], [90, undefined, 'Van']);
  t.match(await send('news'), { status: 429, text: /8 pages/ });
});
