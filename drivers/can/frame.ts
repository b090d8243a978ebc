import type { CanFrame } from './bus.js';

export const MAX_STANDARD_ID = 0x7ff;
export const MAX_EXTENDED_ID = 0x1fffffff;

const MAX_CLASSIC_BYTES = 8;
const LONG_FD_BYTES: readonly number[] = [12, 16, 20, 24, 32, 48, 64];

export type FrameId = Pick<CanFrame, 'id' | 'extended'>;

/** One number for an id: standard 0x123 and extended 0x123 are different messages. */
export function frameKey({ id, extended }: FrameId): number {
  return extended ? -1 - id : id;
}

/** Whether a frame on the wire can have exactly this many bytes. */
export function isFrameLength(bytes: number, fd: boolean): boolean {
  return bytes <= MAX_CLASSIC_BYTES || (fd && LONG_FD_BYTES.includes(bytes));
}

export function formatId({ id, extended }: FrameId): string {
  return id
    .toString(16)
    .toUpperCase()
    .padStart(extended ? 8 : 3, '0');
}

/** As `cansend` takes it: `123#DEADBEEF`, with eight digits for an extended id and `##` and flags for CAN FD. */
export function formatFrame(frame: Omit<CanFrame, 'bus'>): string {
  return `${formatId(frame)}${frame.fd ? `##${frame.brs ? 1 : 0}` : '#'}${Buffer.from(frame.data).toString('hex').toUpperCase()}`;
}

/** Looks up what belongs to a frame's bus and id. */
export class FrameIndex<T> {
  readonly #buses = new Map<string, Map<number, T>>();

  set(address: FrameId & { readonly bus: string }, item: T): void {
    const ids = this.#buses.get(address.bus) ?? new Map<number, T>();
    this.#buses.set(address.bus, ids.set(frameKey(address), item));
  }

  get(address: FrameId & { readonly bus: string }): T | undefined {
    return this.#buses.get(address.bus)?.get(frameKey(address));
  }
}
