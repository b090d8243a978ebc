/**
 * Runs a few commands before the first real one, which would otherwise pay for compiling all the code on its way.
 * The stages here are copies with their own clock, and have no bus, service or file to write to.
 */
import { VirtualClock } from '../core/clock.js';
import { createLogger } from '../core/log.js';
import { Trace } from '../core/trace.js';
import type { Recogniser } from '../listen/types.js';
import { Sandbox } from '../safety/sandbox.js';
import { ToolRegistry } from '../tools/registry.js';
import { Seats } from '../turn/seats.js';
import { Turns } from '../turn/turns.js';
import { Voicing } from '../turn/voicing.js';
import { NO_CLASSIFIER } from '../understand/classifier.js';
import { Router } from '../understand/router.js';
import type { VehicleView } from '../vehicle/view.js';
import type { Configuration } from './configuration.js';
import { worldOf } from './conversation.js';

const EXAMPLES = 16;
const CHAINED = 4;
/** Longer than any outcome's time-out. */
const LONGEST_TURN_MS = 60_000;

let rehearsal: Promise<number> | undefined;

/** Runs once, since compiled code lasts as long as the process. Gives the number of request frames that would have left. */
export function rehearse(configuration: Configuration, vehicle: VehicleView, recogniser: Recogniser): Promise<number> {
  rehearsal ??= play(configuration, vehicle, recogniser);
  return rehearsal;
}

async function play(configuration: Configuration, vehicle: VehicleView, recogniser: Recogniser): Promise<number> {
  const { grammar, interpreter, catalogue, policy, phrasebooks } = configuration;
  const clock = new VirtualClock();
  const tools = new ToolRegistry(catalogue, vehicle);
  let frames = 0;
  const guard = new Sandbox({
    policy,
    resolver: tools,
    vehicle,
    sender: { send: () => true },
    services: {},
    clock,
    log: createLogger('silent'),
    audit: { record: () => {} },
    onFrame: () => frames++,
  });
  const world = worldOf(configuration, vehicle);
  const turns = new Turns({
    grammar,
    router: new Router(interpreter, NO_CLASSIFIER, clock),
    recogniser,
    tools,
    guard,
    seats: new Seats({ world, clock, epochMs: 0, restored: new Map(), onTransition: () => {} }),
    phrasebooks,
    voicing: new Voicing({ ...configuration, choices: { current: {}, change: () => {} }, vehicle, clock }),
    clock,
    trace: new Trace(),
    onEnd: () => {},
  });

  const examples = grammar.commandExamples;
  const stride = Math.ceil(examples.length / EXAMPLES);
  let pending = 0;
  // Each example alone, and then with its neighbours: several commands take another way through.
  const sentences = examples.flatMap((example, i) =>
    i % stride === 0 ? [example, examples.slice(i, i + CHAINED).join(', ')] : [],
  );
  const ends = sentences.map((text) => {
    pending++;
    return turns.begin({ text, seat: tools.zones.driverSeat }).ended.finally(() => pending--);
  });
  await Promise.all([...ends, clock.advance(LONGEST_TURN_MS, () => pending === 0).then(() => guard.close())]);
  return frames;
}
