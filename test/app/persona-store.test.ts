import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { folder } from '../dialogue/talk.js';
import { holders } from '../memory/driver.js';
import { chatter, WARM } from '../persona/chat.js';

const speaks = (persona) => ['hello', { fusion: { persona } }];

t.test('the persona outlives a restart, and each driver has their own', async (t) => {
  const talk = chatter(t);
  await talk(
    WARM,
    [{ say: 'be brief', seat: 'rear_left' }, { reply: /only the driver/ }],
    { profile: 'annabel' },
    speaks('default'),
    'be brief',
    { restart: true },
    speaks('terse'),
    { profile: 'guest' },
    'be brief',
    { profile: 'default' },
    speaks('warm'),
    { profile: 'guest' },
    speaks('default'),
  );
  await talk.personal().choices.flush();
  t.strictSame(
    holders(talk.stateDir, 'annabel', 'terse'),
    [],
    'with no consent, nothing of a named driver can be read',
  );
  t.strictSame(await talk.stored('annabel'), {});
});

t.test('with consent it is in the profile, and an erasure takes it from both places', async (t) => {
  const talk = chatter(t);
  await talk({ profile: 'bob' }, 'be brief', { profile: 'default' });
  await talk.call('consent', { given: true });
  await talk(WARM, { restart: true }, speaks('warm'));
  t.match(await talk.stored(), { persona: { persona: 'warm' } });
  await talk.call('erase', { yes: true });
  t.notOk(existsSync(join(talk.stateDir, 'persona.json')));
  await talk(speaks('default'));
});

t.test('a persona that was chosen before consent moves into the profile', async (t) => {
  const talk = chatter(t);
  await talk({ profile: 'bob' }, WARM);
  await talk.call('consent', { given: true });
  await talk('dome light on', { restart: true }, speaks('warm'));
  t.match(await talk.stored('bob'), { persona: { persona: 'warm' } });
  t.notOk(existsSync(join(talk.stateDir, 'persona.json')));
});

t.test('a file of version 1 opens, and one that is damaged or names a lost persona does no harm', async (t) => {
  const stateDir = folder(t);
  const file = join(stateDir, 'persona.json');
  const talk = chatter(t, { stateDir });
  copyFileSync(join(import.meta.dirname, '../persona/fixtures/persona-v1.json'), file);
  await talk(['tell me a joke', { reply: 'Not now.' }]);
  for (const text of ['{"vers', '{"version":1,"car":{"persona":"gone"}}']) {
    writeFileSync(file, text);
    await talk(speaks('default'));
  }
});
