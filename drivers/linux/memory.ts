import { setFlagsFromString } from 'node:v8';
import { native } from './native.js';

/**
 * Gives the kernel back all the memory that this process no longer uses, which blocks the thread for a moment.
 * Until `resumeCollecting`, V8 collects only when it must.
 */
export async function releaseMemory(): Promise<void> {
  // Its memory reducer would repeat this work once it found the process idle, at the cost of minutes of being parked.
  setFlagsFromString('--no-incremental-marking');
  if (process.features.inspector) {
    // Of the ways to ask V8 for a collection, only this one also shrinks its spaces. It opens no port.
    const { Session } = await import('node:inspector/promises');
    const session = new Session();
    session.connect();
    await session.post('HeapProfiler.collectGarbage');
    session.disconnect();
  }
  native().trimHeap();
  // It stays mapped after the thread that used it has ended, with 23 MB of its code resident.
  native().dropLibrary('libonnxruntime');
}

/** A collection in one piece would block the main thread for too long while it is awake. */
export function resumeCollecting(): void {
  setFlagsFromString('--incremental-marking');
}
