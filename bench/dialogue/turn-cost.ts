/** Times whole turns of a mixed conversation through the real pipeline, with the usual history and with ten times it. */
import type { Configuration } from '../../daemon/app/configuration.js';
import { Session } from '../../daemon/cli/replay/session.js';
import { createLogger } from '../../daemon/core/log.js';

export interface Cost {
  readonly p50_ms: number;
  readonly p99_ms: number;
}

export interface TurnCost {
  readonly history: number;
  readonly turns: number;
  /** Of the last turn. They show that the history was there. */
  readonly undo_entries: number;
  readonly recent_turns: number;
  /** Every step of the dialogue's function in a turn. */
  readonly dialogue: Cost;
  /** With the reading of the words, the sandbox's verdicts and the wording of the reply. */
  readonly turn: Cost;
}

/** Each line with what it must leave awaited, so that a conversation that has gone astray is not timed. */
const SCRIPT: readonly (readonly [string, string | null])[] = [
  ['set the temperature to 20', null],
  ['a bit more', null],
  ['打开主驾座椅加热', null],
  ['副驾也一样', null],
  ['book a table', 'slot'],
  ['set the fan to level four', 'slot'],
  ['four people', 'slot'],
  ['tomorrow at 7:30 pm', 'choice'],
  ['the second one', 'confirmation'],
  ['no, make it five', 'confirmation'],
  ['say that again', 'confirmation'],
  ['cancel', null],
  ['找一下附近的咖啡店', 'choice'],
  ['第三个', null],
  ['撤销', 'choice'],
  ['算了', null],
  ['关闭所有座椅加热', null],
  ['set the fan to level two', null],
  ['text Mom saying I am running late', 'confirmation'],
  ['no', null],
];

const STAGES = ['understand', 'dialogue', 'sandbox', 'reply'];

function costOf(samples: number[]): Cost {
  const sorted = samples.sort((a, b) => a - b);
  const at = (share: number): number => Number((sorted[Math.ceil(share * sorted.length) - 1] ?? 0).toFixed(3));
  return { p50_ms: at(0.5), p99_ms: at(0.99) };
}

/** One conversation whose limits keep `history` times the usual number of undo entries and recent turns. */
class Talker {
  readonly session: Session;
  readonly dialogue: number[] = [];
  readonly turn: number[] = [];

  constructor(
    configuration: Configuration,
    readonly history: number,
  ) {
    const { limits } = configuration.flows;
    const longer = { ...limits, undo_depth: limits.undo_depth * history, recent_turns: limits.recent_turns * history };
    const flows = { ...configuration.flows, limits: longer };
    this.session = new Session({ configuration: { ...configuration, flows }, log: createLogger('silent') });
  }

  async round(timed: boolean): Promise<void> {
    // The same call within a second would be refused.
    await this.session.step({ wait_ms: 1000 });
    for (const [say, awaited] of SCRIPT) {
      const { awaiting, ms, reply } = await this.session.step({ say, after_ms: 0 });
      if (awaiting !== awaited) throw new Error(`"${say}" left ${awaiting} awaited: ${reply}`);
      if (!timed) continue;
      this.dialogue.push(ms.dialogue ?? 0);
      this.turn.push(STAGES.reduce((sum, stage) => sum + (ms[stage] ?? 0), 0));
    }
  }
}

/** The two conversations take turns, so that whatever else the machine does falls on both. */
export async function timeTurns(configuration: Configuration, turns: number): Promise<TurnCost[]> {
  const talkers = [1, 10].map((history) => new Talker(configuration, history));
  try {
    // Seven lines of a round leave something to undo.
    const filling = Math.ceil((10 * configuration.flows.limits.undo_depth) / 7);
    for (let round = -filling; round < turns / SCRIPT.length; round++) {
      for (const talker of talkers) await talker.round(round >= 0);
    }
    return talkers.map(({ history, session, dialogue, turn }) => {
      const [state] = session.assistant?.seats.states.values() ?? [];
      const kept = { undo_entries: state?.undo.length ?? 0, recent_turns: state?.recent.length ?? 0 };
      return { history, turns: turn.length, ...kept, dialogue: costOf(dialogue), turn: costOf(turn) };
    });
  } finally {
    await Promise.all(talkers.map(({ session }) => session.close()));
  }
}
