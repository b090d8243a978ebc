/** What a camera process reports, through the control socket or as a scenario step. */
import { z } from 'zod';
import type { CameraEvent } from '../listen/wake/types.js';

export const cameraReport = z
  .strictObject({ lips: z.boolean().optional(), gesture: z.literal(true).optional() })
  .refine(({ lips, gesture }) => (lips === undefined) !== (gesture === undefined), 'give either lips or gesture');

export function cameraEventOf({ lips }: z.infer<typeof cameraReport>): CameraEvent {
  return lips === undefined ? { kind: 'gesture' } : { kind: 'lips', moving: lips };
}
