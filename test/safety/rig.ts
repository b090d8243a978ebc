/** A sandbox on a car that does only what a test tells it to. Its frames hold their requests as text. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { VirtualClock } from '../../daemon/core/clock.js';
import { SHIPPED_CONFIG_DIR } from '../../daemon/core/settings.js';
import type { Command, Effect, Outcome, Speaker, Value } from '../../daemon/core/types.js';
import type { AuditEntry } from '../../daemon/safety/audit.js';
import { loadPolicy } from '../../daemon/safety/policy.js';
import { Sandbox, type SandboxOptions } from '../../daemon/safety/sandbox.js';
import type { Ruling } from '../../daemon/safety/types.js';
import type { VehicleView } from '../../daemon/vehicle/view.js';
import type { CanFrame } from '../../drivers/can/bus.js';
import type {
  Domain,
  Request,
  RequestMessage,
  SignalSpec,
  VehicleMap,
} from '../../drivers/formats/signal-map/types.js';

export const S = {
  speed: 'Vehicle.Speed',
  gear: 'Vehicle.Powertrain.Transmission.SelectedGear',
  power: 'Vehicle.LowVoltageSystemState',
  rain: 'Vehicle.Body.Raindetection.Intensity',
  daylight: 'Vehicle.Exterior.LightIntensity',
  childLock: 'Vehicle.Cabin.IsWindowChildLockEngaged',
  window: 'Vehicle.Cabin.Door.Row1.DriverSide.Window.Position',
  sunroof: 'Vehicle.Cabin.Sunroof.Position',
  shade: 'Vehicle.Cabin.Sunroof.Shade.Position',
  trunk: 'Vehicle.Body.Trunk.Rear.IsOpen',
  low: 'Vehicle.Body.Lights.Beam.Low.IsOn',
  high: 'Vehicle.Body.Lights.Beam.High.IsOn',
  dome: 'Vehicle.Cabin.Light.IsDomeOn',
  temperature: 'Vehicle.Cabin.HVAC.Station.Row1.Driver.Temperature',
  color: 'Vehicle.Cabin.Light.AmbientLight.Row1.DriverSide.Color',
  wipers: 'Vehicle.Body.Windshield.Front.Wiping.Mode',
  horn: 'Vehicle.Body.Horn.IsActive',
} as const;
type Key = keyof typeof S;

const flag: Domain = { type: 'boolean' };
const percent: Domain = { type: 'number', min: 0, max: 100, step: undefined };
const CAR: Record<Key, [Domain, Value, 'sensor' | 'switch' | 'motor']> = {
  speed: [{ type: 'number', min: -100, max: 300, step: undefined }, 0, 'sensor'],
  gear: [{ type: 'enum', values: [126, 127, 0, -1] }, 126, 'sensor'],
  power: [{ type: 'enum', values: ['OFF', 'ACC', 'ON'] }, 'ON', 'sensor'],
  rain: [percent, 0, 'sensor'],
  daylight: [percent, 100, 'sensor'],
  childLock: [flag, false, 'switch'],
  window: [percent, 0, 'motor'],
  sunroof: [percent, 0, 'motor'],
  shade: [percent, 0, 'motor'],
  trunk: [flag, false, 'switch'],
  low: [flag, false, 'switch'],
  high: [flag, false, 'switch'],
  dome: [flag, false, 'switch'],
  temperature: [{ type: 'number', min: 16.25, max: 32.25, step: 0.5 }, 22.25, 'switch'],
  color: [{ type: 'color' }, '#FFFFFF', 'switch'],
  wipers: [{ type: 'enum', values: ['OFF', 'SLOW'] }, 'OFF', 'switch'],
  horn: [flag, false, 'switch'],
};

const keyOf = (signal: string) => Object.keys(S).find((key) => S[key as Key] === signal);
const textOf = (requests: readonly Request[]) =>
  requests.map((request) => `${keyOf(request.signal)}=${'to' in request ? request.to : 'stop'}`).join(' ') || 'idle';

export interface CarOptions {
  message?: Partial<RequestMessage>;
  /** How many requests one frame holds. */
  capacity?: number;
  specs?: Partial<Record<Key, Partial<SignalSpec> | null>>;
  driverSide?: 'left' | 'right';
  /** A signal that has not been reported when the sandbox starts. */
  unseen?: Key;
}

