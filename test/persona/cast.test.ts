import { join } from 'node:path';
import t from 'tap';
import { checkPersonas } from '../../daemon/app/persona-check.js';
import { loadSettings } from '../../daemon/core/settings.js';
import { Cast } from '../../daemon/persona/cast.js';
import { loadCharacters } from '../../daemon/persona/character.js';
import { loadIdiom } from '../../daemon/persona/idiom.js';
import { loadTalkTuning } from '../../daemon/persona/tuning.js';
import { loadVoiceTuning } from '../../daemon/speak/tuning.js';
import { configuration } from '../memory/driver.js';
import { scratch, scratchFile } from '../power/scratch.js';
import { chatter } from './chat.js';

const BUTLER = {
  'mine/butler/persona.yaml': 'version: 1\nvoice: { speakers: { en: am_michael }, style: serious }',
  'mine/warm/persona.yaml': 'model: { adapter: { file: gone.gguf } }',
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

t.test('the shipped personas keep their own rules', async (t) => {
  t.strictSame([...configuration.cast.characters.keys()], ['default', 'terse', 'warm']);
  t.strictSame(checkPersonas(configuration), []);
});

t.test('a folder adds a persona, and a line that loses a fact is reported and never said', async (t) => {
  const settings = loadSettings(join(scratch(t, { 'cabind.yaml': 'personas: [mine]', ...BUTLER }), 'cabind.yaml'));
  const cast = new Cast(settings, loadVoiceTuning(settings));
  t.strictSame(cast.voices.personas.butler, { en: 'am_michael' });
  t.strictSame(cast.characterOf('warm').modelLanguages, [], 'a missing adapter leaves the scripts');
  t.match(checkPersonas({ ...configuration, cast }), [
    { line: 1, message: /gone.gguf/ },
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
  const { settings, cast } = configuration;
  const talk = (text) => () =>
    loadTalkTuning({ ...settings, talk: scratchFile(t, text, 'talk.yaml') }, Object.keys(cast.voices.styles));
  const pattern = (text) => () => {
    const file = `prompt: { instructions: a, inject: b }\nparts: { whats: what }\ntopics: { name: { whole: ["${text}"] } }`;
    return loadIdiom([scratch(t, { 'talk/mine.yaml': file })], cast.tuning, []);
  };
  const slips = [
    [
      talk('fusion:\n  contexts: [{ name: all, weights: { safety: 0.5, preference: 0.5, persona: 0.5 } }]'),
      /talk.yaml:2: .*sum to 1/,
    ],
    [pattern('who (are'), /mine.yaml:3: a bad pattern/],
    [pattern('<wats> up'), /mine.yaml:3: the part "wats" is unknown.*whats/],
    [
      () => loadCharacters({ ...settings, personas: [scratch(t, { 'butler/en.yaml': '' })] }, cast.tuning, []),
      /"butler" has no persona.yaml/,
    ],
  ];
  for (const [load, message] of slips) t.throws(load, { name: 'InputError', message });
});
