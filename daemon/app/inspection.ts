/** What a client may see of the car, the dialogue and a turn. It is put together only when one asks. */
import type { Hypothesis, Value } from '../core/types.js';
import type { Turn } from '../turn/turns.js';
import type { CarState, Description, Fault, SeatDialogue, TurnResult, TurnTraced } from './api.js';
import type { Assistant } from './assistant.js';
import type { Configuration } from './configuration.js';

export function describe(
  { map, flows, settings }: Configuration,
  { driverSeat }: Assistant,
): Omit<Description, 'simulated' | 'config'> {
  const signals = [...map.signals.values()].map(({ name, domain, unit = null, start }) => [
    name,
    { domain, unit, start },
  ]);
  const { utterance_chars, audio_seconds } = settings.limits;
  return {
    vehicle: map.name,
    driver_seat: driverSeat,
    signals: Object.fromEntries(signals),
    flows: flows.flows,
    planner: settings.planner.enabled,
    limits: { utterance_chars, audio_seconds, requests_per_second: settings.control.requests_per_second },
  };
}

export function carOf({ vehicle, headUnit }: Assistant, fault: Fault | null = null): CarState {
  const values: Record<string, Value> = {};
  const unknown: Record<string, string> = {};
  for (const signal of vehicle.map.signals.keys()) {
    const [now, last] = [headUnit.view.read(signal), vehicle.inspect(signal)];
    const value = now ?? last.value;
    if (value !== undefined) values[signal] = value;
    // The bus may well carry a value that only the head unit is believed about.
    if (now === undefined) unknown[signal] = last.validity === 'valid' ? 'unreported' : last.validity;
  }
  return { values, unknown, fault };
}

/** It holds the flows' own names, and nothing that was said. */
export function dialogueOf({ seats }: Assistant): SeatDialogue[] {
  return [...seats.states]
    .sort(([, a], [, b]) => b.atMs - a.atMs)
    .map(([seat]) => ({
      seat,
      awaiting: seats.awaitingOf(seat) ?? null,
      tasks: seats.liveOf(seat).tasks.map(({ phase, path }) => ({ phase, path })),
    }));
}

export function traceOf({ trace, seat }: Turn, result: TurnResult, before: CarState): TurnTraced {
  const { hypotheses = [] } = trace.noted<{ hypotheses?: readonly Hypothesis[] }>('recognise') ?? {};
  return { seat, result, before, hypotheses, spans: trace.spans, fusion: trace.noted('fusion') };
}
