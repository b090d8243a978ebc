/**
 * The control API as types; docs/control-api.md describes it. The daemon's methods are checked against these. They
 * import nothing that needs a library's declarations, since they ship as the package's own.
 */
import type {
  Args,
  Decision,
  Hypothesis,
  Lang,
  Layer,
  OutcomeReason,
  PowerState,
  Seat,
  Span,
  Speaker,
  Value,
} from '../core/types.js';
import type { PlanTree } from '../plan/tree.js';

export type { Decision, Lang, Layer, PlanTree, PowerState, Seat, Span, Speaker, Value };

/** Fields may be added within a version. */
type Open<T> = T & { readonly [field: string]: unknown };
type Empty = Record<string, never>;

export type Awaiting = 'confirmation' | 'slot' | 'choice';
export type Fault = 'ecu_silent' | 'bus_off' | 'bad_crc';

export interface ActionResult {
  readonly tool: string;
  readonly args: Args;
  readonly decision: Decision;
  readonly rule: string;
  readonly layer: Layer;
  readonly outcome: 'confirmed' | 'unconfirmed' | 'failed' | null;
  readonly reason?: OutcomeReason;
  readonly signals: Readonly<Record<string, Value | null>>;
}

export interface TurnResult {
  readonly changed: Readonly<Record<string, Value>>;
  readonly frames: readonly string[];
  readonly reply: string;
  readonly awaiting: Awaiting | null;
  readonly actions: readonly ActionResult[];
  readonly lookups: readonly ActionResult[];
  readonly heard: string;
  readonly lang: Lang;
  readonly route: string;
  /** Present if the planner was asked. */
  readonly plan?: PlanTree;
  readonly ms: Readonly<Record<string, number>>;
}

export interface PowerStatus {
  readonly power: PowerState;
  readonly power_held: PowerState | null;
}

export interface MemoryStatus {
  readonly profile: string;
  readonly guest: boolean;
  readonly consent: boolean;
  readonly encrypted: boolean;
  readonly fault: string | null;
}

export interface MemoryEntry {
  readonly key: string;
  readonly value: unknown;
  readonly updated: string;
  readonly days_left: number | null;
}

export type Status = Open<
  PowerStatus & {
    readonly ready: true;
    readonly api: number;
    readonly pid: number;
    readonly vehicle: string;
    readonly bus: 'sim' | readonly string[];
    readonly memory: MemoryStatus;
    readonly voice: {
      readonly speaking: boolean;
      readonly fault?: string;
      readonly output: { readonly device: string };
    };
  }
>;

export interface SignalDescription {
  readonly domain:
    | { readonly type: 'boolean' | 'color' }
    | { readonly type: 'number'; readonly min: number; readonly max: number }
    | { readonly type: 'enum'; readonly values: readonly Value[] };
  readonly unit: string | null;
  /** What the simulator holds at the start of a trip. */
  readonly start: Value;
}

export interface FlowDescription {
  readonly description: string;
  readonly start: string;
  /** As in the flow's table. */
  readonly states: Readonly<Record<string, Open<{ readonly next: Readonly<Record<string, string | undefined>> }>>>;
}

export interface Description {
  readonly vehicle: string;
  readonly simulated: boolean;
  readonly driver_seat: Seat;
  readonly signals: Readonly<Record<string, SignalDescription>>;
  readonly flows: Readonly<Record<string, FlowDescription>>;
  /** The file that the daemon was given with `--config`. */
  readonly config: string | null;
  readonly planner: boolean;
  readonly limits: {
    readonly utterance_chars: number;
    readonly audio_seconds: number;
    readonly requests_per_second: number;
  };
}

export interface CarState {
  /** What was last reported, which may no longer hold. */
  readonly values: Readonly<Record<string, Value>>;
  /** The signals that the rules take as unknown now, each with the reason. */
  readonly unknown: Readonly<Record<string, string>>;
  readonly fault: Fault | null;
}

export interface SeatDialogue {
  readonly seat: Speaker;
  readonly awaiting: Awaiting | null;
  /** The last is being talked about. A path has the flow's own state, then that of each flow nested in it. */
  readonly tasks: readonly {
    readonly phase: string;
    readonly path: readonly { readonly flow: string; readonly state: string }[];
  }[];
}

