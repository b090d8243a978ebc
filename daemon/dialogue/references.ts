/** Turns "close it", "a bit more" and "the passenger's too" into the calls that they stand for. */
import type { Args, Call } from '../core/types.js';
import { OWN_ZONE } from '../tools/catalogue.js';
import type { World } from './move.js';
import type { Mention, SeatState } from './state.js';

const RISING = ['up', 'on', 'max'];

function defined(args: Args): Args {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== undefined));
}

function placeOf({ zone, except, all }: Args): Args {
  return { zone, except, all };
}

/** One gesture towards one thing. What a gesture means for a thing is in the table `references`. */
function gestureAt({ tool, args, rose }: Mention, said: Args, { flows, catalogue }: World): Call[] {
  let gesture = String(said.gesture);
  if (gesture === 'again') return [{ tool, args }];
  const place = said.zone === undefined ? placeOf(args) : placeOf(said);
  const amount = { value: said.value, unit: said.unit };
  if (gesture === 'more' || gesture === 'reverse') {
    const stepped = args.action === 'up' || args.action === 'down';
    const rising =
      stepped || args.action === 'off'
        ? args.action === 'up'
        : (rose ?? (args.action === undefined || args.action === 'query' || RISING.includes(String(args.action))));
    const up = rising === (gesture === 'more');
    if (stepped) return [{ tool, args: defined({ ...place, ...amount, action: up ? 'up' : 'down' }) }];
    gesture = up ? 'increase' : 'decrease';
  }
  const meant = flows.references[tool]?.[gesture];
  const target = meant?.tool ?? tool;
  if (catalogue.services.has(target)) return meant ? [{ tool: target, args: {} }] : [];
  if (!catalogue.functions.has(target)) return [];
  return [{ tool: target, args: defined({ ...place, ...amount, action: meant?.action ?? flows.gestures[gesture] }) }];
}

/** The seat's own last words, unless it has none or another seat has spoken since about something to share. */
function source(state: SeatState, { neighbour }: World, shares: boolean): SeatState {
  if (neighbour === undefined) return state;
  const spokeLastMs = state.recent.at(-1)?.atMs ?? -Infinity;
  return shares && neighbour.acted.length > 0 && (state.acted.length === 0 || neighbour.atMs > spokeLastMs)
    ? neighbour
    : state;
}

/** "It" is the last thing named that the gesture fits, and "them" all that the sentence named. */
export function resolveIt(state: SeatState, said: Args, world: World): Call[] {
  const repeats = said.gesture === 'again';
  const things = repeats ? state.acted : state.focus;
  const last = things.findLast((thing) => gestureAt(thing, said, world).length > 0);
  const meant = said.them || repeats ? things : things.filter(({ tool }) => tool === last?.tool);
  return meant.flatMap((thing) => gestureAt(thing, said, world));
}

/** The last action at another place, or on another thing. Empty if there is none, or it is not clear which. */
export function resolveAlso(state: SeatState, said: Args, world: World): Call[] {
  const { functions } = world.catalogue;
  const acted = source(state, world, said.zone === OWN_ZONE).acted.filter(({ tool }) => functions.has(tool));
  const last = acted.at(-1);
  if (last === undefined) return [];
  const { action, value, unit } = last.args;
  if (said.thing !== undefined)
    return [{ tool: String(said.thing), args: defined({ action, value, unit, ...placeOf(said) }) }];
  if (said.zone === undefined) {
    // "That one too" follows a question about another thing.
    const asked = state.focus.filter(({ args }) => args.action === 'query');
    return asked.map(({ tool, args }) => ({ tool, args: defined({ action, value, unit, ...placeOf(args) }) }));
  }
  const zoned = acted.filter(({ tool }) => functions.get(tool)?.signal?.includes('{') ?? true);
  return (zoned.length > 0 ? zoned : acted).map(({ tool, args }) => ({
    tool,
    args: defined({ ...args, ...placeOf(said) }),
  }));
}
