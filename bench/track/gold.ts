/** The public sets, and what their labels say of a turn. */
import { join } from 'node:path';
import { InputError, quote } from '../../daemon/core/problem.js';
import { type Dialogue, readDialogues } from '../../daemon/plan/track/dialogues.js';
import type { State } from '../../daemon/plan/track/evidence.js';
import { loadIntents } from '../../daemon/plan/track/schema.js';
import type { TrackerTuning } from '../../daemon/plan/track/tuning.js';

const FILES = {
  multiwoz: { tune: ['multiwoz-schema', 'multiwoz21-tune'], test: ['multiwoz-schema', 'multiwoz21-test'] },
  sgd: { tune: ['sgd-tune-schema', 'sgd-tune'], test: ['sgd-schema', 'sgd-test'] },
} as const;

export type SetName = keyof typeof FILES;
type Turn = Dialogue['turns'][number];

export async function loadSet(
  dir: string,
  set: SetName,
  part: 'tune' | 'test',
  tuning: TrackerTuning,
): Promise<Dialogue[]> {
  const [schema, lines] = FILES[set][part];
  const intents = loadIntents(join(dir, 'dialogue', `${schema}.json`), tuning);
  const dialogues: Dialogue[] = [];
  const file = join(dir, 'dialogue', `${lines}.jsonl`);
  for await (const dialogue of readDialogues(file, intents)) {
    if (dialogue.turns.some(({ state, frames }) => !state && !frames)) {
      const message = `dialogue ${quote(`${dialogue.dialogue_id}`)} has a turn with no labels that can be read`;
      throw new InputError({ file, message, remedy: 'Give each turn a `state` of texts, or `frames`' });
    }
    dialogues.push(dialogue);
  }
  return dialogues;
}

/** By the schema's name for a slot, each spelling that counts as right. */
export function goldOf({ state, frames }: Turn): Record<string, string[]> {
  const flat = Object.entries(state ?? {}).map(([slot, value]) => [slot.replaceAll(' ', ''), value.split('|')]);
  const framed = Object.entries(frames ?? {}).flatMap(([service, { slot_values }]) =>
    Object.entries(slot_values).map(([slot, values]) => [`${service}.${slot}`, values]),
  );
  return Object.fromEntries([...flat, ...framed]);
}

/** Only case does not count. */
export function isAmong(value: string | undefined, spellings: readonly string[] = []): boolean {
  return spellings.some((spelling) => spelling.toLowerCase() === value?.toLowerCase());
}

/** Whether the whole state is right. As is usual for SGD, only the services that the turn has frames for are compared. */
export function isJointlyRight(state: State, turn: Turn): boolean {
  const gold = goldOf(turn);
  const compared = Object.keys(state).filter(
    (key) => !turn.frames || Object.hasOwn(turn.frames, key.replace(/\..*/, '')),
  );
  return [...compared, ...Object.keys(gold)].every((key) => isAmong(state[key], gold[key]));
}
