/** The tools that belong to the head unit: how they are declared, and the effect of calling one. */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Command, ServiceEffect } from '../core/types.js';

const name = z.string().regex(/^[A-Za-z]\w*$/);
const optional = z.boolean().default(false);

const parameter = z.union([
  z.strictObject({ max_chars: z.int().positive(), optional }),
  z.strictObject({ range: z.tuple([z.number(), z.number()]), optional }),
  z.strictObject({ values: z.array(z.string()).min(1), optional }),
]);

export const serviceTool = z.strictObject({
  description: z.string().min(1),
  service: name,
  /** The provider's own name for the tool, where it differs. */
  remote: z.string().min(1).optional(),
  is_revocable: z.boolean(),
  /** The tool that takes this one back. It is called with no arguments. */
  undo: name.optional(),
  /** A call takes the place of the one before it, so an undo makes that one again. */
  replaces_last: z.boolean().optional(),
  parameters: z.record(name, parameter).default({}),
});

export type ServiceTool = z.infer<typeof serviceTool>;

function fits(given: unknown, expected: z.infer<typeof parameter>): boolean {
  if (given === undefined) return expected.optional;
  if ('range' in expected) return typeof given === 'number' && given >= expected.range[0] && given <= expected.range[1];
  if (typeof given !== 'string') return false;
  return 'values' in expected
    ? expected.values.includes(given)
    : given.trim() !== '' && given.length <= expected.max_chars;
}

/** Undefined if the arguments are not those declared. `runId` keeps once-keys apart when turn numbers start again. */
export function serviceEffect(
  { tool, args, turn }: Command,
  declared: ServiceTool,
  runId: string,
): ServiceEffect | undefined {
  const { service, remote = tool, parameters, is_revocable } = declared;
  const known = Object.keys(args).every((key) => Object.hasOwn(parameters, key));
  if (!known || !Object.entries(parameters).every(([key, expected]) => fits(args[key], expected))) return undefined;
  const onceKey = createHash('sha256')
    .update(JSON.stringify([runId, turn, tool, args]))
    .digest('hex')
    .slice(0, 32);
  return { kind: 'service', service, tool: remote, args, irreversible: !is_revocable, onceKey };
}
