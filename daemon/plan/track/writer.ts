/** The grammar of the tracker's calls, when the model writes each from its first word. */
import type { Pen } from '../pen.js';
import type { Resolved } from './evidence.js';
import type { Intent } from './schema.js';
import type { TrackerTuning } from './tuning.js';
import type { Situation, TrackerCall } from './validator.js';

/** A turn, as far as it has got. */
export interface Progress extends Situation {
  readonly intents: readonly Intent[];
  readonly tuning: TrackerTuning;
  /** Whether the tool may be called now. What the validator has refused is not offered again. */
  offers(tool: TrackerCall['tool']): boolean;
  isBarred(resolved: Resolved): boolean;
}

/** Two services may each have an intent of one name. */
export function nameOf(intent: Intent, intents: readonly Intent[]): string {
  const hasTwin = intents.some((one) => one !== intent && one.label === intent.label);
  return hasTwin ? `${intent.label} ${intent.service}` : intent.label;
}

export async function writeCall(pen: Pen, turn: Progress): Promise<TrackerCall> {
  const { intents, tuning, evidence } = turn;
  let slots = ((turn.intent ?? intents[0])?.slots ?? [])
    .map((slot) => ({ slot, values: [...evidence.optionsFor(slot)].filter(([, one]) => !turn.isBarred(one)) }))
    .filter(({ values }) => values.length > 0);
  const tools = ['classify', 'resolve', 'history', 'done'] as const;
  pen.write('>');
  const tool = await pen.word(tools.filter((one) => turn.offers(one) && (one !== 'resolve' || slots.length > 0)));
  if (tool === 'classify') return { tool, intent: await pen.pick(intents.map((one) => [nameOf(one, intents), one])) };
  if (tool !== 'resolve') return { tool };
  const resolved: Resolved[] = [];
  for (;;) {
    const chosen = await pen.pick(slots.map((one) => [one.slot.label, one]));
    resolved.push(await pen.pick(chosen.values));
    slots = slots.filter((one) => one !== chosen);
    const more = slots.length > 0 && resolved.length < tuning.limits.slots_per_step;
    const next = await pen.word(more ? ['.', ',', ';'] : ['.', ';']);
    if (next !== ',') return { tool, resolved, last: next === '.' };
  }
}
