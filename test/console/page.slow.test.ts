/** The page in Chromium: on the demo, with the real recogniser and voice, and on a daemon that has no simulator. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import t from 'tap';
import { request } from '../../daemon/app/client.js';
import { cabind } from '../cli/cabind.js';
import { PATIENCE_MS, scratch, startCabind, until } from '../cli/running.js';
import { consoleRig } from './rig.js';

const CLIP = { file: resolve('bench/clips/zh-reading-light.wav'), ms: 2500 };
const MARKUP = '<img src=x onerror=alert(1)><b>{seat}$&';

async function launch(t) {
  const places = process.env.PATH.split(delimiter).map((dir) => join(dir, 'chromium'));
  const executablePath = places.find(existsSync);
  if (!executablePath) throw new Error('there is no chromium on the PATH: run scripts/need-packages chromium');
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map((what) => `--disable-${what}`);
  const microphone = ['--use-fake-device-for-media-stream', `--use-file-for-fake-audio-capture=${CLIP.file}%noloop`];
  const browser = await chromium.launch({ executablePath, args: [...quiet, ...microphone] });
  t.teardown(() => browser.close());
  return browser;
}

async function visit(browser, url, options = {}) {
  const context = await browser.newContext({ reducedMotion: 'reduce', locale: 'en-GB', ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const trouble = [];
  page.on('request', (one) => one.url().startsWith(url) || trouble.push(`asked for ${one.url()}`));
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => /Content Security|Trusted/.test(message.text()) && trouble.push(message.text()));
  await page.goto(url);
  const after = async (action, work) => {
    const [response] = await Promise.all([page.waitForResponse((one) => one.url().startsWith(url + action)), work()]);
    return response;
  };
  const say = async (text) => {
    await page.fill('#command', text);
    const response = await after('say', () => page.keyboard.press('Enter'));
    await page.locator('#heard').getByText(text, { exact: true }).waitFor();
    return response;
  };
  const saved = async (selector) => {
    const [file] = await Promise.all([page.waitForEvent('download'), page.press(selector, 'Enter')]);
    return file.path();
  };
  const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor({ state: 'attached' });
  return { page, trouble, after, say, saved, shows };
}

/** Presses Tab until it has been everywhere. Gives the controls that it missed, and those with no name. */
async function keyboardGaps(page) {
  const controls = await page.locator('button, input, select, summary, a').filter({ visible: true }).elementHandles();
  await page.evaluate("addEventListener('focusin', ({ target }) => { target.reached = true; })");
  for (let i = 0; i < controls.length + 6; i++) await page.keyboard.press('Tab');
  const gapOf = (one) =>
    !(one.reached && (one.ariaLabel || one.labels?.length || one.textContent)) &&
    !one.matches(':disabled') &&
    one.outerHTML;
  return (await Promise.all(controls.map((one) => one.evaluate(gapOf)))).filter(Boolean);
}

