/**
 * Settles what a request leaves open. What was said stands. Then come the driver's stored preference, the function's
 * default, and the car's state; only what none of them settles is asked. The sandbox judges the result, above them all.
 */
import { type Call, type Command, SEATS, type Speaker } from '../core/types.js';
import { ACTS } from '../dialogue/acts.js';
import { WHICH_FLOW } from '../dialogue/hear.js';
import { cutsOf } from '../dialogue/joined.js';
import type { Grammar } from '../grammar/grammar.js';
import type { Preferences } from '../memory/preferences.js';
import type { ToolRegistry } from '../tools/registry.js';

export interface Context {
  readonly speaker: Speaker;
  readonly byDriver: boolean;
  readonly text: string;
  readonly grammar: Grammar;
  readonly tools: ToolRegistry;
  readonly preferences: Preferences;
}

/** Whether the car can do it, and it would change something. */
export function wouldChange(command: Command, tools: ToolRegistry): boolean {
  const resolution = tools.resolve(command);
  return 'effects' in resolution && resolution.effects.some((one) => one.kind !== 'signal' || one.from !== one.to);
}

/** "Close that window" is the only one that is open. */
function byTheCar(call: Call, { speaker, tools }: Context): Call {
  const { thing, action } = call.args;
  const at = (zone: string): Call => ({ tool: String(thing), args: { action, zone } });
  const left = SEATS.filter((zone) => wouldChange({ ...at(zone), turn: 0, seat: speaker, origin: 'addressed' }, tools));
  return left[0] !== undefined && left.length === 1 ? at(left[0]) : call;
}

export function settled(call: Call, context: Context): Call {
  if (call.tool === ACTS.start && call.args.flow === WHICH_FLOW) return byTheCar(call, context);
  const usual = context.byDriver ? context.preferences.amountFor(call) : undefined;
  // To the templates, "open it fully" is the same as "open it".
  if (usual === undefined) return call;
  const { grammar, text } = context;
  const clauses = [...cutsOf(text, grammar)].slice(0, 1).flatMap(({ head, tail }) => [head, tail]);
  const own = clauses.find((clause) => grammar.match(clause, 'command')?.calls.some(({ tool }) => tool === call.tool));
  return grammar.match(own ?? text, 'in_full') ? call : usual;
}
