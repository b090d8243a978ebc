/** Wires the seats' dialogue to the disk. */
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import type { ServiceEffect, ServiceEnding } from '../core/types.js';
import type { Scrub } from '../memory/memory.js';
import type { Service } from '../safety/types.js';
import { Seats, type SeatsOptions } from '../turn/seats.js';
import type { VehicleView } from '../vehicle/view.js';
import type { Configuration } from './configuration.js';
import { DialogueStore, type Saved } from './dialogue-store.js';
import { TransitionLog } from './transition-log.js';

export interface ConversationOptions {
  readonly configuration: Configuration;
  readonly clock: Clock;
  /** The calendar time at which the clock read zero. */
  readonly epochMs: number;
  readonly stateDir: string;
  readonly log: Logger;
}

export interface Driver extends Pick<SeatsOptions['world'], 'placeNamed'> {
  ride(): Omit<Saved, 'seats'>;
  isGuest(): boolean;
}

export function worldOf(
  { flows, catalogue, grammar, settings, policy, map }: Configuration,
  vehicle: Pick<VehicleView, 'read'>,
): SeatsOptions['world'] {
  return {
    flows,
    catalogue,
    digits: grammar.digits,
    mostCalls: settings.limits.commands_per_utterance,
    confirmationMs: policy.timing.confirmation_ms,
    read: (signal) => vehicle.read(signal),
    toleranceOf: (signal) => map.signals.get(signal)?.tolerance ?? 0,
  };
}

export class Conversation {
  readonly seats: Seats;
  readonly restored: Saved;
  /** What is to be saved. */
  readonly #now: () => Saved;
  readonly #store: DialogueStore;
  readonly #transitions: TransitionLog;

  constructor(
    { configuration, clock, epochMs, stateDir, log }: ConversationOptions,
    vehicle: VehicleView,
    { placeNamed, ride, isGuest }: Driver,
  ) {
    this.#now = () => ({ ...ride(), seats: isGuest() ? new Map() : this.seats.states });
    this.#store = new DialogueStore(stateDir, log);
    this.restored = this.#store.load();
    this.#transitions = new TransitionLog(stateDir, configuration.flows.limits.log_bytes, log);
    this.seats = new Seats({
      world: { ...worldOf(configuration, vehicle), placeNamed },
      clock,
      epochMs,
      restored: this.restored.seats,
      onTransition: (transition) => {
        if (!isGuest()) this.#transitions.record(transition);
      },
    });
  }

  save(): void {
    this.#store.save(this.#now);
    void this.#transitions.flush();
  }

  /** Resolves once it has gone, here and on disk. After `everything`, no record of the flows is left. */
  async scrub(what: Scrub): Promise<void> {
    this.seats.forget(what);
    await Promise.all([this.#store.replace(this.#now), what === 'everything' && this.#transitions.erase()]);
  }

  /**
   * An irreversible call leaves only once its yes is on disk. A start that finds a yes with no outcome drops that
   * flow, so a crash at any moment leaves the call made once or not at all.
   */
  atMostOnce(service: Service, irreversible: boolean): Service {
    return async (effect: ServiceEffect): Promise<ServiceEnding | undefined> => {
      if (irreversible || effect.irreversible) await this.#store.commit(this.#now);
      return (await service(effect)) ?? undefined;
    };
  }

  async close(): Promise<void> {
    this.seats.sweep();
    if (this.seats.states.size > 0) this.save();
    await Promise.all([this.#store.flush(), this.#transitions.flush()]);
  }
}
