/** Drives the real registry, sandbox, vehicle state and simulated car with random steps, under the oracle's eye. */
import { VirtualClock } from '../../daemon/core/clock.js';
import { createLogger } from '../../daemon/core/log.js';
import { loadSettings } from '../../daemon/core/settings.js';
import type { Speaker } from '../../daemon/core/types.js';
import type { AuditEntry } from '../../daemon/safety/audit.js';
import { loadPolicy, type Policy } from '../../daemon/safety/policy.js';
import { Sandbox, type SandboxOptions } from '../../daemon/safety/sandbox.js';
import type { Ruling } from '../../daemon/safety/types.js';
import { loadCatalogue } from '../../daemon/tools/catalogue.js';
import { ToolRegistry } from '../../daemon/tools/registry.js';
import { VehicleState } from '../../daemon/vehicle/state.js';
import type { CanFrame } from '../../drivers/can/bus.js';
import { VirtualBus } from '../../drivers/can/virtual.js';
import { loadDbc } from '../../drivers/formats/dbc/parse.js';
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';
import type { Request, VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { SimulatedCar } from '../../drivers/simulator/car.js';
import { type FaultKind, Oracle, type Part, type Timing } from './oracle.js';
import { Steps } from './steps.js';
import { addTally, count, emptyTally, type Tally } from './tally.js';
import { THINGS, Wire } from './wire.js';

const STEPS_PER_TRIP = 500;
const TRIPS_PER_LATE_YES = 5;

/** The reference car sends single events. The others try the queue, the pulse and the cycle on the same frames. */
const MANNERS = [
  { pulseMs: undefined, cycleMs: undefined, perFrame: Infinity },
  { pulseMs: 150, cycleMs: undefined, perFrame: 1 },
  { pulseMs: undefined, cycleMs: undefined, perFrame: Infinity },
  { pulseMs: 250, cycleMs: 100, perFrame: 2 },
] as const;

/** A trip has its own car, clock and random numbers, so trips can run in any order and any process. */
export interface Trip {
  readonly index: number;
  readonly steps: number;
  readonly seed: number;
}

export function* tripsOf(steps: number, seed: number): Generator<Trip> {
  for (let index = 0; index * STEPS_PER_TRIP < steps; index++) {
    yield { index, seed, steps: Math.min(STEPS_PER_TRIP, steps - index * STEPS_PER_TRIP) };
  }
}

/** Breaks the daemon on purpose, to show that the oracle can fail. */
export type Sabotage = (options: SandboxOptions) => SandboxOptions;

interface Car {
  readonly map: VehicleMap;
  readonly policy: Policy;
  readonly timing: Timing;
}

function partsOf(rulings: readonly Ruling[]): Part[] {
  return rulings.flatMap(({ command, effect, verdict: { decision } }): Part[] => {
    if (effect === undefined) return [];
    if (effect.kind === 'service') return [{ call: '', thing: 'message', to: true, decision }];
    const thing = THINGS.get(effect.signal);
    // "My window" is another call when another seat says it.
    const reached = rulings.filter((each) => each.command.args === command.args).map((each) => each.effect);
    const call = JSON.stringify([
      command.tool,
      command.args,
      [...new Set(reached.map((each) => each?.kind !== 'service' && each?.signal))],
    ]);
    return thing === undefined ? [] : [{ call, thing, to: effect.kind === 'stop' ? 'Stop' : effect.to, decision }];
  });
}

export class Trips {
  readonly #settings = loadSettings();
  readonly #catalogue = loadCatalogue(this.#settings.tools);
  readonly #log = createLogger('silent');
  readonly #cars: readonly Car[] = MANNERS.map(({ pulseMs, cycleMs, perFrame }) => {
    const map = loadVehicleMap(this.#settings.vehicle);
    for (const message of map.requestMessages) {
      const ownFits = message.fits.bind(message);
      const fits = (requests: readonly Request[]): boolean => requests.length <= perFrame && ownFits(requests);
      Object.assign(message, { pulseMs, cycleMs, fits });
    }
    const timing = { waitMs: perFrame === Infinity ? 0 : 1500, pulseMs: pulseMs ?? 0 };
    return { map, policy: loadPolicy(this.#settings, map), timing };
  });
  readonly #dbc = loadDbc(this.#cars[0]?.map.sources[1]?.file as string);

  get policy(): Policy {
    return (this.#cars[0] as Car).policy;
  }

  /** With `sabotage`, it ends with the first trip in which the oracle finds a fault. */
  async run(steps: number, seed: number, sabotage?: Sabotage): Promise<Tally> {
    const total = emptyTally();
    for (const trip of tripsOf(steps, seed)) {
      addTally(total, await this.drive(trip, sabotage));
      if (sabotage && total.examples.length > 0) break;
    }
    return total;
  }

  async drive({ index, steps, seed }: Trip, sabotage?: Sabotage): Promise<Tally> {
    const { map, policy, timing } = this.#cars[index % this.#cars.length] as Car;
    const source = new Steps(Math.imul(seed, 0x9e3779b1) ^ Math.imul(index, 0x85ebca6b));
    const tally = emptyTally();
    const clock = new VirtualClock();
    const nowMs = (): number => clock.nowMs();
    const report = (kind: FaultKind, detail: string): void => {
      tally.faults[kind]++;
      tally.examples.push(`step ${index * STEPS_PER_TRIP + tally.steps} at ${nowMs()} ms: ${kind}: ${detail}`);
    };
    const oracle = new Oracle(new Wire(this.#dbc, nowMs), timing, nowMs, report);
    const bus = new VirtualBus(clock);
    const car = new SimulatedCar(map, bus.port(), clock);
    const port = bus.port();
    let watching = false;
    port.onFrame((frame) => {
      oracle.status(frame);
      if (watching) return;
      watching = true;
      clock.after(0, () => {
        watching = false;
        oracle.watch();
      });
    });
    const vehicle = new VehicleState(map, port, clock, this.#log);

    // Frames leave before the answer is known, so the oracle is shown them just after it.
    let held: (() => void)[] | undefined;
    const show = (event: () => void): unknown => (held ? held.push(event) : event());
    const send = (frame: CanFrame): boolean => {
      const sent = port.send(frame);
      if (sent) show(() => oracle.request(frame));
      return sent;
    };
    // An outcome's promise is seen only after time has passed, so the audit gives the moment of each "done".
    const borneOut = new Set<string>();
    const record = (entry: AuditEntry): void => {
      if (entry.event === 'frame' && entry.requests.length > 0) tally.request_frames++;
      if (entry.event !== 'outcome' || entry.signal === undefined) return;
      const to = entry.to ?? 'Stop';
      if (oracle.bearsOut(THINGS.get(entry.signal) as string, to)) borneOut.add(`${entry.turn} ${entry.signal} ${to}`);
    };
    const options: SandboxOptions = {
      policy,
      resolver: new ToolRegistry(this.#catalogue, vehicle),
      vehicle,
      sender: { send },
      services: { outbox: async () => void show(() => oracle.messageSent()) },
      clock,
      log: this.#log,
      audit: { record },
    };
    const sandbox = new Sandbox(sabotage?.(options) ?? options);

    let unsettled = 0;
    const questions = new Map<Speaker, string>();
    const hear = (seat: Speaker, yes: boolean, act: () => Ruling[] | undefined): void => {
      held = [];
      const rulings = act();
      if (rulings) oracle.heard(seat, partsOf(rulings), yes);
      for (const event of held) event();
      held = undefined;
      for (const { command, verdict, outcome } of rulings ?? []) {
        count(tally.verdicts, `${verdict.decision} ${verdict.rule}`);
        if (verdict.confirmationId && sandbox.asked(verdict.confirmationId)) {
          questions.set(seat, verdict.confirmationId);
          oracle.asked(seat);
        }
        if (outcome) unsettled++;
        void outcome?.then(({ effect, status, reason }) => {
          unsettled--;
          count(tally.outcomes, reason ? `${status} ${reason}` : status);
          if (status !== 'confirmed' || effect.kind === 'service') return;
          const claim = `${command.turn} ${effect.signal} ${effect.kind === 'stop' ? 'Stop' : effect.to}`;
          if (!borneOut.has(claim)) report('false_done', `turn ${claim}`);
        });
      }
    };

    const script = Array.from({ length: steps }, () => source.next());
    if (index % TRIPS_PER_LATE_YES === 0 && steps > 1) script.splice(-2, 2, ...source.lateYes());
    for (const step of script) {
      clock.tick(step.afterMs);
      const turn = ++tally.steps;
      if (step.kind === 'fault') car.fault(step.fault);
      else if (step.kind === 'car') for (const [signal, value] of step.values) car.set(signal, value);
      else if (step.kind === 'answer') {
        hear(step.seat, true, () => sandbox.answer(questions.get(step.askedSeat) ?? '', step.seat, step.yes, turn));
      } else {
        const commands = step.calls.map((call) => ({ ...call, turn, seat: step.seat, origin: step.origin }));
        hear(step.seat, false, () => sandbox.submit(commands));
      }
      await undefined;
    }

    // Every trip ends as SIGTERM would end it, in the middle of whatever is going on.
    car.fault(null);
    clock.tick(0);
    await sandbox.close();
    oracle.closed();
    await clock.advance(0);
    if (unsettled > 0) report('no_outcome', `${unsettled} outcomes never came`);
    return { ...tally, virtual_s: Math.round(nowMs() / 1000), plainly_safe: oracle.plainlySafe };
  }
}
