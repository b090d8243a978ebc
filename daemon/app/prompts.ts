/** Gives the prompter the floor: it words a prompt, puts its offer, and tells it what the turns have done. */
import type { Clock } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import type { Logger } from '../core/log.js';
import type { Trace } from '../core/trace.js';
import { type Call, type Command, type Lang, type Reply, SEATS } from '../core/types.js';
import { isAct } from '../dialogue/acts.js';
import type { Memory } from '../memory/memory.js';
import type { Preferences } from '../memory/preferences.js';
import type { Response } from '../proactive/budget.js';
import type { Wait } from '../proactive/context.js';
import { type Decision, type Deed, PARKED, type Prompt, Prompter } from '../proactive/prompter.js';
import type { Trip } from '../proactive/trip.js';
import type { Settled } from '../reply/report.js';
import type { ToolRegistry } from '../tools/registry.js';
import type { Asides } from '../turn/asides.js';
import type { Hearing } from '../turn/hearing.js';
import { wordOffer } from '../turn/orders.js';
import type { Seats } from '../turn/seats.js';
import type { Turn, Turns } from '../turn/turns.js';
import { wouldChange } from '../turn/unclear.js';
import type { Fusion } from '../turn/voicing.js';
import type { VehicleView } from '../vehicle/view.js';
import type { Configuration } from './configuration.js';
import { recollectionOf } from './recollection.js';

export interface PromptsOptions {
  readonly configuration: Configuration;
  readonly clock: Clock;
  readonly epochMs: number;
  readonly log: Logger;
  readonly services: readonly string[];
  readonly vehicle: VehicleView;
  readonly tools: ToolRegistry;
  readonly trace: Trace;
  readonly memory: Memory;
  readonly preferences: Preferences;
  readonly asides: Asides;
  readonly seats: Seats;
  readonly restored: Trip | undefined;
  turns(): Turns;
  /** The trip's state has changed. */
  onChange(): void;
}

/** With what was said, if it spoke. */
export type Traced = Decision & { readonly text?: string; readonly lang?: Lang; readonly fusion?: Fusion };

const DECISIONS_KEPT = 64;
/** How soon it looks again while somebody is speaking, since speech that begins no turn ends with no event. */
const SPEECH_MS = 5000;

export class Prompts {
  /** The latest decisions, oldest first, without their words. */
  readonly decisions: Decision[] = [];
  readonly #listeners = new Listeners<Traced>();
  readonly onDecision = this.#listeners.add;
  readonly #options: PromptsOptions;
  readonly #prompter: Prompter;
  #hearing: Hearing | undefined;
  #said: Pick<Traced, 'text' | 'lang' | 'fusion'> = {};

