/** The project's own addon, native.c, which npm compiles when it installs the package. */
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Cancel } from '../../daemon/core/clock.js';
import { PACKAGE_ROOT } from '../../daemon/core/files.js';
import { InputError, messageOf } from '../../daemon/core/problem.js';

/** Each function throws an error with the system's `code`. */
interface Addon {
  /** To a Unix socket, without waiting. A path that begins with a zero byte is abstract. */
  sendDatagram(path: Buffer, data: Buffer): void;
  /** Gives the descriptor of a raw CAN socket. `filters` is an array of the kernel's `struct can_filter`. */
  openCan(name: string, filters: Buffer): number;
  /** Reads one message without waiting, and gives its length, or 0 if there is none. */
  receive(fd: number, into: Buffer): number;
  startWatch(fd: number, onReadable: () => void): object;
  /** Call it once for each watch, whether or not it has fired. */
  endWatch(watch: object): void;
  /** Gives the C heap's free pages back to the kernel. */
  trimHeap(): void;
  /** Lets go of the read-only pages of libraries with this in their path. They are read again if they are used. */
  dropLibrary(name: string): void;
}

let addon: Addon | undefined;

export function native(): Addon {
  try {
    addon ??= createRequire(import.meta.url)(join(PACKAGE_ROOT, 'build', 'Release', 'cabind.node')) as Addon;
    return addon;
  } catch (error) {
    const message = `cabind's addon did not load: ${messageOf(error).split('\n')[0]}`;
    throw new InputError({
      message,
      remedy: `Install python3, make and gcc, then run npm run install in ${PACKAGE_ROOT}`,
    });
  }
}

/** Calls back once, when there is something to read or an error. Waiting needs no thread and no timer. */
export function whenReadable(fd: number, action: () => void): Cancel {
  let watch: object | undefined;
  const cancel = (): void => {
    if (watch) native().endWatch(watch);
    watch = undefined;
  };
  watch = native().startWatch(fd, () => {
    cancel();
    action();
  });
  return cancel;
}
