/** One run of the ReAct loop. It hands out calls and is handed their fates: it never acts, and never words a reply. */
import { isDeepStrictEqual } from 'node:util';
import type { Chosen, Question } from '../../drivers/llm/types.js';
import type { Call, Decision, Effect, Outcome } from '../core/types.js';
import type { Brief } from './brief.js';
import type { CarView } from './car.js';
import { type Opening, Pen, quoted } from './pen.js';
import { openingOf, type Step, type Wish, writeStep } from './step.js';
import type { Ending, PlanNode, PlanTree } from './tree.js';
import type { PlannerTuning } from './tuning.js';

/** What became of one effect of a call. */
export interface Fate {
  readonly decision: Decision;
  readonly outcome: Outcome | undefined;
}

export interface PlanParts {
  readonly brief: Brief;
  readonly car: CarView;
  readonly tuning: PlannerTuning;
  readonly remarksMayChange: readonly string[];
  /** How likely the classifier, which has read the words as they were said, finds a call. */
  leaningTo(call: Call): number;
  prompt(): Opening;
  /** Rejects with a `Halt` to end the plan for a reason other than the model's failure. */
  choose(question: Question): Promise<Chosen>;
}

export class Halt extends Error {
  constructor(readonly ending: Extract<Ending, 'time_limit' | 'interrupted'>) {
    super(ending);
  }
}

/** What is left for the dialogue once the plan has ended. */
export interface Conclusion {
  readonly tree: PlanTree;
  /** Flows to start, with the flow as `tool`. */
  readonly errands: readonly Call[];
  /** The router's readings that speak to the dialogue, and questions about the car. */
  readonly passed: readonly Call[];
  readonly unsure: readonly Call[];
  readonly offers: readonly Call[];
}

/** A step that is still in the prompt. */
interface Kept {
  readonly node: PlanNode;
  readonly pieces: readonly string[];
  readonly opening: string;
}

const STALLS_BEFORE_BACKTRACK = 2;
const RESULTS_SHOWN = 3;

function targetOf(effect: Effect): string {
  return effect.kind === 'service'
    ? `${effect.service} ${effect.tool} ${effect.irreversible || JSON.stringify(effect.args)}`
    : effect.signal;
}

