import type { Origin, Reply, Speaker } from '../core/types.js';
import type { Move } from '../dialogue/move.js';
import type { Event } from '../dialogue/step.js';
import { replyOf } from '../reply/report.js';
import { carryOut } from './orders.js';
import type { Stages, Turn } from './types.js';

interface Exchange {
  readonly turn: Turn;
  readonly owner: Speaker;
  readonly event: Event;
  readonly origin: Origin | undefined;
}

/** Gives the dialogue an event, and carries out its orders until it has none. */
export async function exchange({ turn, owner, event, origin }: Exchange, stages: Stages): Promise<Reply[]> {
  const { seats, guard, tools } = stages;
  const { trace, seat: speaker } = turn;
  const step = (next: Event): Move => trace.time('dialogue', () => seats.step(owner, next));
  const asked = seats.of(owner).question;
  let move = step(event);
  if (move.order?.kind !== 'yes' && (asked === undefined || move.state.question !== asked)) guard.withdraw(speaker);
  turn.lang = move.state.lang ?? turn.lang;

  const replies: Reply[] = [];
  for (;;) {
    const { order, notes } = move;
    const noted = notes.map(({ key, facts }) => replyOf(trace.turn, key, facts, tools));
    if (order === undefined) {
      replies.push(...noted);
      break;
    }
    trace.note('dialogue', order);
    const onStart: Parameters<typeof carryOut>[0]['onStart'] = (results, settled) => {
      (order.kind === 'act' && order.search === 'quiet' ? turn.lookups : turn.settled).push(...settled);
      step({ kind: 'started', order, results });
    };
    const {
      results,
      confirmationId,
      replies: reported,
    } = await carryOut({ order, speaker, origin, trace, onStart }, stages);
    // "No, turn on the AC" is answered in that order.
    const declined = noted.filter(({ key }) => key === 'cancelled');
    replies.push(...declined, ...reported, ...noted.filter((note) => !declined.includes(note)));
    move = step({ kind: 'settled', order, results, speaker, confirmationId });
  }
  return replies;
}