  constructor(options: PromptsOptions) {
    const { configuration, vehicle, memory, asides, onChange } = options;
    this.#options = options;
    const names = [...vehicle.map.signals.values()].filter(({ reading }) => reading).map(({ name }) => name);
    this.#prompter = new Prompter({
      ...options,
      tuning: configuration.proactive,
      vehicle: { names, read: (signal) => vehicle.read(signal), onChange: (listener) => vehicle.onChange(listener) },
      floor: { wait: (warning) => this.#wait(warning), say: (prompt, onEnd) => this.#say(prompt, onEnd) },
      recollection: recollectionOf(memory),
      onDecision: (decision) => this.#note(decision),
      onTrip: (begun) => {
        if (begun) void memory.reload();
        else {
          asides.withdrawOffer();
          if (this.decisions.length > 0) onChange();
        }
      },
    });
  }

  get trip(): Trip | undefined {
    return this.#prompter.saved;
  }

  /** Parked, it has no trip and no timer. */
  park(parked: boolean): void {
    if (parked) this.#options.asides.close();
    this.#prompter.hush(PARKED, parked);
  }

  /** It keeps quiet while this hears somebody, or is suspended for a call. */
  listenWith(hearing: Hearing): void {
    this.#hearing = hearing;
    const follow = (): void => {
      const reasons = hearing.suspensions.filter((reason) => reason !== 'closed');
      const inCall = reasons.some((reason) => reason.endsWith('call'));
      this.#prompter.hush('call', inCall);
      this.#prompter.hush('muted', !inCall && reasons.length > 0);
    };
    hearing.onEvent(follow);
    follow();
  }

  newDriver(): void {
    this.#prompter.newDriver();
  }

  turnEnded({ settled, seat, lang }: Turn): void {
    const { seats, asides, tools, epochMs } = this.#options;
    const byDriver = seat === 'unknown' || seat === tools.zones.driverSeat;
    const asked = [...seats.states.values()].flatMap(({ question }) => question?.untilMs ?? []);
    if (!asides.isOffering) asked.push(...asides.expected.map(({ untilMs }) => epochMs + untilMs));
    const deeds = settled.flatMap((one) => this.#deedOf(one, byDriver) ?? []);
    this.#prompter.turnEnded(deeds, lang, asked.length > 0 ? Math.max(...asked) : undefined);
  }

  close(): void {
    this.#prompter.close();
    if (this.decisions.length > 0) this.#options.onChange();
  }

  /** A habit is the same in any words, so a function's call is reduced to its place and value. */
  #deedOf({ ruling: { command, effect, verdict }, outcome }: Settled, byDriver: boolean): Deed | undefined {
    const { preferences } = this.#options;
    const { tool, args, origin } = command;
    const confirmed = outcome?.status === 'confirmed';
    if (effect === undefined || verdict.decision !== 'approve') return undefined;
    const wished = byDriver && confirmed && origin !== 'undo';
    if (effect.kind === 'service') return confirmed ? { call: { tool, args }, signals: [], counts: wished } : undefined;
    const facts = preferences.isAbsolute(command) ? preferences.factsOf(command) : [];
    const [fact] = 'rule' in facts ? [] : facts;
    const call = fact ? preferences.callOf(fact.key, fact.value) : { tool, args };
    return { call, signals: [effect.signal], counts: wished && Boolean(fact?.value) };
  }

  #wait(warning: boolean): Wait | undefined {
    const { turns, seats, clock, epochMs, configuration } = this.#options;
    const { after_dialogue_ms } = configuration.proactive.context;
    const dialogue = (untilMs?: number): Wait => ({ why: 'dialogue', untilMs });
    if (turns().underWay > 0) return dialogue();
    if (this.#hearing?.addressed) return dialogue(epochMs + clock.nowMs() + SPEECH_MS);
    const listening = turns().expected.map(({ untilMs }) => epochMs + untilMs + after_dialogue_ms);
    // A warning takes the place of an offer that is still open.
    if (listening.length > (warning && this.#options.asides.isOffering ? 1 : 0))
      return dialogue(Math.max(...listening));
    const open = [...seats.states].filter(([seat]) => seats.awaitingOf(seat) !== undefined);
    if (warning || open.length === 0) return undefined;
    return dialogue(Math.max(...open.map(([, { atMs }]) => atMs)) + configuration.flows.limits.idle_ms);
  }

  #say(prompt: Prompt, onEnd: (response: Response | undefined) => void): boolean {
    const { turns, tools, seats, asides, memory, services, configuration } = this.#options;
    const { rule, warning, needs, question, gestures } = prompt;
    const key = `prompt_${rule}`;
    const lang = [turns().spokenLang, prompt.lang, memory.lang, ...configuration.phrasebooks.keys()].find(
      (one) => configuration.phrasebooks.get(one ?? '')?.missing([key]).length === 0,
    );
    if (lang === undefined) return false;
    const commands = prompt.offer
      .map((call): Command => ({ ...inLanguage(call, lang), turn: 0, seat: tools.zones.driverSeat, origin: 'offer' }))
      .filter((command) => {
        const service = configuration.catalogue.services.get(command.tool)?.service ?? needs;
        return (service === undefined || services.includes(service)) && (isAct(command) || wouldChange(command, tools));
      })
      .map((command) => narrowed(command, tools));
    if (commands.length === 0 && rule in configuration.proactive.habits) return false;
    // With a flow left open, a yes could be meant for that.
    const asks = commands.length > 0 && seats.awaiting() === undefined;
    const say = (one: string): Reply => ({ turn: 0, key: one, facts: {}, priority: warning ? 'warning' : 'normal' });
    const offer = !asks ? [] : question ? [say(question)] : wordOffer(commands, tools);
    if (asks) asides.offer({ calls: commands.map(({ tool, args }) => ({ tool, args })), gestures, onEnd });
    else asides.withdrawOffer();
    const { text, fusion } = turns().announce([say(key), ...offer], lang);
    this.#said = { text, lang, fusion };
    return true;
  }

  #note(decision: Decision): void {
    const { trace, log, onChange } = this.#options;
    trace.open().note('proactive', decision);
    log.debug(decision, 'prompt');
    if (this.decisions.push(decision) > DECISIONS_KEPT) this.decisions.shift();
    const spoke = 'spoke' in decision && decision.spoke;
    this.#listeners.tell({ ...decision, ...(spoke && this.#said) });
    this.#said = {};
    if (spoke || 'response' in decision) onChange();
  }
}

/** "All the windows" becomes the open ones, which are then what "it" means. */
function narrowed(command: Command, tools: ToolRegistry): Command {
  const { all, ...args } = command.args;
  if (!all || args.zone !== undefined) return command;
  const zone = SEATS.filter((seat) => wouldChange({ ...command, args: { ...args, zone: seat } }, tools));
  return { ...command, args: { ...args, zone } };
}

/** An argument may be given once for each language. */
function inLanguage({ tool, args }: Call, lang: Lang): Call {
  const pick = (given: unknown): unknown =>
    typeof given === 'object' && given !== null && !Array.isArray(given)
      ? ((given as Record<Lang, unknown>)[lang] ?? Object.values(given)[0])
      : given;
  return { tool, args: Object.fromEntries(Object.entries(args).map(([name, given]) => [name, pick(given)])) };
}
