/** Lets later clauses amend earlier ones: the last word wins, and an exception is taken out. */
import type { Call } from '../core/types.js';
import type { Catalogue } from '../tools/catalogue.js';
import { holds } from './mood.js';
import type { Part } from './reader.js';

function zonesOf({ args }: Call, key: 'zone' | 'except' = 'zone'): unknown[] {
  return [args[key] ?? []].flat();
}

function sameThing(a: Call | undefined, b: Call | undefined): boolean {
  return a !== undefined && a.tool === b?.tool && zonesOf(a).join() === zonesOf(b).join();
}

/** What is left of a call once the speaker has said not to touch something. */
function without(call: Call, spared: Call, { functions }: Catalogue): Call[] {
  const membersOf = (tool: string, off: boolean): string[] => {
    const { members = [tool], also_off = [] } = functions.get(tool) ?? {};
    return [...members, ...(off ? also_off : [])];
  };
  const members = membersOf(call.tool, call.args.action === 'off');
  const sparedMembers = membersOf(spared.tool, true);
  if (!members.some((member) => sparedMembers.includes(member))) return [call];
  const except = [...zonesOf(call, 'except'), ...zonesOf(spared)];
  const wide = call.args.all === true || zonesOf(call).length > 0 || !functions.get(call.tool)?.default_zone;
  if (call.tool === spared.tool) {
    if (sameThing(call, spared) || zonesOf(spared).length === 0) return [];
    return [wide ? { ...call, args: { ...call.args, except } } : call];
  }
  const rest = members.filter((member) => !sparedMembers.includes(member));
  return rest.map((tool) => ({ tool, args: { ...call.args, all: true } }));
}

export function revise(parts: readonly Part[], catalogue: Catalogue): Part[] {
  let kept: Part[] = [];
  const spare = (some: Part[], spared: Call): Part[] =>
    some.flatMap((part) => {
      if (part.negated || part.mood !== 'order' || part.calls.length === 0) return part;
      const calls = part.calls.flatMap((call) => without(call, spared, catalogue));
      return calls.length > 0 ? { ...part, calls } : [];
    });
  for (const part of parts) {
    const [call] = part.calls;
    const last = kept.at(-1);
    if (holds(part.clause, 'correct', 'cancel')) {
      const same = kept.findLastIndex(({ calls }) => call !== undefined && calls[0]?.tool === call.tool);
      kept.splice(same, 1);
    } else if (
      last &&
      call &&
      !last.negated &&
      !part.negated &&
      last.mood === part.mood &&
      sameThing(last.calls[0], call)
    ) {
      // "Turn the fan on and set it to 3" is one request. So is "less air, it's too strong".
      const [{ args }] = last.calls as [Call];
      if (part.remark && !last.remark) continue;
      if (last.remark || (args.action !== 'query' && call.args.action !== 'up' && call.args.action !== 'down'))
        kept.pop();
    }
    // "But not too far" qualifies what went before, and does not take it back.
    const { way, quality, number, end } = part.clause.frame?.predicate ?? {};
    if (part.negated && call && (way ?? quality ?? number ?? end) === undefined) {
      const opposed =
        part.clause.frame?.acts && last?.clause.frame?.predicate.verb !== part.clause.frame.predicate.verb;
      if (!opposed || zonesOf(call).length > 0) kept = spare(kept, call);
    }
    kept.push(part);
  }
  for (const part of kept.filter(({ negated, clause }) => negated && holds(clause, 'except'))) {
    if (part.calls[0]) kept = spare(kept, part.calls[0]);
  }
  // An exception that is not understood might be the very thing that the rest would touch.
  if (kept.some(({ calls, clause }) => calls.length === 0 && holds(clause, 'except', 'besides'))) {
    kept = kept.map((part) => ({ ...part, calls: [], barred: true }));
  }
  // A remark that comes with an order is only its reason: "I'm cold, close the window".
  const ordered = kept.some(
    ({ remark, calls, mood, negated }) => !remark && !negated && mood === 'order' && calls.length > 0,
  );
  return ordered ? kept.filter(({ remark }) => !remark) : kept;
}
