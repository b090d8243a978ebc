/** Wires the seats' dialogue to the disk. */
import type { Clock } from '../core/clock.js';
import type { Logger } from '../core/log.js';
import type { ServiceEffect, ServiceEnding } from '../core/types.js';
import type { Service } from '../safety/types.js';
import { Seats, type SeatsOptions } from '../turn/seats.js';
import type { VehicleView } from '../vehicle/view.js';
import type { Configuration } from './configuration.js';
import { DialogueStore } from './dialogue-store.js';
import { TransitionLog } from './transition-log.js';

export interface ConversationOptions {
  readonly configuration: Configuration;
  readonly clock: Clock;
  /** The calendar time at which the clock read zero. */
  readonly epochMs: number;
  readonly stateDir: string;
  readonly log: Logger;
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
  readonly #store: DialogueStore;
  readonly #transitions: TransitionLog;

  constructor({ configuration, clock, epochMs, stateDir, log }: ConversationOptions, vehicle: VehicleView) {
    this.#store = new DialogueStore(stateDir, log);
    this.#transitions = new TransitionLog(stateDir, configuration.flows.limits.log_bytes, log);
    this.seats = new Seats({
      world: worldOf(configuration, vehicle),
      clock,
      epochMs,
      restored: this.#store.load(),
      onTransition: (transition) => this.#transitions.record(transition),
    });
    if (this.seats.states.size > 0) this.save();
  }

  save(): void {
    this.#store.save(this.seats.states);
    void this.#transitions.flush();
  }

  /**
   * An irreversible call leaves only once its yes is on disk. A start that finds a yes with no outcome drops that
   * flow, so a crash at any moment leaves the call made once or not at all.
   */
  atMostOnce(service: Service, irreversible: boolean): Service {
    return async (effect: ServiceEffect): Promise<ServiceEnding | undefined> => {
      if (irreversible || effect.irreversible) await this.#store.commit(this.seats.states);
      return (await service(effect)) ?? undefined;
    };
  }

  async close(): Promise<void> {
    this.seats.sweep();
    if (this.seats.states.size > 0) this.save();
    await Promise.all([this.#store.flush(), this.#transitions.flush()]);
  }
}