export function fakeMap({
  message: overrides,
  capacity = 99,
  specs = {},
  driverSide = 'left',
}: CarOptions = {}): VehicleMap {
  const message: RequestMessage = {
    name: 'Request',
    bus: 'body',
    id: 0x12,
    extended: false,
    cycleMs: undefined,
    pulseMs: undefined,
    fits: (requests) => requests.length <= capacity,
    compose: (requests, sequence) => {
      return {
        bus: 'body',
        id: 0x12,
        extended: false,
        fd: false,
        data: Buffer.from(`${sequence}|${textOf(requests)}`),
      };
    },
    findViolation: (frame, permitted) =>
      String(frame.data).endsWith(`|${textOf(permitted)}`) ? undefined : 'a stray request',
    ...overrides,
  };
  const signals = (Object.keys(CAR) as Key[])
    .filter((key) => specs[key] !== null)
    .map((key): [string, SignalSpec] => {
      const [domain, , kind] = CAR[key];
      const request = kind === 'sensor' ? undefined : message;
      const spec = {
        name: S[key],
        domain,
        unit: undefined,
        tolerance: 0,
        readable: true,
        request,
        moves: kind === 'motor',
      };
      return [spec.name, { ...spec, ...specs[key] }];
    });
  const sources = [
    { file: 'map.yaml', sha256: 'a'.repeat(64) },
    { file: 'car.dbc', sha256: 'b'.repeat(64) },
  ];
  return {
    name: 'fake',
    driverSide,
    sources,
    signals: new Map(signals),
    requestMessages: [message],
    feedbackTimeoutMs: 1000,
    warnings: [],
  };
}

