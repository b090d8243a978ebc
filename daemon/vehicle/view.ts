import type { Observed, VehicleMap } from '../../drivers/formats/signal-map/types.js';
import type { Value } from '../core/types.js';

/** The car as it reports itself. Nothing here can change it. */
export interface VehicleView extends Observed {
  readonly map: VehicleMap;
  /** Undefined if the signal is unmapped, not yet seen, stale or invalid. */
  read(signal: string): Value | undefined;
  /** Milliseconds since a good frame last carried the signal; undefined if none has. */
  ageMs(signal: string): number | undefined;
  /** Whether the bus has carried a frame from another node lately. */
  isBusAwake(bus: string): boolean;
  /**
   * Called after each frame that changes what `read` gives for a signal. Going stale raises no call.
   * Returns a function that ends the subscription.
   */
  onChange(listener: (signal: string) => void): () => void;
}
