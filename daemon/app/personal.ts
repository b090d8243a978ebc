/** Wires the driver's memory, their persona and the prompts to the conversation. */
import type { Writer } from '../../drivers/llm/types.js';
import { backgroundClock } from '../core/clock.js';
import type { Trace } from '../core/trace.js';
import { DEFAULT_PROFILE, Memory, type MemoryOptions, profileNamed, type Scrub } from '../memory/memory.js';
import { MemoryMethods } from '../memory/methods.js';
import { Preferences } from '../memory/preferences.js';
import { Requests } from '../memory/requests.js';
import { storeInChild } from '../memory/store-link.js';
import type { Service } from '../safety/types.js';
import type { ToolRegistry } from '../tools/registry.js';
import { Asides } from '../turn/asides.js';
import { Talk } from '../turn/talk.js';
import type { Turn, Turns } from '../turn/turns.js';
import { Voicing } from '../turn/voicing.js';
import type { VehicleView } from '../vehicle/view.js';
import type { MemoryStatus } from './api.js';
import { Conversation, type ConversationOptions } from './conversation.js';
import { PersonaStore } from './persona-store.js';
import { Prompts } from './prompts.js';

export interface PersonalOptions
  extends ConversationOptions,
    Partial<Pick<MemoryOptions, 'openStore' | 'credentialsDir'>> {
  /** The services that have a provider. */
  readonly services: readonly string[];
  readonly vehicle: VehicleView;
  readonly tools: ToolRegistry;
  readonly trace: Trace;
  readonly writer: Writer | undefined;
  turns(): Turns;
}

/** A slow disk must not keep the car's controls waiting. */
const LONGEST_LOAD_MS = 3000;

export class Personal {
  readonly memory: Memory;
  readonly methods: MemoryMethods;
  readonly requests: Requests;
  readonly conversation: Conversation;
  readonly asides: Asides;
  readonly prompts: Prompts;
  readonly voicing: Voicing;
  readonly talk: Talk;
  /** Settles once the database has been read, or has had its time. */
  readonly loaded: Promise<void>;
  readonly #trace: Trace;
  readonly choices: PersonaStore;
  readonly #erasures = new Set<(what: Scrub) => unknown>();

  constructor(options: PersonalOptions) {
    const { configuration, clock, vehicle, tools, trace, openStore = storeInChild } = options;
    const { grammar, interpreter, catalogue, policy } = configuration;
    const scrub = (what: Scrub): Promise<void> => this.#scrub(what);
    const memory = new Memory({ ...options, tuning: configuration.memory, openStore, scrub });
    const preferences = new Preferences(memory, tools, catalogue);
    const requests = new Requests(memory, preferences);
    const conversation = new Conversation(options, vehicle, {
      placeNamed: (name) => requests.places.find(name),
      isGuest: () => memory.isGuest(),
      ride: () => ({ profile: memory.profile, trip: this.prompts.trip }),
    });
    const { seats, restored } = conversation;
    const asides = new Asides({
      grammar,
      interpreter,
      requests,
      seats,
      tools,
      clock,
      answerMs: policy.timing.confirmation_ms,
    });
    memory.profile = restored.profile ?? DEFAULT_PROFILE;
    this.#trace = trace;
    this.memory = memory;
    this.requests = requests;
    this.methods = new MemoryMethods(memory, preferences, catalogue);
    this.conversation = conversation;
    this.asides = asides;
    const choices = new PersonaStore(memory, options.stateDir, options.log);
    this.choices = choices;
    this.voicing = new Voicing({ ...configuration, choices, vehicle, clock });
    this.talk = new Talk({ ...configuration, ...options, voicing: this.voicing, choices, zones: tools.zones });
    const onChange = (): void => conversation.save();
    this.prompts = new Prompts({ ...options, memory, preferences, asides, seats, restored: restored.trip, onChange });
    if (seats.states.size > 0) conversation.save();
    this.loaded = new Promise((resolve) => {
      const stopWaiting = backgroundClock.after(LONGEST_LOAD_MS, resolve);
      void memory.reload().then(stopWaiting).then(resolve);
    });
  }

  get status(): MemoryStatus {
    const { memory } = this;
    const { profile, encrypted, fault = null } = memory;
    return { profile, guest: memory.isGuest(), consent: memory.hasConsent(), encrypted, fault };
  }

  /** The listener drops whatever it holds of what was said. An erasure waits for a promise that it returns. */
  onErase(listener: (what: Scrub) => unknown): void {
    this.#erasures.add(listener);
  }

  /** The next driver finds nothing of the last one's conversation. */
  selectProfile(name: string): void {
    const profile = profileNamed(name);
    if (profile === this.memory.profile) return;
    this.asides.reset();
    this.memory.profile = profile;
    this.conversation.seats.forget('everything');
    this.#forgetWhatWasSaid();
    this.choices.newDriver();
    this.prompts.newDriver();
    this.conversation.save();
  }

  /** The default driver, on a new trip. */
  startAfresh(): void {
    this.selectProfile(DEFAULT_PROFILE);
    this.prompts.newDriver();
  }

  /** Tells a provider when the driver has not agreed to a record, or it would be the only plain one. */
  discreetly(service: Service): Service {
    return (effect) => service({ ...effect, private: !this.memory.hasConsent() || this.memory.encrypted });
  }

  turnEnded(turn: Turn): void {
    this.prompts.turnEnded(turn);
    this.memory.noteUses();
    this.choices.settle();
    this.conversation.save();
  }

  async close(): Promise<void> {
    this.prompts.close();
    this.asides.reset();
    this.talk.interrupt();
    this.choices.settle();
    await this.choices.flush();
    await this.memory.close();
    await this.conversation.close();
  }

  #forgetWhatWasSaid(): void {
    this.#trace.clear();
    this.voicing.forget();
    this.talk.forget();
  }

  async #scrub(what: Scrub): Promise<void> {
    this.asides.close();
    this.#forgetWhatWasSaid();
    if (what === 'everything') await this.choices.erase();
    await Promise.all([this.conversation.scrub(what), ...[...this.#erasures].map((listener) => listener(what))]);
  }
}