const scratch = mkdtempSync(join(tmpdir(), 'cabind-safety-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const tempDir = () => mkdtempSync(join(scratch, 'case-'));

export function tempFile(name: string, content: string | Uint8Array): string {
  const file = join(tempDir(), name);
  writeFileSync(file, content);
  return file;
}

export const LOCKED = join(SHIPPED_CONFIG_DIR, 'policy', 'locked.yaml');
export const RULES = join(SHIPPED_CONFIG_DIR, 'policy', 'rules.yaml');

export const TIMING = `timing: {confirmation_ms: 15000, permit_ms: 1500, frame_gap_ms: 20, watch_ms: 50, settle_ms: 400,
  unseen_travel_ms: 5000, sleeping_bus_poll_ms: 250, service_ms: 10000}`;

export interface PolicyTexts {
  /** In place of the shipped locked file, and without the shipped rules. */
  locked?: string;
  /** Added to the rules. */
  rules?: string;
}

export function policyOf({ locked, rules }: PolicyTexts = {}, map = fakeMap()) {
  const added = rules === undefined ? [] : [tempFile('more.yaml', `version: 1\n${rules}`)];
  if (locked === undefined) return loadPolicy({ policy: { locked: LOCKED, rules: [RULES, ...added] } }, map);
  return loadPolicy(
    { policy: { locked: tempFile('locked.yaml', `version: 1\n${locked}\n${TIMING}`), rules: added } },
    map,
  );
}

const loaded = new Map<string, ReturnType<typeof policyOf>>();

/** Loading is most of a test's time. Under mutation each mutant loads its own, since it may be in the loader. */
function sharedPolicyOf({ locked, rules, specs }: CarOptions & PolicyTexts, map: VehicleMap) {
  const key = JSON.stringify([globalThis.__stryker__?.activeMutant, locked, rules, specs], (_, value) => value ?? null);
  if (!loaded.has(key)) loaded.set(key, policyOf({ locked, rules }, map));
  return loaded.get(key);
}

export function fakeLog() {
  const lines: Record<string, unknown>[] = [];
  return { lines, log: pino({ base: undefined }, { write: (line) => lines.push(JSON.parse(line)) }) };
}

/** Counts its timers, so that a test can see that none is left, and can jump as a suspend does. */
class CountingClock extends VirtualClock {
  readonly pending = new Set<unknown>();
  fired = 0;
  skippedMs = 0;
  override nowMs() {
    return super.nowMs() + this.skippedMs;
  }
  override after(delayMs: number, action: () => void) {
    const cancel = super.after(delayMs, () => {
      this.pending.delete(cancel);
      if (++this.fired > 20_000) throw new Error('a timer spins');
      action();
    });
    this.pending.add(cancel);
    return () => {
      this.pending.delete(cancel);
      cancel();
    };
  }
}

export function fakeCar(options: CarOptions = {}) {
  const map = fakeMap(options);
  const clock = new CountingClock();
  const values = new Map<string, Value | undefined>(
    Object.entries(CAR).map(([key, [, value]]) => [S[key as Key], value]),
  );
  if (options.unseen) values.delete(S[options.unseen]);
  const silentSinceMs = new Map<string, number>();
  const listeners = new Set<(signal: string) => void>();
  const bus = { awake: true, off: false };
  const ageMs = (signal: string) => clock.nowMs() - (silentSinceMs.get(signal) ?? clock.nowMs());
  const vehicle: VehicleView = {
    map,
    read: (signal) => (map.signals.get(signal)?.readable && ageMs(signal) < 1000 ? values.get(signal) : undefined),
    ageMs,
    payload: () => new Uint8Array(8),
    isBusAwake: (name) => name === 'body' && bus.awake,
    onChange: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const sent: { atMs: number; sequence: number; text: string }[] = [];
  const sender = {
    send(frame: CanFrame) {
      const [sequence, text = ''] = String(frame.data).split('|');
      if (!bus.off) sent.push({ atMs: clock.nowMs(), sequence: Number(sequence), text });
      return !bus.off;
    },
  };
  return {
    map,
    clock,
    vehicle,
    sender,
    bus,
    sent,
    listeners,
    /** Each frame so far, as `time requests`. */
    frames: () => sent.map(({ atMs, text }) => `${atMs} ${text}`),
    report(changes: Partial<Record<Key, Value | undefined>>) {
      for (const [key, value] of Object.entries(changes)) {
        values.set(S[key as Key], value);
        silentSinceMs.delete(S[key as Key]);
        for (const listener of listeners) listener(S[key as Key]);
      }
    },
    silence: (key: Key) => silentSinceMs.set(S[key], clock.nowMs()),
  };
}

export const write = (key: Key, to: Value): Effect => ({ kind: 'signal', signal: S[key], from: undefined, to });
export const halt = (key: Key): Effect => ({ kind: 'stop', signal: S[key] });
export const message = (onceKey = 'k', more = {}): Effect => {
  return { kind: 'service', service: 'outbox', args: { text: 'running late' }, irreversible: true, onceKey, ...more };
};

export const verdictOf = ({ verdict }: Ruling) => `${verdict.decision} ${verdict.rule}`;

/** The outcome if it has come. */
export async function peek(ruling: Ruling | undefined): Promise<Outcome | undefined> {
  for (let turns = 0; turns < 12; turns++) await undefined;
  return Promise.race([ruling?.outcome, undefined]);
}

export async function endOf(ruling: Ruling | undefined): Promise<string> {
  const outcome = await peek(ruling);
  return outcome ? [outcome.status, outcome.reason, outcome.rule].filter(Boolean).join(' ') : 'pending';
}

export function rig(options: CarOptions & PolicyTexts & { sandbox?: Partial<SandboxOptions> } = {}) {
  const car = fakeCar(options);
  const { log, lines } = fakeLog();
  const audit: AuditEntry[] = [];
  const delivered: unknown[] = [];
  const sandbox = new Sandbox({
    policy: sharedPolicyOf(options, car.map),
    resolver: { resolve: ({ args }) => ({ effects: args.effects as Effect[] }) },
    vehicle: car.vehicle,
    sender: car.sender,
    services: { outbox: async ({ args }) => void delivered.push(args) },
    clock: car.clock,
    log,
    audit: { record: (entry) => audit.push(entry) },
    ...options.sandbox,
  });
  let turn = 0;
  /** Each call differs from the others unless `more` makes it the same. */
  const submit = (effects: Effect[], seat: Speaker = 'front_left', more: Partial<Command> = {}) =>
    sandbox.submit([{ turn: ++turn, seat, origin: 'addressed', tool: `tool${turn}`, args: { effects }, ...more }]);
  return {
    ...car,
    sandbox,
    lines,
    audit,
    delivered,
    submit,
    ask: (effect: Effect, seat?: Speaker, more?: Partial<Command>) => submit([effect], seat, more)[0] as Ruling,
    tick: (durationMs: number) => car.clock.tick(durationMs),
    /** Puts a ruling's question and answers it. */
    answer(ruling: Ruling, yes = true) {
      const id = ruling.verdict.confirmationId as string;
      sandbox.asked(id);
      return sandbox.answer(id, ruling.command.seat, yes, ++turn) as Ruling[];
    },
  };
}
