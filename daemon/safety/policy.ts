/** Loads the policy files into one decision table for one car. */
import { createHash } from 'node:crypto';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { Document, MAX_YAML_BYTES } from '../core/document.js';
import { decodeText, readBytes } from '../core/files.js';
import { InputError, type Problem, throwIfAny } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import { DECISIONS, LEVELS, lockedFile, rulesFile, type Timing } from './policy-format.js';
import { RuleReader } from './rule-reader.js';
import type { Rule } from './table.js';

export interface Policy {
  /** In order of precedence: the first that applies decides. */
  readonly rules: readonly Rule[];
  /** The car's actuators that the locked file restricts or lists as free, each with the rules that name it. */
  readonly actuators: ReadonlyMap<string, readonly Rule[]>;
  readonly services: ReadonlyMap<string, { readonly irreversible: boolean; readonly rules: readonly Rule[] }>;
  /** The signals that rules read. */
  readonly inputs: readonly string[];
  readonly timing: Timing;
  /** The hash is of the bytes that were parsed, so the file cannot change between loading and verifying. */
  readonly locked: { readonly file: string; readonly sha256: string };
}

function precedence(a: Rule, b: Rule): number {
  return (
    LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || DECISIONS.indexOf(a.decision) - DECISIONS.indexOf(b.decision)
  );
}

function covers({ general, except }: Rule, name: string): boolean {
  return general && !except.has(name);
}

/** Throws every problem at once, each with its file and line. */
export function loadPolicy(settings: Pick<Settings, 'policy'>, map: VehicleMap): Policy {
  const file = settings.policy.locked;
  const bytes = readBytes(file, MAX_YAML_BYTES);
  const document = Document.fromText(decodeText(bytes, file), file);
  const locked = document.parse(lockedFile);

  const problems: Problem[] = [];
  const reader = new RuleReader(map, Object.keys(locked.services), problems);
  const rules = reader.read(document, locked, ['L0']);
  // Only the locked file admits an actuator. Otherwise an added rule would lift the default refusal.
  const admitted = new Set([
    ...reader.signals(locked.free, ['free']),
    ...rules.filter(({ decision }) => decision !== 'approve').flatMap(({ signals }) => [...signals]),
  ]);
  for (const other of settings.policy.rules) {
    try {
      const added = Document.load([other]);
      rules.push(...reader.read(added, added.parse(rulesFile), ['L1', 'L2']));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  throwIfAny(problems);
  rules.sort(precedence);

  const actuators = [...admitted].filter((name) => map.signals.get(name)?.request !== undefined);
  return {
    rules,
    actuators: new Map(
      actuators.map((name) => [name, rules.filter((rule) => covers(rule, name) || rule.signals.has(name))]),
    ),
    services: new Map(
      Object.entries(locked.services).map(([name, { irreversible }]) => [
        name,
        { irreversible, rules: rules.filter((rule) => covers(rule, name) || rule.services.has(name)) },
      ]),
    ),
    inputs: [...new Set(rules.flatMap(({ inputs }) => inputs))],
    timing: locked.timing,
    locked: { file, sha256: createHash('sha256').update(bytes).digest('hex') },
  };
}
