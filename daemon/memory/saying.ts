/** What memory gives back to the turn. */
import type { Args, Call, Facts } from '../core/types.js';
import { FAULTS } from './ledger.js';

export interface Line {
  readonly key: string;
  readonly facts: Facts;
}

/** A question that is not the dialogue's. Any other words close it, and are then read as usual. */
export interface Ask {
  readonly line: Line;
  readonly awaiting: 'confirmation' | 'slot';
  /** The reply to a no. */
  readonly declined: string;
  /** For a yes, or for the amount that was asked for. */
  answer(args: Args): Handling;
}

export interface Saying {
  readonly lines: readonly Line[];
  readonly ask?: Ask;
}

/** `calls` are ordinary ones. `finish` runs once they have ended, so that no frame waits for the disk. */
export interface Handling {
  readonly calls: readonly Call[];
  finish(): Promise<Saying>;
}

export const line = (key: string, facts: Facts = {}): Line => ({ key, facts });

export const says = (key: string, facts?: Facts): Saying => ({ lines: [line(key, facts)] });

export const later = (finish: () => Saying | Promise<Saying>): Handling => ({
  calls: [],
  finish: async () => finish(),
});

export const MEMORY_REPLY_KEYS: readonly string[] = [
  ...FAULTS.map((fault) => `memory_${fault}`),
  ...['ask_consent', 'consent_declined', 'consent_given', 'consent_withdrawn', 'ask_erase', 'erased', 'erase_declined'],
  ...['memory_guest', 'memory_driver_only', 'memory_too_long', 'memory_say_later', 'memory_unclear', 'memory_refused'],
  ...[
    'remembered',
    'forgotten',
    'forgotten_for_good',
    'not_remembered',
    'several_notes',
    'nothing_known',
    'more_known',
  ],
  ...['known_setting', 'known_position', 'known_address', 'known_note', 'known_habits', 'no_usual', 'ask_amount'],
  ...[
    'location_unknown',
    'name_the_place',
    'taken_back',
    'ask_forget',
    'not_erased',
    'reading_unknown',
    'exported',
    'not_exported',
  ],
];