export interface Inspection {
  readonly car: CarState;
  /** The seat that spoke last is first. */
  readonly dialogue: readonly SeatDialogue[];
}

export interface SimulatorStep {
  readonly car?: Readonly<Record<string, Value | null>>;
  readonly fault?: Fault | null;
  readonly reset?: true;
}

export interface TurnTraced {
  readonly seat: Speaker;
  readonly result: TurnResult;
  /** The car as the turn began. */
  readonly before: CarState;
  /** Empty for typed text. */
  readonly hypotheses: readonly Hypothesis[];
  readonly spans: readonly Span[];
  /** Who worded the reply, and how much each policy counted. Absent if there was no reply. */
  readonly fusion?: Open<{
    readonly persona: string;
    readonly style: string;
    readonly context: string;
    readonly weights: Readonly<Record<string, number>>;
  }>;
}

type Said = { readonly text: string } | { readonly audio: string } | { readonly uploaded: true };
type Profile = { readonly profile?: string };

export interface Methods {
  version(params?: Empty): { api: number; methods: readonly string[]; events: readonly string[] };
  status(params?: Empty): Status;
  describe(params?: Empty): Description;
  inspect(params?: Empty): Inspection;
  say(params: Said & { readonly seat?: Seat }): TurnResult;
  upload(params: { readonly at: number; readonly data: string }): { bytes: number };
  simulate(params: SimulatorStep): true;
  report(params: { readonly values: Readonly<Record<string, Value>> }): true;
  wake(params?: { readonly seat?: Seat; readonly ago_ms?: number }): boolean;
  suspend(params: { readonly reason: 'mute' | 'call'; readonly active: boolean }): true;
  camera(params: { readonly lips?: boolean; readonly gesture?: true; readonly seat?: Seat }): true;
  power(params: { readonly state: PowerState | 'auto' }): PowerStatus;
  reload(params?: Empty): true;
  profile(params: { readonly name: string }): MemoryStatus;
  prompts(params?: Empty): { decisions: readonly Open<{ readonly rule: string }>[] };
  subscribe(params?: { readonly events?: readonly EventName[] }): true;
  'memory.list'(params?: Profile): { entries: readonly (MemoryEntry & { readonly profile: string })[] };
  'memory.export'(params?: Profile & { readonly passphrase?: string }): Open<{ readonly version: number }>;
  'memory.set'(params: Profile & { readonly key: string; readonly value: unknown; readonly consent?: boolean }): {
    profile: string;
    key: string;
    value: unknown;
  };
  'memory.delete'(params: Profile & { readonly key: string }): { profile: string; deleted: string };
  'memory.consent'(params: Profile & { readonly given: boolean }): { profile: string; consent: boolean };
  'memory.erase'(params: Profile & { readonly yes: true }): { erased: true; profile: string | null };
  'memory.import'(params: { readonly data: unknown; readonly passphrase?: string }): {
    merged: number;
    skipped: number;
  };
}

export interface Events {
  set: { readonly signal: string; readonly value: Value };
  listening: { readonly event: string; readonly seat?: Speaker };
  turn: TurnResult;
  voice: Open<{ readonly event: string }>;
  power: { readonly state: PowerState; readonly from: PowerState; readonly held: boolean; readonly reason: string };
  reload: { readonly ok: boolean; readonly problems?: readonly string[] };
  prompt: Open<{ readonly rule: string; readonly text?: string; readonly lang?: Lang }>;
  export: Open<{ readonly version: number }>;
  erased: Empty;
  profile: { readonly profile: string };
  trace: TurnTraced;
  /** Mono 16-bit little-endian samples in base64, or the order to drop those not yet played. */
  sound: { readonly pcm: string; readonly rate_hz: number } | { readonly flush: true };
}

export type MethodName = keyof Methods;
export type EventName = keyof Events;
export type ParamsOf<M extends MethodName> = Parameters<Methods[M]>;
export type ResultOf<M extends MethodName> = ReturnType<Methods[M]>;
