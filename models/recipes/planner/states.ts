/** Writes WORK_DIR/track.jsonl from the tuning dialogues of MultiWOZ and SGD: `states.ts WORK_DIR DATA_DIR TURNS`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { goldOf, isAmong, loadSet } from '../../../bench/track/gold.js';
import { modelSourceOf } from '../../../daemon/app/planner.js';
import { loadSettings } from '../../../daemon/core/settings.js';
import { seededRandom } from '../../../daemon/grammar/sample.js';
import type { Dialogue } from '../../../daemon/plan/track/dialogues.js';
import { Evidence } from '../../../daemon/plan/track/evidence.js';
import type { Intent } from '../../../daemon/plan/track/schema.js';
import { type Belief, TRACK_ADAPTER, textsOf, track } from '../../../daemon/plan/track/tracker.js';
import { plannerTuningOf } from '../../../daemon/plan/tuning.js';
import { openTokeniser } from '../../../drivers/llm/llama.js';
import type { Question } from '../../../drivers/llm/types.js';
import { examplesOf } from './examples.js';

const MULTIWOZ_SHARE = 0.6;
/** Turns that change nothing teach least, and fetching the history costs most. */
const KEPT = { idle: 0.6, history: 0.25 };

const [work = '', data = '', turns = ''] = process.argv.slice(2);
const settings = loadSettings();
const tuning = plannerTuningOf(settings).tracker;
const random = seededRandom(1);

/** The gold belief before a turn, and the slots that the turn changes, by the intent that they fall under. */
function goldAt(
  { turns, intents }: Dialogue,
  at: number,
): { belief: Belief; changes: Map<Intent, [string, string[]][]> } {
  let [known, intent]: [Record<string, string[]>, Intent | undefined] = [{}, undefined];
  for (const [i, turn] of turns.entries()) {
    const changed = Object.entries(goldOf(turn)).filter(
      ([key, values]) => !known[key]?.some((old) => isAmong(old, values)),
    );
    const changes = new Map<Intent, [string, string[]][]>();
    const active = Object.entries(turn.frames ?? {}).flatMap(([service, { active_intent = '' }]) =>
      intents.filter((one) => one.service === service && one.names.includes(active_intent)),
    );
    for (const change of changed) {
      const fits = (one: Intent | undefined): boolean => one?.slots.some(({ key }) => key === change[0]) === true;
      const under = [...active, intent, ...intents].find(fits);
      if (under) changes.set(under, [...(changes.get(under) ?? []), change]);
    }
    if (changes.size === 0 && active[0] && active[0] !== intent) changes.set(active[0], []);
    if (i === at) {
      const state = Object.fromEntries(Object.entries(known).map(([key, values]) => [key, values[0] ?? '']));
      return { belief: { state, intent, history: turns.slice(0, at).slice(-tuning.limits.history_turns) }, changes };
    }
    known = { ...known, ...goldOf(turn) };
    intent = [...changes.keys()].at(-1) ?? intent;
  }
  throw new Error('no such turn');
}

/** The texts of the right picks, in order. Values that the grammar cannot write are left out. */
function picksFor(dialogue: Dialogue, at: number): { belief: Belief; picks: string[] } | undefined {
  const { belief, changes } = goldAt(dialogue, at);
  const exchange = dialogue.turns[at] as Dialogue['turns'][number];
  const spoken = `${exchange.user} ${exchange.system}`.toLowerCase();
  const pairsIn = (exchanges: Belief['history'], intent: Intent): string[][] => {
    const evidence = new Evidence(textsOf(exchanges, tuning), belief.state, tuning);
    const found = (changes.get(intent) ?? []).flatMap(([key, values]) => {
      const slot = intent.slots.find((one) => one.key === key);
      const fitting = slot
        ? [...evidence.optionsFor(slot)].filter(([, one]) => one.raw && isAmong(one.value, values))
        : [];
      const [text, one] = fitting.find(([, { value }]) => values.includes(value)) ?? fitting[0] ?? [];
      return slot && text ? { pair: [slot.label, text], at: spoken.indexOf(one?.raw?.toLowerCase() ?? '') >>> 0 } : [];
    });
    return found.sort((a, b) => a.at - b.at).map(({ pair }) => pair);
  };
  const intents = [...changes.keys()];
  const all = [...belief.history, exchange];
  const fetches = intents.some((intent) => pairsIn(all, intent).length > pairsIn([exchange], intent).length);
  if (random() > (fetches ? KEPT.history : changes.size === 0 ? KEPT.idle : 1)) return undefined;
  const picks = fetches ? ['history'] : [];
  for (const [i, intent] of intents.entries()) {
    if (i > 0 || intent !== belief.intent) picks.push('classify', intent.label);
    const pairs = pairsIn(fetches ? all : [exchange], intent);
    const end = i + 1 < intents.length ? ';' : '.';
    if (pairs.length > 0)
      picks.push('resolve', ...pairs.flatMap((pair, j) => [...pair, j + 1 < pairs.length ? ',' : end]));
  }
  return { belief, picks: [...picks, 'done'] };
}

const tokenise = await openTokeniser(modelSourceOf(settings).modelFile);
const [multiwoz, sgd] = [await loadSet(data, 'multiwoz', 'tune', tuning), await loadSet(data, 'sgd', 'tune', tuning)];
const lines: string[] = [];
const seen = new Set<string>();
while (lines.length < Number(turns)) {
  const set = random() < MULTIWOZ_SHARE ? multiwoz : sgd;
  const dialogue = set[Math.floor(random() * set.length)] as Dialogue;
  const at = Math.floor(random() * dialogue.turns.length);
  const gold = seen.has(`${dialogue.dialogue_id} ${at}`) ? undefined : picksFor(dialogue, at);
  if (gold === undefined) continue;
  seen.add(`${dialogue.dialogue_id} ${at}`);
  const line = `${dialogue.turns[at]?.user} | ${gold.picks.join(' ')}`;
  const asked: { question: Question; index: number }[] = [];
  const choose = async (question: Question) => {
    const texts = question.options.map((option) => option.trim().replace(/:$/, ''));
    // A pick with one option is not asked.
    const next = gold.picks.findIndex((pick) => texts.includes(pick));
    if (next < 0 || next > 2) throw new Error('the grammar cannot write it');
    const index = texts.indexOf(gold.picks.splice(0, next + 1).at(-1) ?? '');
    asked.push({ question, index });
    return { index, probability: 1, tokens: 0 };
  };
  const options = { model: { adapters: [TRACK_ADAPTER], choose }, tuning, intents: dialogue.intents };
  const tracked = await track(options, gold.belief, dialogue.turns[at] as Dialogue['turns'][number]).catch(
    () => undefined,
  );
  if (tracked?.faults.length !== 0) continue;
  for (const example of await examplesOf(asked, tokenise)) lines.push(JSON.stringify({ ...example, line }));
}
mkdirSync(work, { recursive: true });
writeFileSync(join(work, 'track.jsonl'), `${lines.join('\n')}\n`);
console.log({ kept: lines.length, tried: seen.size });