t.test('the page', async (t) => {
  const stateDir = scratch(t);
  const demo = startCabind(t, 'demo', '--console', '--state-dir', stateDir);
  // Its daemon would outlive the kill that ends other processes.
  t.teardown(() => demo.stop('SIGTERM'));
  const browser = await launch(t);
  await demo.printed('stdout', 'http://');
  const [url] = /http:\S+/.exec(demo.output.stdout);
  const { page, trouble, after, say, saved, shows } = await visit(browser, url, { permissions: ['microphone'] });
  const layers = () => page.locator('#sandbox .layers li').evaluateAll((all) => all.map((one) => one.className));

  await t.test("a spoken command goes through the daemon's recogniser, and is answered in its voice", async (t) => {
    await page.evaluate(`{
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (at) {
        window.peak = Math.max(window.peak ?? 0, ...this.buffer.getChannelData(0));
        start.call(this, at);
      };
    }`);
    let result = {};
    // A browser on a loaded machine drops sound.
    for (let tries = 0; tries < 4 && !result.actions?.length; tries++) {
      await page.click('#talk');
      await shows('#talk.recording');
      await sleep(CLIP.ms);
      result = await (await after('hear', () => page.click('#talk'))).json();
    }
    t.match(result, { lang: 'zh', actions: [{ tool: 'reading_light', outcome: 'confirmed' }] });
    await shows('[data-part="front_left.reading_light"].on');
    await shows('[data-stage="recognise"]');
    await until('the reply to be played', () => page.evaluate('window.peak > 0.05'));
    await page.uncheck('[name="hears"]');
  });

  await t.test('a window is seen on its way, with the verdicts and the frames', async (t) => {
    await page.evaluate(`{
      const pane = document.querySelector('[data-part="rear_right.window"]');
      window.seen = new Set();
      new MutationObserver(() => seen.add(pane.style.getPropertyValue('--window'))).observe(pane, { attributes: true });
    }`);
    await page.selectOption('[name="seat"]', 'rear_right');
    await say('open my window halfway');
    await shows('.legend', 'Window 50%');
    t.ok((await page.evaluate('[...seen]')).some((share) => share > 0 && share < 0.5));
    t.same(await layers(), ['approve', 'approve', 'approve', 'approve']);
    t.match(
      await page.innerText('#turn'),
      /Grammar.*Row2.PassengerSide.Window.*\d{3}#[\dA-F]+.*First frame\s+[\d.]+ ms/s,
    );
  });

  await t.test("the simulator's controls change the verdict, and a flow shows its state", async (t) => {
    await page.selectOption('[name="seat"]', 'front_left');
    await page.press('[name="speed"]', 'End');
    await shows('.speedometer', '180 km/h');
    await say('open the sunroof');
    t.same(await layers(), ['approve', 'approve', 'reject', 'skipped']);
    await say('book a table');
    await shows('#flow .current', 'people');
    await say('cancel');
    await after('simulate', () => page.selectOption('[name="fault"]', 'ecu_silent'));
    await say('turn on the dome light');
    await shows('#sandbox .badge', 'Failed');
  });

  await t.test('what happened is saved as a scenario, which fails under other rules', async (t) => {
    const file = await saved('#save');
    t.notMatch(readFileSync(file, 'utf8'), /Left out/);
    const config = join(scratch(t), 'strict.yaml');
    writeFileSync(config, 'policy: { rules: [policy/rules.yaml, more.yaml] }');
    const rule = '{ id: no_draught, level: L1, signals: [openings], change: opens, decision: reject }';
    writeFileSync(join(config, '..', 'more.yaml'), `{ version: 1, rules: [${rule}] }`);
    const replay = (...args) => cabind(['replay', file, ...args]);
    const [same, strict] = await Promise.all([replay(), replay('--config', config)]);
    t.match(same, { status: 0, stdout: /opening_at_speed.*no_response/s });
    t.match(strict, { status: 1, stderr: /expected changed .*Row2.PassengerSide.Window/ });
  });

  await t.test("the planner's tree is shown", async (t) => {
    await after('simulate', () => page.selectOption('[name="fault"]', 'none'));
    await page.check('[name="rain"]');
    await shows('[data-part="rain"].on');
    const { plan } = await (await say("if it's dry turn on the AC")).json();
    t.ok(plan.nodes.length > 0);
    t.same(
      await page.locator('#plan li code').allInnerTexts(),
      plan.nodes.map(({ step }) => step),
    );
  });

  await t.test('memory takes consent, is edited, exported and erased, and holds text as text', async (t) => {
    const stored = async () => (await request(stateDir, 'memory.list')).entries.map(({ value }) => value).slice(1);
    await page.press('[data-tab="memory"]', 'Enter');
    t.ok(await page.isDisabled('[name="key"]'));
    await page.press('#consent', 'Enter');
    await page.fill('[name="key"]', 'home');
    await page.fill('[name="value"]', MARKUP);
    await page.keyboard.press('Enter');
    const row = '[data-key="place.home"] input';
    t.equal(await page.inputValue(row), MARKUP);
    t.same(await keyboardGaps(page), []);
    await page.fill(row, '31.2,121.5');
    await (await after('memory.list', () => request(stateDir, 'say', { text: 'is the AC on' }))).finished();
    t.equal(await page.inputValue(row), '31.2,121.5', 'a turn leaves an edit alone');
    await after('memory.set', () => page.keyboard.press('Enter'));
    t.same(await stored(), [{ latitude: 31.2, longitude: 121.5 }]);
    t.match(readFileSync(await saved('#export'), 'utf8'), /"place.home".*121.5/s);
    await page.press('#erase', 'Enter');
    await page.keyboard.press('Enter');
    t.equal((await stored()).length, 1, 'Enter alone cancels');
    await page.press('#erase', 'Enter');
    await after('memory.erase', () => page.press('dialog .danger', 'Enter'));
    await shows('#driver', 'has not agreed');
    t.same([await stored(), await page.locator('.said').count()], [[], 0]);
  });

  await t.test('it parks with the ignition, and speaks Mandarin', async (t) => {
    await page.press('[data-tab="live"]', 'Enter');
    t.same(await keyboardGaps(page), []);
    await page.uncheck('[name="ignition"]');
    await shows('#power', 'Parked');
    await page.press('header [lang="zh"]', 'Enter');
    t.same([await page.innerText('#power'), await page.getAttribute('html', 'lang')], ['休眠', 'zh']);
    t.same(trouble, []);
    t.match(await demo.stop('SIGINT'), { status: 0 });
    await shows('.alerts', '控制台已停止');
    await t.rejects(request(stateDir, 'status'), /no daemon/);
  });

  await t.test('on a real bus it has no simulator, and a plan is drawn as a tree of text', async (t) => {
    const rig = await consoleRig(t, { simulated: false });
    const { page, trouble, say, shows } = await visit(browser, rig.url, { locale: 'zh-CN' });
    await shows('header', '真实总线');
    t.equal(await page.locator('#simulator, [name="speed"], [name="fault"], [name="seat"]').count(), 0);
    await say(MARKUP);
    const [{ turn }] = await (await rig.watch()).sees('history');
    const node = (id, parent, more) => ({
      id,
      parent,
      step: `${MARKUP}${id}`,
      observation: MARKUP,
      probability: 1,
      ...more,
    });
    const plan = { gloss: MARKUP, ending: 'done', nodes: [node(0, null), node(1, 0, { abandoned: true }), node(2, 0)] };
    rig.socket.publish('trace', { ...turn, result: { ...turn.result, reply: MARKUP, route: 'planner', plan } });
    await shows('#route', '规划器');
    t.same(await page.locator('#plan li li code').allInnerTexts(), [`${MARKUP}1`, `${MARKUP}2`]);
    t.same([await page.locator('#plan .abandoned').count(), await page.locator('main img').count()], [1, 0]);
    t.same(trouble, []);
  });
});
