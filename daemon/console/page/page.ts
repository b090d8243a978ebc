/** What every panel is handed. */
import type { Seat, Speaker, Value } from '../../app/api.js';
import type { Live, Setup } from '../wire.js';

export const SEATS: readonly Seat[] = ['front_left', 'front_right', 'rear_left', 'rear_right'];

export interface Panel {
  readonly element: HTMLElement;
  show(live: Live): void;
}

/** What the user has chosen. It outlives a change of language, for which the panels are built anew. */
export interface Choices {
  lang: string;
  tab: 'live' | 'memory';
  seat: Seat | undefined;
  hears: boolean;
}

export class Page {
  constructor(
    readonly setup: Setup,
    readonly choices: Choices,
    /** Shows why something was not done, or with `undefined` takes that away. */
    readonly complain: (reason: string | undefined) => void,
  ) {}

  /** Undefined on a real bus, where it is always the driver who speaks. */
  get seat(): Seat | undefined {
    return this.setup.controls ? (this.choices.seat ?? this.setup.daemon.driver_seat) : undefined;
  }

  readonly word = (key: string, facts: Readonly<Record<string, string | number>> = {}): string =>
    (this.#words[key] ?? key).replace(/\{(\w+)\}/g, (whole, name) => String(facts[name] ?? whole));

  /** The word for one of the daemon's names, or the name itself if it is newer than the words. */
  readonly term = (kind: string, name: string): string => this.#words[`${kind}_${name}`] ?? name;

  seatName(seat: Speaker): string {
    const name = this.term('seat', seat);
    return seat === this.setup.daemon.driver_seat ? this.word('driver', { seat: name }) : name;
  }

  shown(signal: string, value: Value | undefined): string {
    if (value === undefined) return this.word('unknown');
    if (typeof value === 'boolean') return this.word(value ? 'on' : 'off');
    if (typeof value === 'string') return value;
    const unit = this.setup.daemon.signals[signal]?.unit ?? '';
    return `${Number(value.toFixed(4))}${UNITS[unit] ?? (unit && ` ${unit}`)}`;
  }

  /** Undefined if it was not done, in which case the reason is shown. */
  async ask<T = unknown>(action: string, body: object = {}): Promise<T | undefined> {
    const raw = body instanceof ArrayBuffer;
    this.complain(undefined);
    try {
      const response = await fetch(action, {
        method: 'POST',
        headers: { 'Content-Type': raw ? 'application/octet-stream' : 'application/json' },
        body: raw ? body : JSON.stringify(body),
      });
      if (response.ok) return await response.json();
      this.complain(`${this.word('refused')} ${await response.text()}`);
    } catch {
      this.complain(this.word('no_console'));
    }
    return undefined;
  }

  get #words(): Readonly<Record<string, string>> {
    return this.setup.languages[this.choices.lang]?.words ?? {};
  }
}

/** The symbols of those VSS units that are spelt out. */
const UNITS: Readonly<Record<string, string>> = { percent: '%', celsius: '°C', degrees: '°' };

/** What the rules would read now. */
export function known({ car }: Live, signal: string): Value | undefined {
  return signal in car.unknown ? undefined : car.values[signal];
}

/** A signal's name without the root that all have. */
export function shortName(signal: string): string {
  return signal.slice(signal.indexOf('.') + 1);
}