export class Plan {
  readonly #parts: PlanParts;
  readonly #nodes: PlanNode[] = [];
  readonly #path: Kept[] = [];
  readonly #barred = new Set<string>();
  /** Each signal, service call and check gets one try, whatever came of it. */
  readonly #tried = new Set<string>();
  /** What was only tried for a clause that the condition does not govern, which one that it governs may overrule. */
  readonly #overrulable = new Set<string>();
  readonly #results = new Map<string, string>();
  readonly #left: Record<Exclude<keyof Conclusion, 'tree'>, Call[]> = {
    errands: [],
    passed: [],
    unsure: [],
    offers: [],
  };
  readonly #checks: boolean[] = [];
  #checked: Call | undefined;
  /** Of the checks so far: an action is no surer than the condition that it rests on. */
  #trust = 1;
  #acted = false;
  #refused = false;
  /** A wish has been too unsure to act on, and no question could be made of it. */
  #dropped = false;
  #stalls = 0;

  constructor(parts: PlanParts) {
    this.#parts = parts;
  }

  async *run(): AsyncGenerator<readonly Call[], Conclusion, readonly Fate[]> {
    const { brief, tuning } = this.#parts;
    let ending: Ending | undefined;
    while (ending === undefined && this.#nodes.length < tuning.limits.steps) {
      const pen = new Pen(
        this.#parts.choose,
        this.#parts.prompt(),
        this.#path.flatMap(({ pieces }) => pieces),
      );
      let step: Step;
      try {
        step = await writeStep(pen, {
          ...this.#parts,
          checks: this.#checks,
          acted: this.#acted,
          barred: this.#barred,
          results: this.#results,
        });
      } catch (error) {
        ending = error instanceof Halt ? error.ending : 'model_failed';
        break;
      }
      const node: PlanNode = {
        id: this.#nodes.length,
        parent: this.#path.at(-1)?.node.id ?? null,
        step: pen.written.slice(1).join('').trim(),
        probability: pen.probability,
        observation: '',
      };
      this.#nodes.push(node);
      const tries = this.#tried.size;
      if (this.#trust * pen.probability < tuning.thresholds.ask) ending = 'unsure';
      else if (step.thought === 'if') ending = this.#check(step, node);
      else if ('wishes' in step) ending = yield* this.#act(step, node);
      else ending = step.thought === 'nothing' && step.owing && this.#acted ? 'unsure' : step.thought;
      this.#path.push({ node, pieces: [...pen.written, ` = ${node.observation}\n`], opening: openingOf(pen) });
      this.#stalls = this.#tried.size > tries ? 0 : this.#stalls + 1;
      if (ending === undefined && this.#stalls === STALLS_BEFORE_BACKTRACK) this.#backtrack();
    }
    if (this.#checked && (ending === 'unmet' || ending === 'unreadable')) this.#left.passed.push(this.#checked);
    const tools = [...brief.tools.keys()];
    return { tree: { gloss: brief.gloss, tools, nodes: this.#nodes, ending: ending ?? 'step_limit' }, ...this.#left };
  }

  /** Takes the fruitless steps out of the prompt, and their openings out of the grammar. */
  #backtrack(): void {
    for (const { node, opening } of this.#path.splice(-STALLS_BEFORE_BACKTRACK)) {
      node.abandoned = true;
      this.#barred.add(opening);
    }
    this.#stalls = 0;
  }

  #check({ condition, belief }: Extract<Step, { thought: 'if' }>, node: PlanNode): Ending | undefined {
    const { car, brief } = this.#parts;
    const holds = car.holds(condition);
    node.observation = String(holds ?? 'unknown');
    if (holds === !belief) node.drifted = true;
    this.#tried.add(JSON.stringify(condition));
    this.#trust *= node.probability;
    this.#checks.push(holds === true);
    this.#checked = { tool: condition.tool, args: { action: 'query', ...car.at(condition.zone) } };
    const owed = this.#owed();
    if (holds === undefined) {
      this.#left[brief.doubtful || brief.obscure ? 'unsure' : 'passed'].push(...owed);
      return 'unreadable';
    }
    // "If it rains or it is dark" has not been answered by the rain alone.
    return holds || brief.hasElse || owed.length > 0 ? undefined : brief.doubtful ? 'unsure' : 'unmet';
  }

  #targetsOf(call: Call): string[] {
    return this.#parts.car.effectsOf(call)?.map(targetOf) ?? [JSON.stringify(call)];
  }

  /** The calls of the clauses that the condition does not govern, and that no step has taken. */
  #owed(): Call[] {
    const { clauses } = this.#parts.brief.branches.always;
    return clauses.filter(({ letter }) => !this.#barred.has(`do ${letter}`)).flatMap(({ calls }) => calls);
  }

  /** False if it has had its try. */
  #takeTry({ call, ground }: Wish): boolean {
    const targets = this.#targetsOf(call);
    const free = ground === 'clause' && this.#owed().some((owed) => isDeepStrictEqual(owed, call));
    const overrules = (target: string): boolean => ground === 'clause' && !free && this.#overrulable.has(target);
    if (targets.some((target) => this.#tried.has(target) && !overrules(target))) return false;
    for (const target of targets) {
      if (this.#overrulable.delete(target)) this.#tried.add(`${target} again`);
      if (free) this.#overrulable.add(target);
      this.#tried.add(target);
    }
    return true;
  }

  /** Whether the planner may act on its own reading of the sentence. */
  #isSure({ call, ground }: Wish, probability: number): boolean {
    const { brief, tuning, leaningTo, remarksMayChange } = this.#parts;
    const { act, seconded } = tuning.thresholds;
    if (brief.doubtful || probability < act) return false;
    // A search or a flow is made of unknown words, and asks by itself before it commits to anything.
    if (ground === 'errand') return true;
    if (brief.cued) return ground !== 'guess' && !brief.obscure;
    // A word that is unknown may make a command mean something else, so it takes a second opinion.
    const agreed = leaningTo(call) >= seconded;
    if (ground === 'guess') return agreed && remarksMayChange.includes(call.tool);
    return (brief.legible || agreed) && tuning.commands_may_change.includes(call.tool);
  }

  /** The calls to make now. The rest is dropped, or left for the dialogue. */
  #sort(wishes: readonly Wish[], probability: number): Call[] {
    const { brief, car, remarksMayChange } = this.#parts;
    const left = this.#left;
    const calls: Call[] = [];
    for (const wish of wishes) {
      const { call, ground } = wish;
      const mild = remarksMayChange.includes(call.tool);
      // After a refusal there is no way round it: only what the speaker said in so many words, and comfort.
      if ((this.#refused && ground !== 'clause' && !mild) || !this.#takeTry(wish)) continue;
      const sure = this.#isSure(wish, probability);
      const idle = car.effectsOf(call)?.every((effect) => effect.kind === 'signal' && effect.from === effect.to);
      const flowing = ground === 'errand' || call.tool.includes('.');
      // Beside a noun alone, a guessed action or a number out of range is more likely talk than a command.
      const wild = !brief.cued && (ground === 'guess' || idle === undefined);
      if (!sure && (flowing || wild)) this.#dropped = true;
      else if (flowing) (ground === 'errand' ? left.errands : left.passed).push(call);
      else if (ground === 'situation' && idle !== false) continue;
      else if (ground === 'situation' && !(sure && mild)) left.offers.push(call);
      else (sure ? calls : left.unsure).push(call);
    }
    return calls;
  }

  async *#act(
    { wishes, last, settles }: Extract<Step, { wishes: unknown }>,
    node: PlanNode,
  ): AsyncGenerator<readonly Call[], Ending | undefined, readonly Fate[]> {
    const tries = this.#tried.size;
    const calls = this.#sort(wishes, this.#trust * node.probability);
    for (const opening of settles) this.#barred.add(opening);
    this.#acted = true;
    const fates = calls.length > 0 ? yield calls : [];
    const refused = fates.some(({ decision }) => decision === 'reject');
    const failed = fates.some(({ outcome }) => outcome && outcome.status !== 'confirmed');
    this.#refused ||= refused;
    const names = fates
      .flatMap(({ outcome }) => outcome?.data?.items ?? [])
      .flatMap(({ name }) => (name === undefined ? [] : String(name)));
    for (const name of names.slice(0, RESULTS_SHOWN)) this.#results.set(quoted(name), name);
    const status = this.#tried.size === tries ? 'repeated' : refused ? 'refused' : failed ? 'failed' : 'ok';
    node.observation = [status, ...names.slice(0, RESULTS_SHOWN).map(quoted)].join(' ');
    if (fates.some(({ decision }) => decision === 'confirm')) return 'confirming';
    if (!last || status !== 'ok') return undefined;
    if (this.#dropped) return 'unsure';
    if (this.#left.unsure.length + this.#left.offers.length > 0) return 'proposed';
    return this.#checks.includes(false) && !this.#parts.brief.hasElse ? 'unmet' : 'done';
  }
}
