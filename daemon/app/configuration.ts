/** Loads every part of the configuration into one snapshot, and checks the parts against each other. */
import { loadVehicleMap } from '../../drivers/formats/signal-map/load.js';
import type { VehicleMap } from '../../drivers/formats/signal-map/types.js';
import { loadLanguages } from '../core/language.js';
import { formatProblem, InputError, type Problem, quote, suggest, throwIfAny } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import { type Lang, SEATS } from '../core/types.js';
import { ACTS } from '../dialogue/acts.js';
import { flowProblems, flowReplyKeys } from '../dialogue/flow-check.js';
import { type Flows, loadFlows } from '../dialogue/flows.js';
import { NOTE_KEYS } from '../dialogue/step.js';
import { Grammar } from '../grammar/grammar.js';
import { type ConversationTuning, loadConversationTuning } from '../listen/conversation-tuning.js';
import { MEMORY_REPLY_KEYS } from '../memory/saying.js';
import { loadMemoryTuning, type MemoryTuning } from '../memory/tuning.js';
import { Cast } from '../persona/cast.js';
import { loadProactiveTuning, type ProactiveTuning, promptReplyKeys } from '../proactive/rules.js';
import { Phrasebook } from '../reply/phrasebook.js';
import { loadPolicy, type Policy } from '../safety/policy.js';
import { knownSignals } from '../safety/vocabulary.js';
import { loadVoiceTuning } from '../speak/tuning.js';
import { functionArguments } from '../tools/arguments.js';
import { type Catalogue, loadCatalogue, OWN_ZONE, SCENE_TOOL, SET_TOOL, STOP_TOOL } from '../tools/catalogue.js';
import { Zones } from '../tools/zones.js';
import { Interpreter } from '../understand/interpreter.js';
import { loadTuning } from '../understand/tuning.js';
import { ownershipProblems } from './head-unit.js';
import { ignitionProblems } from './ignition.js';
import { serviceProblems } from './providers.js';
import { switchProblems } from './switches.js';

export interface Configuration {
  readonly settings: Settings;
  readonly map: VehicleMap;
  readonly policy: Policy;
  readonly catalogue: Catalogue;
  readonly flows: Flows;
  readonly conversation: ConversationTuning;
  readonly memory: MemoryTuning;
  readonly proactive: ProactiveTuning;
  readonly grammar: Grammar;
  readonly interpreter: Interpreter;
  readonly phrasebooks: ReadonlyMap<Lang, Phrasebook>;
  readonly cast: Cast;
}

/** Templates that name a tool, zone, action or unit that does not exist. */
function slotProblems(
  { slotValues }: Grammar,
  { functions, services, scenes, zones }: Catalogue,
  flows: Flows,
): Problem[] {
  const zoneNames = [OWN_ZONE, ...zones.keys()];
  const choices = new Map<string, readonly string[]>([
    ['tool', [...functions.keys(), ...services.keys(), SCENE_TOOL, SET_TOOL, STOP_TOOL, ...Object.values(ACTS)]],
    ['flow', Object.keys(flows.flows)],
    ['gesture', [...Object.keys(flows.gestures), 'more', 'reverse', 'again']],
    ['scene', [...scenes.keys()]],
    ['zone', zoneNames],
    ['except', zoneNames],
    ['action', functionArguments.shape.action.unwrap().options],
    ['unit', functionArguments.shape.unit.unwrap().options],
  ]);
  return slotValues.flatMap(({ file, line, slot, value }) => {
    const known = choices.get(slot);
    if (known === undefined || known.includes(String(value))) return [];
    return { file, line, message: `unknown ${slot} ${quote(String(value))}`, remedy: suggest(String(value), known) };
  });
}

