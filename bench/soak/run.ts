/** `cabind bench soak`: the real daemon on one long trip, with spoken commands and faults. */
import { stopwatchMs } from '../../daemon/core/clock.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Bench } from '../board/bench.js';
import { familyOf, memoryOf } from '../board/processes.js';
import type { Script, Utterance } from '../board/script.js';
import { Subject } from '../board/subject.js';
import { EARLY_FAULTS, type Fault, RECURRING_FAULTS, recovers } from './faults.js';
import { type Leg, type SoakReport, soakReport } from './report.js';

export interface SoakOptions {
  /** The trip's length and its commands, as a multiple of the usual trip's. */
  readonly times: number;
  readonly realTime?: boolean | undefined;
}

/** People give a few commands together. A fault falls in the middle of each such run. */
const COMMANDS_A_RUN = 5;
const PAUSE_MS = 2000;
const TALK_MS = 20_000;

class Trip {
  #faults = 0;

  constructor(
    private readonly subject: Subject,
    private readonly script: Script,
    private readonly usual: Bench['tuning']['usual_trip'],
  ) {}

  /** Every leg has the same commands, so that legs can be compared. */
  async leg(early: readonly Fault[]): Promise<Leg> {
    const { subject, script, usual } = this;
    const leg: Omit<Leg, 'memory' | 'main'> = { attempts: [], faults: [], unasked: [] };
    const runs = Math.ceil(usual.commands / COMMANDS_A_RUN);
    for (let first = 0; first < usual.commands; first += COMMANDS_A_RUN) {
      const count = Math.min(COMMANDS_A_RUN, usual.commands - first);
      for (let i = 0; i < count; i++) {
        const command = script.commands[(first + i) % script.commands.length] as Utterance;
        const recurring = i === count >> 1 ? RECURRING_FAULTS[this.#faults++ % RECURRING_FAULTS.length] : undefined;
        for (const fault of [early[first + i - 1], recurring]) {
          if (fault) leg.faults.push(await this.#fault(fault, command));
        }
        await subject.order({ kind: 'pass', ms: PAUSE_MS });
        leg.attempts.push(await subject.speak(command));
      }
      await subject.order({ kind: 'background', samples: script.talk });
      await subject.order({ kind: 'pass', ms: TALK_MS });
      await subject.order({ kind: 'background', samples: script.road });
      await subject.order({ kind: 'pass', ms: (60_000 * usual.minutes) / runs });
      leg.unasked.push(...Object.keys((await subject.order({ kind: 'takeChanges' })).changed ?? {}));
    }
    return { ...leg, memory: memoryOf(familyOf(subject.pid)), main: memoryOf([subject.pid]) };
  }

  async #fault([fault, cause]: Fault, command: Utterance): Promise<Leg['faults'][number]> {
    const outcome = await cause(this.subject, command);
    await this.subject.order({ kind: 'pass', ms: PAUSE_MS });
    const recovered = await recovers(this.subject, !command.button);
    return { fault, caused: outcome !== false, recovered, ...(typeof outcome === 'object' && { attempt: outcome }) };
  }
}

export async function runSoak(bench: Bench, { times, realTime = false }: SoakOptions): Promise<SoakReport> {
  const script = await bench.script();
  const startMs = stopwatchMs();
  return Subject.use({ flags: bench.flags, virtualTime: !realTime }, async (subject) => {
    await subject.order({ kind: 'background', samples: script.road });
    // Models that left after each run would take their leaks with them.
    await subject.call('power', { state: 'active' });
    const { fault } = (await subject.status()).voice;
    if (fault !== undefined) {
      throw new InputError({ message: fault.replace(/\.$/, ''), remedy: 'The soak needs the voice' });
    }
    const trip = new Trip(subject, script, bench.tuning.usual_trip);
    const legs: Leg[] = [];
    bench.progress('driving');
    while (legs.length < times) {
      const leg = await trip.leg(legs.length === 0 ? EARLY_FAULTS : []);
      const lost = leg.attempts.filter(({ obeyed }) => !obeyed).length;
      legs.push(leg);
      bench.progress(`leg ${legs.length} of ${times}: ${leg.memory.pss_alone_mb} MB, ${lost} commands lost`);
    }
    const { heard_seconds: heardSeconds } = (await subject.status()).listening;
    await subject.call('power', { state: 'standby' });
    const standby = memoryOf(familyOf(subject.pid));
    return soakReport(bench, legs, { realTime, standby, heardSeconds, realSeconds: (stopwatchMs() - startMs) / 1000 });
  });
}
