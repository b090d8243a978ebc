/** All that the page may have done. It cannot name a file to the daemon, reload it, or report for the head unit. */
import { z } from 'zod';
import { SAMPLE_RATE_HZ } from '../../drivers/formats/wav.js';
import { encodeWav } from '../../drivers/formats/wav-write.js';
import type { Client, MethodName, SimulatorStep } from '../app/client.js';
import { InputError } from '../core/problem.js';
import { validate } from '../core/schema.js';
import { SEATS, type Seat } from '../core/types.js';
import type { Link } from './link.js';
import { draftOf, type Replayer, scenarioOf } from './scenario.js';

/** `body` is parsed JSON, or for `hear` the bytes. */
export type Action = (body: unknown, query: URLSearchParams) => unknown;

const PASSED_ON = [
  'power',
  'profile',
  'memory.list',
  'memory.export',
  'memory.set',
  'memory.delete',
  'memory.consent',
  'memory.erase',
] as const satisfies readonly MethodName[];

const seated = z.strictObject({ seat: z.enum(SEATS).optional() });
const typed = seated.extend({ text: z.string() });

function refuse(message: string, remedy: string): never {
  throw new InputError({ message, remedy });
}

/** Mono 32-bit floating-point samples at 16 kHz, as the page's decoder gives them. */
function recordingOf(bytes: Buffer): Buffer {
  const size = Float32Array.BYTES_PER_ELEMENT;
  const samples = Float32Array.from({ length: Math.floor(bytes.length / size) }, (_, i) => bytes.readFloatLE(size * i));
  if (bytes.length === 0 || bytes.length % size !== 0 || !samples.every(Number.isFinite)) {
    refuse('that is no sound', 'Send 32-bit floating-point samples at 16 kHz');
  }
  return encodeWav(samples, SAMPLE_RATE_HZ);
}

/** Refuses a second run while one is under way. */
function alone(what: string, action: Action): Action {
  let busy = false;
  return async (body, query) => {
    if (busy) refuse(`${what} is under way`, 'Wait for its end');
    busy = true;
    try {
      return await action(body, query);
    } finally {
      busy = false;
    }
  };
}

/** Gives the action of a name, if there is one for the daemon that is attached now. */
export function actionsOf(
  link: Link,
  connect: () => Promise<Client>,
  replayer: Replayer,
): (name: string) => Action | undefined {
  const seatOf = ({ seat }: { seat?: Seat }): Seat | undefined =>
    seat === undefined || link.daemon.simulated
      ? seat
      : refuse('only the simulator can choose a seat', "Leave it out, and it is the driver's");
  const actions = new Map<string, Action>([
    ...PASSED_ON.map((name): [string, Action] => [name, (body) => link.client.call(name, body as never)]),
    ['simulate', (body) => link.simulate(body as SimulatorStep)],
    ['clear', () => link.forget()],
    [
      'say',
      (body) => {
        const said = validate(typed, body);
        return link.client.call('say', { text: said.text, seat: seatOf(said) });
      },
    ],
    [
      'hear',
      // A connection holds one upload, and a second recording may be a "stop" for the first.
      async (body, query) => {
        const seat = seatOf(validate(seated, Object.fromEntries(query)));
        const wav = recordingOf(body as Buffer);
        const client = await connect();
        return client.sayRecording(wav, seat).finally(() => client.close());
      },
    ],
    [
      'scenario',
      alone('a save', () => {
        const { daemon, journal, profile } = link;
        return scenarioOf(draftOf(journal.happenings, daemon, profile), daemon, replayer);
      }),
    ],
  ]);
  return (name) => (name === 'simulate' && !link.daemon.simulated ? undefined : actions.get(name));
}
