/** Wires listening to an assistant, alike for the daemon and for a replay. */
import { Hearing, type HearingOptions } from '../turn/hearing.js';
import type { Assistant } from './assistant.js';
import type { Configuration } from './configuration.js';
import { followSwitches } from './switches.js';

export function hearingFor(
  assistant: Assistant,
  { conversation: tuning, grammar }: Configuration,
  options: Omit<HearingOptions, 'turns' | 'automaton' | 'tuning'>,
): Hearing {
  const hearing = new Hearing({ ...options, turns: assistant.turns, automaton: grammar.automaton, tuning });
  followSwitches(hearing, assistant, tuning.signals);
  assistant.personal.prompts.listenWith(hearing);
  return hearing;
}
