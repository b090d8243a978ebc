export interface CanFrame {
  /** The signal map's name for the bus, not the interface that it is bound to. */
  readonly bus: string;
  readonly id: number;
  readonly extended: boolean;
  readonly fd: boolean;
  /** CAN FD only: the payload goes at the faster data bit rate. */
  readonly brs?: boolean;
  readonly data: Uint8Array;
}

export interface CanReceiver {
  /** Frames from other nodes, never this port's own. Returns a function that ends the subscription. */
  onFrame(listener: (frame: CanFrame) => void): () => void;
}

/** In the daemon, only `safety/` is handed one of these. */
export interface CanSender {
  /** Sends now or never: false means that the frame was dropped, and nothing will retry it. */
  send(frame: CanFrame): boolean;
}

/** One node's connection to all of a car's buses. */
export interface CanPort extends CanReceiver, CanSender {
  close(): void;
}

export type FrameAddress = Pick<CanFrame, 'bus' | 'id' | 'extended'>;

export interface ParkingPort extends CanPort {
  /**
   * Stops hearing and sending, and then costs next to nothing. Frames of the `watched` messages still come, late and
   * in batches, and to `onFrame` alone.
   */
  park(watched: readonly FrameAddress[], onFrame: (frame: CanFrame) => void): void;
  unpark(): void;
}
