/** A recording that one connection sends in pieces, since a line is short. It is held in memory only. */
import { z } from 'zod';
import { InputError } from '../core/problem.js';
import { validate } from '../core/schema.js';

/** The longest recording, 30 s, is 960,000 bytes at 16 kHz. */
const MAX_UPLOAD_BYTES = 1 << 20;

const params = z.strictObject({ at: z.int().min(0), data: z.base64().min(1) });

export class Upload {
  #pieces: Buffer[] = [];
  #bytes = 0;

  /** A piece at 0 begins afresh. Any other must join on, so that one which was refused cannot leave a gap. */
  add(given: unknown): { bytes: number } {
    const { at, data } = validate(params, given);
    if (at === 0) this.#drop();
    if (at !== this.#bytes) {
      throw new InputError({ message: `the upload has ${this.#bytes} bytes, not ${at}`, remedy: 'Begin again at 0' });
    }
    const piece = Buffer.from(data, 'base64');
    if (at + piece.length > MAX_UPLOAD_BYTES) {
      this.#drop();
      const message = `the upload is larger than the limit of ${MAX_UPLOAD_BYTES} bytes`;
      throw new InputError({ message, remedy: 'Send 16-bit mono sound at 16 kHz' });
    }
    this.#pieces.push(piece);
    this.#bytes += piece.length;
    return { bytes: this.#bytes };
  }

  take(): Buffer {
    if (this.#bytes === 0) {
      throw new InputError({ message: 'nothing has been uploaded', remedy: 'Call upload on this connection first' });
    }
    const whole = Buffer.concat(this.#pieces);
    this.#drop();
    return whole;
  }

  #drop(): void {
    this.#pieces = [];
    this.#bytes = 0;
  }
}
