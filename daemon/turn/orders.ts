/** Carries out one order of the dialogue: through the sandbox, to the outcome, and to what may be said about it. */
import type { TurnTrace } from '../core/trace.js';
import type { Call, Command, Origin, Reply, Speaker } from '../core/types.js';
import type { Order, Result } from '../dialogue/move.js';
import { type Answered, report, type Settled } from '../reply/report.js';
import type { Guard, Ruling } from '../safety/types.js';
import type { ToolRegistry } from '../tools/registry.js';

export interface Hands {
  readonly guard: Guard;
  readonly tools: ToolRegistry;
}

export interface Errand {
  readonly order: Order;
  readonly speaker: Speaker;
  /** Overrules the dialogue's, so that nothing which a wake-free command leads to gains authority. */
  readonly origin: Origin | undefined;
  readonly trace: TurnTrace;
  /** Called once frames have left. Outcomes are written into `settled` as they come. */
  onStart(results: readonly Result[], settled: readonly Settled[]): void;
}

export interface Carried {
  readonly results: readonly Result[];
  readonly replies: readonly Reply[];
  readonly confirmationId?: string;
}

function resultOf({ ruling: { command, effect, verdict }, outcome }: Settled, tools: ToolRegistry): Result {
  const result = { command, effect, decision: verdict.decision, outcome };
  if (effect?.kind !== 'signal' || effect.from === undefined || effect.from === effect.to) return result;
  const scale = tools.controlOf(effect.signal, command.tool, effect.to)?.scale;
  const [from, to] = [effect.from, effect.to].map((value) => scale?.show(value));
  return typeof from === 'number' && typeof to === 'number' ? { ...result, rose: to > from } : result;
}

/** What a proposal would do, worded like a confirmation. Nothing is judged until the yes makes it a command. */
function proposed(commands: readonly Command[], why: string, tools: ToolRegistry): Settled[] {
  return commands.flatMap((command): Settled[] => {
    const resolution = tools.resolve(command);
    const rulings: Omit<Ruling, 'command' | 'outcome'>[] =
      'refusal' in resolution
        ? [{ effect: undefined, verdict: { ...resolution.refusal, decision: 'reject' } }]
        : resolution.effects.map((effect) => ({
            effect,
            verdict: { decision: 'confirm', rule: why, layer: 'context' },
          }));
    return rulings.map((ruling) => ({ ruling: { ...ruling, command, outcome: undefined }, outcome: undefined }));
  });
}

function propose(commands: readonly Command[], why: string, turn: number, tools: ToolRegistry): Carried {
  const settled = proposed(commands, why, tools);
  return { results: settled.map((one) => resultOf(one, tools)), replies: report(turn, settled, [], tools) };
}

/** The question for an offer that nobody asked for. It names only what would change. */
export function wordOffer(commands: readonly Command[], tools: ToolRegistry): Reply[] {
  const changes = ({ ruling: { effect } }: Settled): boolean => effect?.kind !== 'signal' || effect.from !== effect.to;
  return report(0, proposed(commands, 'offer', tools).filter(changes), [], tools);
}

export async function carryOut(
  { order, speaker, origin, trace, onStart }: Errand,
  { guard, tools }: Hands,
): Promise<Carried> {
  const { turn } = trace;
  const commandOf = (call: Call & { origin?: Origin }): Command => ({
    ...call,
    origin: origin ?? call.origin ?? 'addressed',
    turn,
    seat: speaker,
  });
  if (order.kind === 'propose') return propose(order.calls.map(commandOf), order.why, turn, tools);
  const questions = order.kind === 'act' ? order.questions.map(commandOf) : [];
  const answered: Answered[] = questions.map((command) => ({ command, readings: tools.read(command) }));
  const rulings = trace.time('sandbox', () =>
    order.kind === 'yes'
      ? (guard.answer(order.confirmationId, speaker, true, turn) ?? [])
      : guard.submit(order.commands.map(commandOf)),
  );

  const settled = rulings.map((ruling): { ruling: Ruling; outcome: Settled['outcome'] } => ({
    ruling,
    outcome: undefined,
  }));
  onStart(
    settled.map((one) => resultOf(one, tools)),
    settled,
  );
  const end = trace.begin('feedback');
  await Promise.all(
    settled.map(async (one) => {
      one.outcome = await one.ruling.outcome;
    }),
  );
  end();
  trace.note('sandbox', settled);

  // While the car was moving, the seat may have said something else: then the question is not put.
  const pending = rulings.find(({ verdict }) => verdict.confirmationId)?.verdict.confirmationId;
  const confirmationId = pending !== undefined && guard.asked(pending) !== undefined ? pending : undefined;
  const spoken = settled.filter(({ ruling, outcome }) => {
    if (ruling.verdict.decision === 'confirm') return confirmationId !== undefined;
    return !(order.kind === 'act' && order.search && outcome?.status === 'confirmed');
  });
  return {
    results: settled.map((one) => resultOf(one, tools)),
    replies: report(turn, spoken, answered, tools),
    confirmationId,
  };
}
