/** Which function a set of nouns names. A set that is not listed names nothing, whatever it contains. */
import { type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import type { Call } from '../core/types.js';
import { expand } from '../grammar/expand.js';
import { TemplateError } from '../grammar/template.js';
import { OWN_ZONE } from '../tools/catalogue.js';
import { actionOf, isComplaint } from './action.js';
import type { Frame } from './frame.js';
import type { Kind, Sense, Tuning } from './tuning.js';

export interface Resolved {
  readonly call: Call;
  readonly remark: boolean;
  readonly unsure: boolean;
  readonly travels: boolean;
}

/** How a sense says that it needs no noun. */
const NO_NOUN = 'none';

function keyOf(nouns: readonly string[]): string {
  return [...new Set(nouns)].sort().join(' ') || NO_NOUN;
}

/** "Fan strong" may complain or ask, and "adjust the massage" does not say how. */
function isVague({ predicate, acts }: Frame, { units }: Kind): boolean {
  const { marks, verb } = predicate;
  if (isComplaint(predicate)) return !(['is', 'too', 'short', 'remark'] as const).some((mark) => marks.has(mark));
  return !acts && verb !== undefined && units.length > 0;
}

export class Senses {
  readonly tuning: Tuning;
  readonly nouns = new Set<string>();
  readonly #byNouns = new Map<string, { sense: Sense; kind: Kind }[]>();

  constructor(tuning: Tuning) {
    this.tuning = tuning;
    const { document, kinds, senses } = tuning;
    const problems: Problem[] = [];
    senses.forEach((sense, i) => {
      const kind = Object.hasOwn(kinds, sense.kind) ? kinds[sense.kind] : undefined;
      if (kind === undefined) {
        const remedy = suggest(sense.kind, Object.keys(kinds));
        problems.push(document.problem(['senses', i, 'kind'], `unknown kind ${quote(sense.kind)}`, remedy));
        return;
      }
      try {
        const sets = sense.nouns.flatMap((text) => expand(text));
        for (const noun of sets.flat()) this.nouns.add(noun);
        for (const key of new Set(sets.map(keyOf))) {
          this.#byNouns.set(key, [...(this.#byNouns.get(key) ?? []), { sense, kind }]);
        }
      } catch (error) {
        if (!(error instanceof TemplateError)) throw error;
        problems.push(document.problem(['senses', i, 'nouns'], error.message, 'Correct the nouns'));
      }
    });
    throwIfAny(problems);
  }

  partsOf(nouns: readonly string[]): string[] {
    return nouns.filter((noun) => this.tuning.parts.includes(noun));
  }

  names(nouns: readonly string[]): boolean {
    return nouns.length > 0 && this.#sensesOf(nouns).length > 0;
  }

  #sensesOf(nouns: readonly string[]): { sense: Sense; kind: Kind }[] {
    const telling = nouns.filter((noun) => !this.tuning.idle_nouns.includes(noun));
    return this.#byNouns.get(keyOf(telling.length > 0 ? telling : nouns)) ?? [];
  }

  /** The nouns name a function once a part is added, as "heating" does with "seat". */
  namesAspect(frame: Frame): boolean {
    const fits = (part: string): boolean => {
      const nouns = [...frame.nouns, part];
      return frame.acts ? this.resolve({ ...frame, nouns }) !== undefined : this.names(nouns);
    };
    return this.partsOf(frame.nouns).length === 0 && this.tuning.parts.some(fits);
  }

  /** The first sense of the frame's nouns that its predicate fits. */
  resolve(frame: Frame, asking = false): Resolved | undefined {
    const { predicate } = frame;
    const remark = !asking && (isComplaint(predicate) || predicate.marks.has('remark'));
    const nouns = [...frame.nouns, ...predicate.implied];
    if (asking && !this.names(nouns.filter((noun) => !this.tuning.idle_nouns.includes(noun)))) return undefined;
    const zones = [...new Set(frame.zones)];
    const mine = predicate.marks.has('mine') && frame.nouns.length > 0;
    for (const { sense, kind } of this.#sensesOf(nouns)) {
      if ((sense.remark && !remark) || (sense.needs_number && predicate.number === undefined)) continue;
      const allowed = sense.zones;
      if (allowed && (zones.length > 0 ? zones.some((zone) => !allowed.includes(zone)) : allowed.length > 0)) continue;
      const action = asking ? { action: 'query' } : actionOf(predicate, sense, kind, this.tuning);
      if (action === undefined) continue;
      const other = sense.at[zones.length === 0 && frame.all ? 'all' : keyOf(zones)];
      const place =
        other !== undefined
          ? {}
          : {
              ...(zones.length > 0 && { zone: zones.length > 1 ? zones : zones[0] }),
              ...(zones.length === 0 && frame.except.length === 0 && !frame.all && mine && { zone: OWN_ZONE, mine }),
              ...(frame.except.length > 0 && { except: frame.except }),
              ...(frame.all && { all: true }),
            };
      const args = { ...action, ...place, ...(remark && { remark }) };
      const unsure = sense.unsure === true || (!asking && isVague(frame, kind));
      return { call: { tool: other ?? sense.tool, args }, remark, unsure, travels: kind.travels };
    }
    return undefined;
  }
}
