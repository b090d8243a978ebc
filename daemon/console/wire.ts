/** What passes between the console's process and its page. Unlike the control API, it may change with any release. */
import type {
  Description,
  Events,
  Inspection,
  Lang,
  MemoryStatus,
  PowerStatus,
  TurnTraced,
  Value,
} from '../app/api.js';

export type Control = { readonly signal: string } & (
  | { readonly up_to: number }
  | { readonly on: Value; readonly off: Value }
  | { readonly choices: Readonly<Record<string, Value>> }
);

export interface Wording {
  readonly examples: readonly string[];
  readonly words: Readonly<Record<string, string>>;
}

export interface Layout {
  /** The signal of each part of the drawing, such as `sunroof` or `front_left.window`. */
  readonly parts: Readonly<Record<string, string>>;
  readonly gauges: Readonly<Record<string, string>>;
  /** Null on a real bus. */
  readonly controls: Readonly<Record<string, Control>> | null;
}

export interface Setup extends Layout {
  readonly daemon: Description;
  readonly languages: Readonly<Record<Lang, Wording>>;
  readonly hasLoudspeaker: boolean;
  /** How much of the conversation is kept. */
  readonly mostSaid: number;
}

export interface Live extends Inspection, PowerStatus {
  readonly memory: MemoryStatus;
  readonly voiceFault: string | null;
}

/** One thing that was said. */
export type Said = { readonly id: number } & (
  | { readonly turn: TurnTraced }
  | { readonly prompt: string; readonly lang: Lang | undefined }
);

/** A page is first sent `setup`, `history` and `live`. `live` is null while the daemon is away. */
export type News =
  | { readonly setup: Setup }
  | { readonly live: Live | null }
  | { readonly history: readonly Said[]; readonly erased?: boolean }
  | { readonly said: Said }
  | { readonly sound: Events['sound'] };

export interface SavedScenario {
  readonly text: string;
  readonly steps: number;
  /** The expectations that a fresh replay did not meet. */
  readonly leftOut: number;
  readonly command: string;
}
