import { existsSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { demonstrationCommand } from '../../drivers/demonstration/command.js';
import { cabind, jsonLines } from './cabind.js';
import { scratch } from './running.js';

const NO_SOUND = { input: { device: 'none' }, output: { device: 'none' } };

async function doctor(t, overlay, args = [], env = {}) {
  const dir = t.testdir({ 'my.yaml': JSON.stringify(overlay) });
  const stateDir = join(dir, 'state');
  const options = ['--json', '--config', join(dir, 'my.yaml'), '--state-dir', stateDir];
  const { status, stdout } = await cabind(['doctor', ...options, ...args], { env });
  t.notOk(existsSync(stateDir), 'it leaves nothing behind');
  const lines = jsonLines(stdout);
  t.same(
    lines.filter(({ status, remedy }) => status !== 'ok' && !remedy),
    [],
    'each fault has a remedy',
  );
  const checks = ['configuration', 'models', 'providers', 'microphone', 'speaker', 'can', 'permissions'];
  t.same([...new Set(lines.map(({ check }) => check))], checks);
  return { status, text: lines.map(({ status, check, detail }) => `${status} ${check} ${detail}`).join('\n') };
}

t.test('the doctor passes a sound set-up', async (t) => {
  const providers = { maps: { command: demonstrationCommand(scratch(t)), services: ['places'] } };
  t.match(await doctor(t, { audio: NO_SOUND, services: { providers } }), {
    status: 0,
    text: /^ok providers maps serves places$/m,
  });
});

t.test('the doctor lists every fault at once', async (t) => {
  const overlay = {
    audio: { ...NO_SOUND, input: { device: 'no such card' } },
    recogniser: { wyoming: `unix://${scratch(t)}/a` },
  };
  const { status, text } = await doctor(t, overlay, ['--can', 'cabind-absent'], { CABIND_MODELS: scratch(t) });
  t.equal(status, 1);
  t.match(
    text,
    /^fail models .*kokoro is missing.*^fail providers the Wyoming.*^fail microphone.*^fail can there is no CAN.*^fail permissions/ms,
  );
});

t.test('the doctor points at a misspelt key, and says what it could not check', async (t) => {
  t.match(await doctor(t, { vehicel: 'van' }), {
    status: 1,
    text: /^fail configuration .*my.yaml:1: unknown key "vehicel".*^warn can not checked/ms,
  });
});
