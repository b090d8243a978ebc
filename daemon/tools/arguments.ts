import { z } from 'zod';

const zones = z.union([z.string().transform((zone) => [zone]), z.array(z.string()).min(1).max(16)]);

/** What every car function takes. */
export const functionArguments = z.strictObject({
  action: z.enum(['set', 'on', 'off', 'up', 'down', 'max', 'min', 'stop', 'query']).default('set'),
  /** The target; for `up` and `down`, how far to go. */
  value: z.union([z.number(), z.boolean(), z.string()]).optional(),
  unit: z.enum(['percent', 'level', 'fahrenheit']).optional(),
  zone: zones.optional(),
  except: zones.optional(),
  /** The thing was named in the plural. */
  all: z.boolean().optional(),
});

export type FunctionArguments = z.infer<typeof functionArguments>;

export const setArguments = z.strictObject({
  signal: z.string(),
  value: z.union([z.number(), z.boolean(), z.string()]),
});
