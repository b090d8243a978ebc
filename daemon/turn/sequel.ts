/** A command is carried out at a short pause. If the sentence then goes on, this is what is left to do. */
import type { Call } from '../core/types.js';
import { ACTS, type Heard } from '../dialogue/acts.js';
import type { Settled } from '../reply/report.js';

const keyOf = ({ tool, args }: Call): string => JSON.stringify([tool, Object.entries(args).sort()]);

/** `heard` is the whole sentence, and `settled` what became of its beginning. Undefined if nothing is left. */
export function sequelOf<H extends Heard>(heard: H, settled: readonly Settled[]): H | undefined {
  const approved = settled.map(({ ruling }) => ruling).filter(({ verdict }) => verdict.decision === 'approve');
  const said = new Set(heard.calls.map(keyOf));
  const done = new Set(approved.map(({ command }) => keyOf(command)));
  // "Open the window ... on the passenger's side" did not mean the driver's.
  const mistaken = approved.some(
    ({ command, effect }) => !said.has(keyOf(command)) && effect?.kind === 'signal' && effect.from !== effect.to,
  );
  const calls = mistaken
    ? [{ tool: ACTS.undo, args: {} }, ...heard.calls]
    : heard.calls.filter((call) => !done.has(keyOf(call)));
  if (calls.length === 0 && done.size === 0) return heard;
  if (calls.length + heard.unable.length + heard.unread.length === 0 && !heard.proposal) return undefined;
  return { ...heard, calls, inert: undefined };
}
