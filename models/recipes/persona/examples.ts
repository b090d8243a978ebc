/** Writes a persona's pairs as the very tokens that the daemon asks with: `examples.ts PERSONA WORK [CONFIG]`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelSourceOf } from '../../../daemon/app/planner.js';
import { loadSettings } from '../../../daemon/core/settings.js';
import { seededRandom } from '../../../daemon/grammar/sample.js';
import { Cast } from '../../../daemon/persona/cast.js';
import { commissionOf } from '../../../daemon/persona/commission.js';
import { loadPairs } from '../../../daemon/persona/pairs.js';
import { loadVoiceTuning } from '../../../daemon/speak/tuning.js';
import { openChatTokeniser } from '../../../drivers/llm/llama.js';

const SEED = 13;

const [persona = '', work = '', config] = process.argv.slice(2);
const settings = loadSettings(config);
const cast = new Cast(settings, loadVoiceTuning(settings));
const pairs = loadPairs(settings, persona);
if (pairs.length === 0) throw new Error(`the persona "${persona}" has no pairs.yaml`);
const { opening, answer } = await openChatTokeniser(modelSourceOf(settings).modelFile);
const random = seededRandom(SEED);

const lines = pairs.map(({ lang, topic, heard, good, bad }) => {
  const [phrasing, idiom] = [cast.phrasingOf(persona, lang), cast.idioms.get(lang)];
  if (!phrasing || !idiom) throw new Error(`there is no small talk in ${lang}`);
  const { instructions, prompt } = commissionOf({ heard, topic, phrasing, idiom }, cast.tuning);
  const others = pairs.filter((other) => other.topic !== topic);
  const wrong = bad ?? others[Math.floor(random() * others.length)]?.good ?? '';
  return `${JSON.stringify({ prompt: opening(instructions, prompt), good: answer(good), bad: answer(wrong) })}\n`;
});
mkdirSync(work, { recursive: true });
writeFileSync(join(work, 'pairs.jsonl'), lines.join(''));
