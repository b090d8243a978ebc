import { z } from 'zod';

const zones = z.union([z.string().transform((zone) => [zone]), z.array(z.string()).min(1).max(16)]);

/** What every car function takes. */
export const functionArguments = z.strictObject({
  action: z.enum(['set', 'on', 'off', 'up', 'down', 'max', 'min', 'stop', 'query']).default('set'),
  /** The target; for `up` and `down`, how far to go. */
  value: z.union([z.number(), z.boolean(), z.string()]).optional(),
  unit: z.enum(['percent', 'level', 'fahrenheit']).optional(),
  /** For `up` and `down` with no value: how many steps. */
  steps: z.int().min(1).max(10).optional(),
  /** It answers a remark, such as "I'm cold". */
  remark: z.boolean().optional(),
  zone: zones.optional(),
  except: zones.optional(),
  /** The zone is only "my". From the driver, "my temperature" is the car's. */
  mine: z.boolean().optional(),
  /** The thing was named in the plural. */
  all: z.boolean().optional(),
});

export type FunctionArguments = z.infer<typeof functionArguments>;

export const setArguments = z.strictObject({
  signal: z.string(),
  value: z.union([z.number(), z.boolean(), z.string()]),
});
