import { join } from 'node:path';
import t from 'tap';
import { checkPersonas } from '../../daemon/app/persona-check.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { Cast } from '../../daemon/persona/cast.js';
import { loadVoiceTuning } from '../../daemon/speak/tuning.js';
import { configuration } from '../memory/driver.js';
import { scratch } from '../power/scratch.js';
import { chatter } from './chat.js';

const BUTLER = {
  'mine/butler/persona.yaml': 'version: 1\nvoice: { speakers: { en: am_michael }, style: serious }',
  'mine/butler/en.yaml': `
name: Jeeves
description: a butler
called: [butler]
banned: [mate]
limits: { words: 8, sentences: 2 }
replies:
  done: ["Very good: {done}."]
  refused: ["No, mate: {do}."]
talk:
  name: ["I am a butler of the very finest kind indeed."]`,
};

function castOf(t, files, overlay = 'personas: [mine]') {
  const settings = loadSettings(join(scratch(t, { 'cabind.yaml': overlay, ...files }), 'cabind.yaml'));
  return new Cast(settings, loadVoiceTuning(settings));
}

t.test('the shipped personas keep their own rules', async (t) => {
  t.strictSame([...configuration.cast.characters.keys()], ['default', 'terse', 'warm']);
  t.strictSame(checkPersonas(configuration), []);
});

t.test('a folder adds a persona, and a line that loses a fact is reported and never said', async (t) => {
  const cast = castOf(t, BUTLER);
  t.strictSame(cast.voices.personas.butler, { en: 'am_michael' });
  t.match(checkPersonas({ ...configuration, cast }), [
    { line: 9, message: /lacks the fact "reason"/ },
    { line: 9, message: /banned "mate"/ },
    { line: 11, message: /lacks the fact/ },
    { line: 11, message: /longer than/ },
  ]);
  await chatter(t, { configuration: { ...configuration, cast } })(
    ['switch to the butler persona', { reply: 'This is Jeeves, the butler persona.' }],
    ['turn on the AC', { reply: 'Very good: turned on the air conditioning.', fusion: { style: 'serious' } }],
    ['set the temperature to 40', { reply: /^I can't .*: it only goes from 16 to 32\.$/ }],
    ['谢谢', { reply: '不客气。' }],
  );
});

t.test('a slip names its file and line', async (t) => {
  const talk = (text) => [{ 'talk.yaml': text }, 'talk: talk.yaml'];
  const topics = (text) => [{ 'en/talk/mine.yaml': text }, 'languages: { en: [languages/en, en] }'];
  const slips = [
    [
      talk('fusion:\n  contexts: [{ name: all, weights: { safety: 0.5, preference: 0.5, persona: 0.5 } }]'),
      /talk.yaml:2: .*sum to 1/,
    ],
    [talk('topics:\n  pets: { kind: free }'), /the topic pets has no script/],
    [topics('topics:\n  name:\n    whole: ["who (are"]'), /mine.yaml:3: a bad pattern/],
    [topics('topics:\n  name:\n    whole: ["<wats> up"]'), /mine.yaml:3: the part "wats" is unknown.*whats/],
    [[{ 'mine/butler/en.yaml': 'name: Jeeves' }], /"butler" has no persona.yaml/],
  ];
  for (const [given, message] of slips) t.throws(() => castOf(t, ...given), { name: 'InputError', message });
});

t.test('a missing adapter leaves the scripts', async (t) => {
  const cast = castOf(t, { 'mine/warm/persona.yaml': 'model: { adapter: { file: gone.gguf } }' });
  t.match(cast.characterOf('warm'), { modelLanguages: { length: 0 }, fault: { message: /gone.gguf/, line: 1 } });
});