/** A car may lack a function's signal. A name that no car is known to have is a slip. */
function signalProblems(catalogue: Catalogue, map: VehicleMap): Problem[] {
  const known = knownSignals(map);
  const zones = new Zones(catalogue, map.driverSide);
  return [...catalogue.functions].flatMap(([tool, { signal }]) => {
    if (signal === undefined || SEATS.some((seat) => known.has(zones.fill(signal, seat)))) return [];
    const remedy = `Add it to the car's map. ${suggest(zones.fill(signal, zones.driverSeat), known.keys())}`;
    return catalogue.document.problem(['functions', tool, 'signal'], `unknown signal ${quote(signal)}`, remedy);
  });
}

/** Throws every problem at once: a fault in one part does not hide those in another. */
export function loadConfiguration(settings: Settings): Configuration {
  const problems = new Map<string, Problem>();
  const attempt = <T>(load: () => T): T | undefined => {
    try {
      return load();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) problems.set(formatProblem(problem), problem);
      return undefined;
    }
  };
  const map = attempt(() => loadVehicleMap(settings.vehicle));
  const policy = map && attempt(() => loadPolicy(settings, map));
  const catalogue = attempt(() => loadCatalogue(settings.tools));
  const languages = attempt(() => loadLanguages(settings));
  const grammar = languages && attempt(() => new Grammar(languages));
  const tuning = attempt(() => loadTuning(settings.understanding));
  const interpreter =
    languages &&
    grammar &&
    tuning &&
    catalogue &&
    attempt(() => new Interpreter(grammar, languages, tuning, catalogue));
  const phrasebooks =
    languages &&
    attempt(() => new Map([...languages].map(([lang, document]) => [lang, new Phrasebook(document, lang)])));
  const flows = attempt(() => loadFlows(settings.flows));
  if (grammar && catalogue && flows) attempt(() => throwIfAny(slotProblems(grammar, catalogue, flows)));
  if (flows && catalogue && map) {
    attempt(() => throwIfAny(flowProblems(flows, { catalogue, signals: [...knownSignals(map).keys()] })));
  }
  for (const book of flows ? (phrasebooks?.values() ?? []) : []) {
    attempt(() => throwIfAny(book.missing([...NOTE_KEYS, ...(flows ? flowReplyKeys(flows) : [])])));
  }
  if (policy && catalogue) attempt(() => throwIfAny(serviceProblems(settings, catalogue, policy)));
  if (policy && map) attempt(() => throwIfAny(ownershipProblems(settings, map, policy)));
  if (map) attempt(() => throwIfAny(ignitionProblems(settings, map)));
  if (map && catalogue) attempt(() => throwIfAny(signalProblems(catalogue, map)));
  const conversation = attempt(() => loadConversationTuning(settings));
  if (map && conversation) attempt(() => throwIfAny(switchProblems(conversation, map)));
  const memory = catalogue && attempt(() => loadMemoryTuning(settings, catalogue));
  const offered = catalogue && [...catalogue.functions.keys(), ...catalogue.services.keys(), SET_TOOL, ACTS.start];
  const proactive = map && offered && attempt(() => loadProactiveTuning(settings, map, offered));
  for (const [lang, book] of proactive ? (phrasebooks ?? []) : []) {
    // A language that has no sentences for memory goes without it.
    const keys =
      proactive && grammar?.automaton.roots[lang]?.memory ? [...MEMORY_REPLY_KEYS, ...promptReplyKeys(proactive)] : [];
    attempt(() => throwIfAny(book.missing(keys)));
  }
  const cast = attempt(() => new Cast(settings, loadVoiceTuning(settings)));
  if (
    problems.size > 0 ||
    !(memory && proactive && cast) ||
    !(map && policy && catalogue && flows && conversation && grammar && interpreter && phrasebooks)
  ) {
    throw new InputError([...problems.values()]);
  }
  interpreter.warm();
  cast.topics.warm();
  return Object.freeze({
    settings,
    map,
    policy,
    catalogue,
    flows,
    conversation,
    memory,
    proactive,
    grammar,
    interpreter,
    phrasebooks,
    cast,
  });
}
