/** What a run of `bench power` keeps of itself: all that is needed to lay a meter's log over it later. */
import { z } from 'zod';
import { hardwareSchema } from '../board/hardware.js';

export const STOPPED = 'stopped';
export const PARKED = 'parked';
export const SUSPENDED = 'suspended';
/** One command after another, with the models loaded. */
export const ACTIVE = 'active';
/** One command from standby, which loads them. */
export const COLD_COMMAND = 'cold_command';
/** The way of listening that is as configured. */
export const STANDBY = 'wake_free';
/** The same while nobody talks, against which a command's energy is counted. */
export const QUIET = 'wake_free_quiet';

const use = { cpu_s: z.number(), core_percent: z.number(), wakeups_per_s: z.number() };

const usage = z.object({
  ...use,
  /** In the busiest half second. */
  peak_core_percent: z.number(),
  pss_mb: z.number().optional(),
  pss_alone_mb: z.number().optional(),
  stages: z.array(z.object({ stage: z.string(), ...use, pss_mb: z.number().optional() })),
  threads: z.array(z.object({ stage: z.string(), pid: z.number(), tid: z.number(), ...use })),
});

const proof = z.object({
  /** During the span. */
  heard_seconds: z.number(),
  verifications: z.number(),
  /** Commands in the span, or straight after one that has none. */
  said: z.number(),
  obeyed: z.number(),
});

/** Times count from 1970, by the board's clock. */
const marker = z.object({
  state: z.string(),
  from_s: z.number(),
  to_s: z.number(),
  /** It was told to park. One that parks by itself also watches the bus. */
  held_parked: z.boolean().optional(),
  usage: usage.optional(),
  proof: proof.optional(),
});

export const recordSchema = z.object({
  hardware: hardwareSchema,
  /** How the daemon was fed. */
  setting: z.object({ bus: z.string(), sound_card: z.boolean(), sound: z.string() }),
  markers: z.array(marker).min(1),
  /** The busy cores of the whole machine, from each time until the next. */
  load: z.array(z.tuple([z.number(), z.number()])),
});

export type Usage = z.infer<typeof usage>;
export type Proof = z.infer<typeof proof>;
export type Marker = z.infer<typeof marker>;
export type RunRecord = z.infer<typeof recordSchema>;
