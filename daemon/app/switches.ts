/** The car's talk button, mute switch and phone call, as flags of its signal map. */
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { type Problem, quote, suggest } from '../core/problem.js';
import type { ConversationTuning } from '../listen/conversation-tuning.js';
import { knownSignals } from '../safety/vocabulary.js';
import type { Hearing } from '../turn/hearing.js';
import type { Assistant } from './assistant.js';

/** People begin to speak as they press. */
const BUTTON_LEAD_MS = 200;

/** A car may lack one of them. A name that no car is known to have is a slip. */
export function switchProblems({ signals, document }: ConversationTuning, map: VehicleMap): Problem[] {
  const known = knownSignals(map);
  return Object.entries(signals).flatMap(([key, signal]) => {
    if (signal === undefined || known.get(signal) === 'boolean') return [];
    return known.has(signal)
      ? document.problem(['signals', key], `${signal} is no flag`, "Give it `type: boolean` in the car's map")
      : document.problem(['signals', key], `unknown signal ${quote(signal)}`, suggest(signal, known.keys()));
  });
}

/** It follows them for as long as the assistant runs. */
export function followSwitches(
  hearing: Hearing,
  { vehicle, driverSeat }: Assistant,
  { talk, ...suspending }: ConversationTuning['signals'],
): void {
  // The last report stands even when it is stale: a bus that fails must not unmute the microphone.
  const isSet = (signal: string | undefined): boolean => signal !== undefined && vehicle.inspect(signal).value === true;
  let pressed = false;
  const follow = (): void => {
    for (const [reason, signal] of Object.entries(suspending)) hearing.suspend(`car ${reason}`, isSet(signal));
    if (isSet(talk) && !pressed) hearing.wake(driverSeat, BUTTON_LEAD_MS);
    pressed = isSet(talk);
  };
  const signals = [talk, ...Object.values(suspending)];
  vehicle.onChange((signal) => signals.includes(signal) && follow());
  follow();
}
