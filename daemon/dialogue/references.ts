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
function source(state: SeatState, { neighbours }: World, shares: boolean): SeatState {
  const neighbour = shares ? neighbours.find(({ acted }) => acted.length > 0) : undefined;
  const spokeLastMs = state.recent.at(-1)?.atMs ?? -Infinity;
  return neighbour && (state.acted.length === 0 || neighbour.atMs > spokeLastMs) ? neighbour : state;
}

/** "It" is the last thing named that the gesture fits, and "them" all that the sentence named. */
export function resolveIt(state: SeatState, said: Args, world: World): Call[] {
  const things = state.focus;
  const last = things.findLast((thing) => gestureAt(thing, said, world).length > 0);
  const meant = things.filter(
    ({ tool, earlier }) => said.them || (!earlier && (said.gesture === 'again' || tool === last?.tool)),
  );
  return meant.flatMap((thing) => gestureAt(thing, said, world));
}

/** What a bare "stop" also halts: music that has just been started, for one. */
export function resolveStop({ focus }: SeatState, { flows }: World): Call[] {
  return focus.flatMap(({ tool }) => flows.references[tool]?.stop?.tool ?? []).map((tool) => ({ tool, args: {} }));
}

/** After the rear left one, "the right one" is in the rear too. */
function beside(said: Args, before: Args, { catalogue: { zones } }: World): Args {
  const [named, last] = [said, before].map(({ zone }) => zones.get(String(zone)));
  const lone = named?.row === undefined && last?.side !== undefined;
  const [zone] =
    [...zones].find(([, { row, side }]) => lone && row && row === last.row && side === named?.side && side) ?? [];
  return zone === undefined ? placeOf(said) : placeOf({ zone });
}

/** The last command or question at another place, or about another thing. Empty if it is not clear which. */
export function resolveAlso(state: SeatState, said: Args, world: World): Call[] {
  const { functions } = world.catalogue;
  const { acted, focus } = source(state, world, said.zone === OWN_ZONE);
  const asked = focus.filter(({ args }) => args.action === 'query');
  const unnamed = said.zone === undefined && said.thing === undefined;
  const before = (asked.length > 0 && !unnamed ? asked : acted).filter(({ tool }) => functions.has(tool));
  const { action, value, unit } = before.at(-1)?.args ?? {};
  const zoned = before.filter(({ tool }) => functions.get(tool)?.signal?.includes('{') ?? true);
  let calls: Call[];
  // "That one too" follows a question about another thing.
  if (unnamed) calls = asked.map(({ tool, args }) => ({ tool, args: { action, value, unit, ...placeOf(args) } }));
  else if (said.thing !== undefined)
    calls = [{ tool: String(said.thing), args: { action, value, unit, ...placeOf(said) } }];
  else
    calls = (zoned.length > 0 ? zoned : before).map(({ tool, args }) => ({
      tool,
      args: { ...args, ...beside(said, args, world) },
    }));
  // A verb of its own, as in "close the passenger's too", counts for more than what went before.
  if (said.gesture !== undefined) return calls.flatMap((call) => gestureAt(call, { gesture: said.gesture }, world));
  return before.length === 0 ? [] : calls.map(({ tool, args }) => ({ tool, args: defined(args) }));
}
