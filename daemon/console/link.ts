/** The console's hold on the daemon: it follows its events, comes back after a restart, and polls only for a page. */
import type { Client, Description, SimulatorStep } from '../app/client.js';
import { NotRunning } from '../app/client.js';
import type { Cancel, Clock } from '../core/clock.js';
import { Listeners } from '../core/listeners.js';
import { InputError } from '../core/problem.js';
import { loadSettings } from '../core/settings.js';
import { type Happening, Journal, MOST_HAPPENINGS } from './journal.js';
import { layoutOf, loadConsoleTuning, loadWordings } from './layout.js';
import type { Live, News, Said, Setup } from './wire.js';

export interface LinkOptions {
  connect(): Promise<Client>;
  /** In place of the daemon's own configuration file. */
  readonly config?: string | undefined;
  readonly clock: Clock;
}

/** A window travels 2.5% in this time, and the page glides between two reports. */
const POLL_MS = 100;
const PARKED_POLL_MS = 1000;
const RECONNECT_MS = 1000;
/** A poll is two requests, and leaves most of the connection's rate to commands. */
const POLL_SHARE = 4;

export class Link {
  readonly journal = new Journal();
  readonly #options: LinkOptions;
  readonly #news = new Listeners<News>();
  #client: Client | undefined;
  #setup: Setup | undefined;
  #live: Live | null = null;
  #profile: string | undefined;
  #pages = 0;
  #hearers = 0;
  #polling = false;
  #cancelPoll: Cancel = () => {};
  #cancelReconnect: Cancel = () => {};
  #closed = false;

  constructor(options: LinkOptions) {
    this.#options = options;
  }

  get client(): Client {
    if (this.#client) return this.#client;
    throw new NotRunning({ message: 'the daemon does not answer', remedy: 'Start `cabind run` again' });
  }

  get daemon(): Description {
    return (this.#setup as Setup).daemon;
  }

  /** Rejects if there is no daemon. */
  async attach(): Promise<void> {
    const client = await this.#options.connect();
    try {
      await this.#describe(client);
      await this.#subscribe(client);
    } catch (error) {
      client.close();
      throw error;
    }
    if (this.#closed) return client.close();
    this.#client = client;
    void client.closed.then(() => this.#lose());
    this.#poll();
  }

  /** For a page: all that is known now, and then each change. */
  watch(listener: (news: News) => void, hears: boolean): Cancel {
    listener({ setup: this.#setup as Setup });
    listener({ history: this.journal.said });
    // What was polled for an earlier page may be long out of date.
    if (this.#pages > 0 || this.#client === undefined) listener({ live: this.#live });
    else this.#live = null;
    const stop = this.#news.add((news) => (hears || !('sound' in news)) && listener(news));
    const count = (change: number): void => {
      this.#pages += change;
      if (hears) this.#hearers += change;
      if (hears && this.#client) this.#subscribe(this.#client).catch(ignoreRefusal);
      this.#poll();
    };
    count(1);
    return () => {
      stop();
      count(-1);
    };
  }

  async simulate(step: SimulatorStep): Promise<void> {
    const { client } = this;
    const { car: before } = await client.call('inspect');
    const atMs = this.#options.clock.nowMs();
    await client.call('simulate', step);
    this.journal.add({ atMs, simulated: step, before });
    this.#poll();
  }

  get profile(): string {
    return this.#profile ?? '';
  }

  forget(erased = false): void {
    this.journal.clear();
    this.#news.tell({ history: [], erased });
  }

  close(): void {
    this.#closed = true;
    this.#cancelPoll();
    this.#cancelReconnect();
    this.#client?.close();
  }

  async #describe(client: Client): Promise<void> {
    const [described, { voice, memory }] = [await client.call('describe'), await client.call('status')];
    const daemon = { ...described, config: this.#options.config ?? described.config };
    const settings = loadSettings(daemon.config ?? undefined);
    const looks = { languages: loadWordings(settings), ...layoutOf(loadConsoleTuning(settings), daemon) };
    if (daemon.vehicle !== this.#setup?.daemon.vehicle) this.forget();
    this.#noteProfile(memory.profile);
    this.#setup = { daemon, ...looks, hasLoudspeaker: voice.output.device !== 'none', mostSaid: MOST_HAPPENINGS };
    this.#news.tell({ setup: this.#setup });
  }

  #subscribe(client: Client): Promise<void> {
    const { clock } = this.#options;
    const note = (said: Said & Happening): void => {
      this.journal.add(said);
      this.#news.tell({ said });
    };
    return client.subscribe({
      trace: (turn) => note({ id: this.journal.nextId(), atMs: clock.nowMs() - (turn.result.ms.total ?? 0), turn }),
      prompt: ({ text, lang }) => text && note({ id: this.journal.nextId(), atMs: clock.nowMs(), prompt: text, lang }),
      erased: () => this.forget(true),
      profile: ({ profile }) => this.#noteProfile(profile),
      power: () => this.#poll(),
      reload: ({ ok }) => ok && this.#describe(client).catch(ignoreRefusal),
      ...(this.#hearers > 0 && { sound: (sound) => this.#news.tell({ sound }) }),
    });
  }

  /** The next driver finds nothing of the last one's conversation. */
  #noteProfile(profile: string): void {
    if (profile !== this.#profile) this.forget();
    this.#profile = profile;
  }

  #lose(): void {
    this.#client = undefined;
    // An erasure while the daemon is away would never be told of.
    this.forget();
    this.#show(null);
    if (this.#closed) return;
    this.#cancelReconnect = this.#options.clock.after(RECONNECT_MS, () => this.attach().catch(() => this.#lose()));
  }

  #poll(): void {
    this.#cancelPoll();
    const client = this.#client;
    if (this.#polling || this.#pages === 0 || client === undefined || this.#closed) return;
    this.#polling = true;
    void Promise.all([client.call('inspect'), client.call('status')])
      .then(([seen, { power, power_held, memory, voice }]) =>
        this.#show({ ...seen, power, power_held, memory, voiceFault: voice.fault ?? null }),
      )
      .catch(ignoreRefusal)
      .finally(() => {
        this.#polling = false;
        if (this.#closed) return;
        const wishedMs = this.#live?.power === 'parked' ? PARKED_POLL_MS : POLL_MS;
        const allowedMs = (1000 * POLL_SHARE) / this.daemon.limits.requests_per_second;
        this.#cancelPoll = this.#options.clock.after(Math.max(wishedMs, allowedMs), () => this.#poll());
      });
  }

  #show(live: Live | null): void {
    if (JSON.stringify(live) === JSON.stringify(this.#live)) return;
    this.#live = live;
    this.#news.tell({ live });
  }
}

/** A daemon that is busy or gone is asked again by the next poll or connection. */
function ignoreRefusal(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
}
