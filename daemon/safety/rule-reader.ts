/** Resolves the names in written rules, and reports whatever would make a rule miss what its author meant. */
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import type { Document } from '../core/document.js';
import { type Problem, quote, suggest } from '../core/problem.js';
import type { Path } from '../core/schema.js';
import type { Comparison, RulesFile, WrittenCondition, WrittenRule } from './policy-format.js';
import { BUILT_IN_RULES, type Condition, type Rule } from './table.js';
import { comparable, type Kind, knownSignals, matching } from './vocabulary.js';

/** Named conditions can double at each step, so their expanded size needs a limit. */
const MAX_COMPARISONS = 256;
const ALWAYS: Condition = { all: [], inputs: [] };

export class RuleReader {
  readonly #known: ReadonlyMap<string, Kind>;
  readonly #services: readonly string[];
  readonly #problems: Problem[];
  readonly #groups = new Map<string, readonly string[]>();
  readonly #conditions = new Map<string, Condition>();
  readonly #ids = new Set<string>(BUILT_IN_RULES);
  #document!: Document;

  constructor(map: VehicleMap, services: readonly string[], problems: Problem[]) {
    this.#known = knownSignals(map);
    this.#services = services;
    this.#problems = problems;
  }

  /** A file can use the names of earlier files but not redefine them, so it cannot change what they mean. */
  read(document: Document, file: RulesFile, levels: readonly Rule['level'][]): Rule[] {
    this.#document = document;
    for (const [name, patterns] of Object.entries(file.groups)) {
      this.#checkNew(name, this.#groups, ['groups', name]);
      this.#groups.set(name, this.signals(patterns, ['groups', name]));
    }
    for (const [name, written] of Object.entries(file.conditions)) {
      this.#checkNew(name, this.#conditions, ['conditions', name]);
      this.#conditions.set(name, this.#condition(written, ['conditions', name]));
    }
    return file.rules.map((written, index) => {
      if (!levels.includes(written.level)) {
        const remedy = 'Put L0 in the locked file, and L1 and L2 in the others';
        this.#report(['rules', index, 'level'], `this file cannot hold an ${written.level} rule`, remedy);
      }
      return this.#rule(written, ['rules', index]);
    });
  }

  /** The signals that patterns and group names stand for, whether or not this car has them. */
  signals(patterns: readonly string[], at: Path): string[] {
    return patterns.flatMap((pattern, index) => {
      const names = this.#groups.get(pattern) ?? matching(pattern, this.#known.keys());
      if (names.length === 0) {
        const remedy = suggest(pattern, [...this.#known.keys(), ...this.#groups.keys()]);
        this.#report([...at, index], `${quote(pattern)} names no signal or group`, remedy);
      }
      return names;
    });
  }

  #rule(written: WrittenRule, at: Path): Rule {
    const { id, to, services = [], except = { signals: [], services: [] } } = written;
    this.#checkNew(id, this.#ids, [...at, 'id']);
    this.#ids.add(id);
    const signals = new Set(written.signals && this.signals(written.signals, [...at, 'signals']));
    for (const service of [...services, ...except.services].filter((name) => !this.#services.includes(name))) {
      this.#report([...at, 'services'], `unknown service ${quote(service)}`, suggest(service, this.#services));
    }
    if ((to ?? written.change) !== undefined && (written.signals === undefined || written.services !== undefined)) {
      this.#report(at, '`to` and `change` apply to signals only', 'Give the rule `signals` and no `services`');
    }
    if (written.except !== undefined && (written.signals ?? written.services) !== undefined) {
      this.#report(at, '`except` is for a rule that applies to everything', 'Remove its `signals` and `services`');
    }
    if (to !== undefined) this.#checkComparison(to, [...signals], [...at, 'to']);
    const when = written.when === undefined ? ALWAYS : this.#condition(written.when, [...at, 'when']);
    return {
      ...written,
      general: (written.signals ?? written.services) === undefined,
      signals,
      services: new Set(services),
      except: new Set([...this.signals(except.signals, [...at, 'except', 'signals']), ...except.services]),
      when,
      inputs: [...new Set(when.inputs)],
      written,
      place: this.#document.locate(at),
    };
  }

  #condition(written: WrittenCondition, at: Path): Condition {
    if (typeof written === 'string') {
      const named = this.#conditions.get(written);
      if (named !== undefined) return named;
      this.#report(at, `no condition ${quote(written)} is defined above`, suggest(written, this.#conditions.keys()));
      return ALWAYS;
    }
    if ('signal' in written) {
      const { signal, ...comparison } = written;
      if (this.#known.has(signal)) this.#checkComparison(comparison, [signal], at);
      else this.#report([...at, 'signal'], `unknown signal ${quote(signal)}`, suggest(signal, this.#known.keys()));
      return { signal, comparison, inputs: [signal] };
    }
    if ('not' in written) {
      const not = this.#condition(written.not, [...at, 'not']);
      return { not, inputs: not.inputs };
    }
    const [key, list] = 'all' in written ? ['all', written.all] : ['any', written.any];
    const parts = list.map((part, index) => this.#condition(part, [...at, key, index]));
    const inputs = parts.flatMap((part) => part.inputs);
    if (inputs.length <= MAX_COMPARISONS) return 'all' in written ? { all: parts, inputs } : { any: parts, inputs };
    this.#report(at, `more than ${MAX_COMPARISONS} comparisons in one condition`, 'Split the rule');
    return ALWAYS;
  }

  #checkComparison(comparison: Comparison, signals: readonly string[], at: Path): void {
    const entries = Object.entries(comparison);
    if (entries.length === 0) this.#report(at, 'nothing is compared', 'Add `is`, `is_not`, `above` or `below`');
    for (const [key, constant] of entries) {
      const signal = signals.find((name) => !comparable(this.#known.get(name) as Kind, constant));
      if (signal === undefined) continue;
      const expected = [this.#known.get(signal)].flat().join(' or ');
      this.#report([...at, key], `${signal} cannot be ${quote(String(constant))}`, `Expected ${expected}`);
    }
  }

  #checkNew(name: string, taken: { has(name: string): boolean }, at: Path): void {
    if (taken.has(name)) this.#report(at, `the name ${quote(name)} is taken`, 'Choose another');
  }

  #report(at: Path, message: string, remedy: string): void {
    this.#problems.push(this.#document.problem(at, message, remedy));
  }
}
