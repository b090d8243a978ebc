import { native } from './native.js';

/** Gives the kernel back all the memory that this process no longer uses. It blocks the thread for a moment. */
export async function releaseMemory(): Promise<void> {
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
