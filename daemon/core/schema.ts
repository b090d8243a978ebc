import type { z } from 'zod';
import { InputError, type Place, type Problem, quote, suggest } from './problem.js';

export type Path = readonly PropertyKey[];

type Definition = { type: string } & Record<string, unknown>;

function definitionOf(schema: unknown): Definition {
  return (schema as { _zod: { def: Definition } })._zod.def;
}

/** The keys that a schema allows at a path. Zod reports an unknown key without naming the known ones. */
function keysAt(schema: unknown, path: Path): string[] {
  if (schema === undefined) return [];
  const definition = definitionOf(schema);
  const inner = definition.innerType ?? definition.in;
  if (inner !== undefined) return keysAt(inner, path);
  if (definition.type === 'lazy') return keysAt((definition.getter as () => unknown)(), path);
  if (definition.type === 'union') return (definition.options as unknown[]).flatMap((option) => keysAt(option, path));
  const shape = definition.shape as Record<PropertyKey, unknown> | undefined;
  const [key, ...rest] = path;
  if (key === undefined) return Object.keys(shape ?? {});
  return keysAt(shape?.[key] ?? definition.valueType ?? definition.element, rest);
}

function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | null | undefined)?.[key], root);
}

/** Of a union's branches, keeps the one that the user most likely meant: the right type, with the fewest faults. */
function flatten(issues: readonly z.core.$ZodIssue[], prefix: Path): z.core.$ZodIssue[] {
  return issues.flatMap((issue) => {
    const path = [...prefix, ...issue.path];
    const branches = issue.code === 'invalid_union' ? issue.errors : [];
    const [meant] = branches
      .filter((branch) => branch.some((fault) => fault.path.length > 0 || !fault.code.match(/^invalid_(type|value)$/)))
      .sort((a, b) => a.length - b.length);
    return meant ? flatten(meant, path) : [{ ...issue, path }];
  });
}

function expectation(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_type') return issue.expected;
  if (issue.code === 'invalid_value') return issue.values.join(' or ');
  if (issue.code === 'invalid_union') return [...new Set(issue.errors.flat().map(expectation))].join(' or ');
  return '';
}

/** Everything in which a value differs from a schema, each with its place and a remedy. */
function schemaProblems(
  schema: z.ZodType,
  value: unknown,
  error: z.ZodError,
  locate: (path: Path) => Place,
): Problem[] {
  const issues = flatten(error.issues, []);
  const misspelt = new Set(issues.filter(({ code }) => code === 'unrecognized_keys').map(({ path }) => path.join('.')));
  return issues.flatMap((issue): Problem[] => {
    const { path } = issue;
    const name = path.join('.') || 'the top level';
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({
        ...locate([...path, key]),
        message: `unknown key ${quote(key)}${path.length > 0 ? ` in ${name}` : ''}`,
        remedy: suggest(key, new Set(keysAt(schema, path))),
      }));
    }
    const given = valueAt(value, path);
    const expected = expectation(issue);
    if (given === undefined && expected) {
      // A misspelt key also leaves the right one missing; one message is enough.
      if (misspelt.has(path.slice(0, -1).join('.'))) return [];
      return [{ ...locate(path), message: `${name} is missing`, remedy: `Add it (${expected})` }];
    }
    if (given === null && expected)
      return [{ ...locate(path), message: `${name} is empty`, remedy: `Fill it in (${expected}), or delete the line` }];
    const shown = typeof given === 'object' && given !== null ? 'this' : quote(String(given));
    return [
      expected
        ? { ...locate(path), message: `${name} cannot be ${shown}`, remedy: `Expected ${expected}` }
        : { ...locate(path), message: `${name}: ${issue.message}`, remedy: 'Correct the value' },
    ];
  });
}

/** Returns the value as the schema shapes it, or throws every problem at once. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, locate: (path: Path) => Place = () => ({})): T {
  // Most schemas are used once, so compiling them costs more than it saves.
  const result = schema.safeParse(value, { jitless: true });
  if (result.success) return result.data;
  throw new InputError(schemaProblems(schema, value, result.error, locate));
}
