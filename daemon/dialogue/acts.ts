/** The tools that sentence templates use to speak to the dialogue itself. docs/dialogue.md lists their arguments. */
import type { Call, Lang } from '../core/types.js';

export const ACTS = {
  yes: 'dialogue.yes',
  no: 'dialogue.no',
  repeat: 'dialogue.repeat',
  undo: 'dialogue.undo',
  it: 'dialogue.it',
  also: 'dialogue.also',
  pick: 'dialogue.pick',
  describe: 'dialogue.describe',
  start: 'dialogue.start',
  fill: 'dialogue.fill',
  words: 'dialogue.words',
  /** Words beside a request, which are the router's to read. */
  rest: 'dialogue.rest',
  /** A figure of speech that looks like a request. */
  idle: 'dialogue.idle',
  /** A request to memory. The turn takes it out before the dialogue hears the rest. */
  memory: 'dialogue.memory',
} as const;

export const IDLE: Call = { tool: ACTS.idle, args: {} };

export function isAct({ tool }: Call): boolean {
  return tool.startsWith('dialogue.');
}

/** What an utterance comes to. The router's result has this shape. */
export interface Heard {
  readonly heard: string;
  readonly lang: Lang | undefined;
  readonly calls: readonly Call[];
  /** What is asked for after a yes or an undo. It waits until that has ended. */
  readonly following?: readonly Call[];
  readonly unable: readonly string[];
  readonly unread: readonly string[];
  readonly proposal?: { readonly why: 'unsure' | 'offer'; readonly calls: readonly Call[] };
  readonly inert?: 'negated' | 'cancelled' | 'quoted';
}

export function asksSomething({ calls, proposal }: Heard): boolean {
  return calls.length > 0 || proposal !== undefined;
}
