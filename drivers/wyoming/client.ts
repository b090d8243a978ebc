/** Asks a Wyoming speech-to-text server. Each request has a connection of its own, as such servers expect. */
import { createConnection, type NetConnectOpts } from 'node:net';
import { z } from 'zod';
import { realClock } from '../../daemon/core/clock.js';
import { InputError, messageOf, quote } from '../../daemon/core/problem.js';
import { SAMPLE_RATE_HZ } from '../formats/wav.js';
import { encodePcm } from '../formats/wav-write.js';
import { encodeEvent, readEvents, type WyomingEvent } from './events.js';

const FORMAT = { rate: SAMPLE_RATE_HZ, width: 2, channels: 1 } as const;
const CHUNK_SAMPLES = 4096;

const transcriptSchema = z.object({ text: z.string(), language: z.string().nullish() });
const infoSchema = z.object({ asr: z.array(z.object({ name: z.string() })).nullish() });

export type Transcript = z.infer<typeof transcriptSchema>;

/** The settings admit only a Unix socket or a loopback address. */
function endpointOf(uri: string): NetConnectOpts {
  if (uri.startsWith('unix://')) return { path: uri.slice('unix://'.length) };
  const { hostname, port } = new URL(uri);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port) };
}

export class WyomingClient {
  constructor(
    private readonly uri: string,
    private readonly limitMs: number,
  ) {}

  /** The names of the server's recognisers. */
  async describe(): Promise<string[]> {
    const { asr } = await this.#ask([{ type: 'describe' }], 'info', infoSchema);
    return asr?.map(({ name }) => name) ?? [];
  }

  /** With no language the server chooses one. */
  transcribe(samples: Float32Array, language?: string, signal?: AbortSignal): Promise<Transcript> {
    const chunks = Array.from({ length: Math.ceil(samples.length / CHUNK_SAMPLES) }, (_, i) => ({
      type: 'audio-chunk',
      data: FORMAT,
      payload: encodePcm(samples.subarray(i * CHUNK_SAMPLES, (i + 1) * CHUNK_SAMPLES)),
    }));
    const opening = [
      { type: 'transcribe', data: { language } },
      { type: 'audio-start', data: FORMAT },
    ];
    return this.#ask([...opening, ...chunks, { type: 'audio-stop' }], 'transcript', transcriptSchema, signal);
  }

  async #ask<T>(events: WyomingEvent[], answer: string, schema: z.ZodType<T>, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    const socket = createConnection(endpointOf(this.uri));
    const abort = (): void => void socket.destroy();
    signal?.addEventListener('abort', abort);
    const cancel = realClock.after(this.limitMs, () => socket.destroy(new Error(`no answer in ${this.limitMs} ms`)));
    try {
      socket.write(Buffer.concat(events.map(encodeEvent)));
      for await (const { type, data } of readEvents(socket)) {
        // Its text may hold what was said.
        if (type === 'error') throw new Error(`it reported the error ${quote(String(data?.code ?? 'unknown'))}`);
        if (type !== answer) continue;
        const result = schema.safeParse(data);
        if (!result.success) throw new Error(`its ${answer} lacks a field`);
        return result.data;
      }
      throw new Error(`it hung up before its ${answer}`);
    } catch (error) {
      signal?.throwIfAborted();
      throw new InputError({
        message: `the Wyoming recogniser at ${this.uri} failed: ${messageOf(error)}`,
        remedy: "Start it and see its log, or remove recogniser.wyoming to use cabind's own",
      });
    } finally {
      cancel();
      signal?.removeEventListener('abort', abort);
      socket.destroy();
    }
  }
}
