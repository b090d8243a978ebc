/** Lends the planner what the router, the flows and the phrasebooks know. */
import type { Args, Call, Lang } from '../core/types.js';
import { ACTS, isAct } from '../dialogue/acts.js';
import type { Flows } from '../dialogue/flows.js';
import { expand } from '../grammar/expand.js';
import { tokenise } from '../grammar/words.js';
import { Briefer } from '../plan/brief.js';
import type { Language } from '../plan/gloss.js';
import type { PlannerTuning } from '../plan/tuning.js';
import type { Phrasebook } from '../reply/phrasebook.js';
import type { Control, ToolRegistry } from '../tools/registry.js';
import type { Interpreter } from '../understand/interpreter.js';
import { lex } from '../understand/lexer.js';
import type { Kind } from '../understand/tuning.js';

export interface Knowledge {
  readonly interpreter: Interpreter;
  readonly flows: Flows;
  readonly phrasebooks: ReadonlyMap<Lang, Phrasebook>;
}

function orderIn(text: string, interpreter: Interpreter): readonly Call[] | undefined {
  const found = interpreter.read(text)?.findings;
  const whole = found && found.unable.length + found.unread.length === 0 && !found.proposal && !found.inert;
  const commands = interpreter.match(text)?.calls ?? (whole && found.calls.length > 0 ? found.calls : undefined);
  const calls = commands ?? interpreter.grammar.match(text, 'request_alone')?.calls;
  const orders = (call: Call): boolean =>
    isAct(call) ? call.tool === ACTS.start && !call.args.weak : call.args.action !== 'query' && !call.args.remark;
  return calls?.every(orders) ? calls : undefined;
}

/** Arguments of which each detail of a booking has one. */
const DETAILS = ['people', 'hour', 'days', 'weekday', 'day'];

function detailsIn(text: string, { grammar }: Interpreter): Args | undefined {
  const calls = grammar.match(text, 'reply')?.calls ?? [];
  const detail = ({ tool, args }: Call): boolean => tool === ACTS.fill && DETAILS.some((name) => name in args);
  return calls.length > 0 && calls.every(detail) ? Object.assign({}, ...calls.map(({ args }) => args)) : undefined;
}

/** A thing that travels goes all the way, unless it is to move only a bit. */
function actionsOf(kind: Kind | undefined, slight: boolean): Record<string, string> {
  const travel: Record<string, string> = !kind?.travels
    ? {}
    : slight
      ? { on: 'up', off: 'down' }
      : { up: 'on', down: 'off' };
  const tables = Object.entries({ verb: kind?.verbs, way: kind?.ways, end: kind?.ends });
  return Object.fromEntries(
    tables.flatMap(([field, table = {}]) =>
      Object.entries(table).map(([word, action]) => [`${field}=${word}`, travel[action] ?? action]),
    ),
  );
}

export function languageOf({ interpreter, phrasebooks }: Knowledge): Language {
  const { lexicon, tuning, grammar } = interpreter;
  return {
    lex: (text) => lex(text, tokenise(text), lexicon, false),
    read: (text) => orderIn(text, interpreter),
    detailsIn: (text) => detailsIn(text, interpreter),
    isKindOfPlace: (text) => grammar.match(text, 'reply')?.calls.some(({ args }) => args.query !== undefined) ?? false,
    senses: tuning.senses.flatMap(({ tool, nouns, kind, at, needs_number }) => {
      const sets = nouns
        .flatMap((template) => expand(template))
        .filter((set) => set.some((noun) => !tuning.idle_nouns.includes(noun)));
      const modes = tuning.kinds[kind]?.modes ?? {};
      return [...new Set([tool, ...Object.values(at)])].map((name) => ({
        tool: name,
        nouns: sets,
        holdsWith: (zones: readonly string[], numbered: boolean) =>
          (numbered || !needs_number) && (zones.length !== 1 || (at[zones[0] ?? ''] ?? name) === name),
        modes,
        actionsOf: (slight: boolean) => actionsOf(tuning.kinds[kind], slight),
      }));
    }),
    namesOf: (tool) =>
      [...phrasebooks.values()]
        .filter((book) => book.unnamed([tool]).length === 0)
        .map((book) => book.say([{ turn: 0, key: 'plan_tool', facts: { thing: tool }, priority: 'normal' }])),
    isFahrenheit(text, degrees) {
      const [least = Infinity, most = 0] = lexicon.fahrenheit.get(grammar.languageOf(text) ?? '') ?? [];
      return degrees >= least && degrees <= most;
    },
    remarksMayChange: tuning.remarks_may_change,
  };
}

/** A service that a flow calls is reached through that flow, which asks for what is missing and reads it back. */
export function brieferOf(
  knowledge: Knowledge,
  language: Language,
  tools: ToolRegistry,
  tuning: PlannerTuning,
): Briefer {
  const { catalogue } = knowledge.interpreter;
  const flows = Object.entries(knowledge.flows.flows);
  const states = flows.flatMap(([, flow]) => Object.values(flow.states));
  const behindFlows = states.flatMap((state) => ('call' in state ? state.call : 'search' in state ? state.search : []));
  const worded = knowledge.interpreter.grammar.slotValues
    .filter(({ slot }) => slot === 'tool')
    .map(({ value }) => value);
  const controlsOf = (tool: string): Control[] => {
    const readings = tools.read({ tool, args: { all: true }, turn: 0, seat: 'unknown', origin: 'planner' });
    return 'rule' in readings ? [] : readings.map(({ control }) => control);
  };
  const fitted = [...catalogue.functions.keys()].filter((tool) => controlsOf(tool).length > 0);
  return new Briefer({
    language,
    catalogue,
    tuning,
    flows: new Map(flows.filter(([name]) => name in tuning.errands).map(([name, flow]) => [name, flow.description])),
    usable: [
      ...fitted,
      ...[...catalogue.services.keys()].filter((tool) => ![...behindFlows, ...worded].includes(tool)),
    ],
    readOnly: fitted.filter((tool) => controlsOf(tool).every(({ spec }) => !spec.request)),
  });
}
