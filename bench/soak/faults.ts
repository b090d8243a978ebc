/** What goes wrong on the trip. Each fault is over when its function returns. */
import { realClock, sleep } from '../../daemon/core/clock.js';
import { FAULTS as CAR_FAULTS } from '../../drivers/simulator/settings.js';
import type { Utterance } from '../board/script.js';
import type { Attempt, Subject } from '../board/subject.js';

/** Gives the command that was spoken during the fault, if one was, or false if the fault could not be caused. */
type Cause = (subject: Subject, command: Utterance) => Promise<Attempt | boolean>;

const OUTAGE_MS = 10_000;
/** For the daemon to learn that its child is gone. */
const NOTICE_MS = 300;
const RECOVERY = { everyMs: 250, tries: 240 };

function killed(stage: string): Cause {
  return async (subject) => {
    const pid = (await subject.status()).children[stage];
    if (pid === undefined) return false;
    process.kill(pid, 'SIGKILL');
    await sleep(realClock, NOTICE_MS);
    return true;
  };
}

function outage(set: (subject: Subject, on: boolean) => Promise<unknown>): Cause {
  return async (subject) => {
    await set(subject, true);
    await subject.order({ kind: 'pass', ms: OUTAGE_MS });
    await set(subject, false);
    return true;
  };
}

export type Fault = readonly [name: string, cause: Cause];

/** These end processes. They come once, in the first leg, since a fresh process would hide what the old one leaked. */
export const EARLY_FAULTS: readonly Fault[] = [
  ...['verifier', 'recogniser', 'voice'].map((stage): Fault => [`${stage}_killed`, killed(stage)]),
  ['parked', outage((subject, on) => subject.call('power', { state: on ? 'parked' : 'active' }))],
];

export const RECURRING_FAULTS: readonly Fault[] = [
  ...CAR_FAULTS.map((fault): Fault => [fault, (subject, command) => subject.speak(command, fault)]),
  ['microphone_stalled', outage((subject, stalled) => subject.order({ kind: 'stall', stalled }))],
];

/** Whether it comes to listen again by itself. */
export async function recovers(subject: Subject, needsVerifier: boolean): Promise<boolean> {
  for (let tries = 0; tries < RECOVERY.tries; tries++) {
    const { power, listening, verifier } = await subject.status();
    if (power !== 'parked' && listening.state === 'listening' && (verifier || !needsVerifier)) return true;
    await sleep(realClock, RECOVERY.everyMs);
  }
  return false;
}
