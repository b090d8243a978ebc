/** The long-running process: how it starts, takes a new configuration, and stops. */
import type { Supervisor } from '../../drivers/systemd/notify.js';
import { type Cancel, realClock } from '../core/clock.js';
import { formatProblem, InputError, messageOf } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import { markRunning } from '../safety/run-marker.js';
import type { Audience } from './control-server.js';
import { type ControlSocket, listen } from './control-socket.js';
import { type Equipment, equip, type Hardware } from './equipment.js';
import { methodsOf, type Service } from './methods.js';
import type { Runtime, Surroundings } from './runtime.js';
import type { Upload } from './upload.js';
import { startWatchdog } from './watchdog.js';

export interface DaemonOptions extends Hardware, Omit<Surroundings, keyof Audience | 'onFault'> {
  readonly settings: Settings;
  /** Reads the settings again, for a reload. */
  readSettings(): Settings;
  /** How the bus was chosen, for `status`. */
  readonly bus: Service['status'] & { readonly listen_only: boolean };
  readonly configFile?: string | undefined;
  /** Where the control socket is, if not in the state folder. */
  readonly socketDir?: string | undefined;
  readonly supervisor: Supervisor;
}

export class Daemon implements Service {
  readonly configFile: Service['configFile'];
  readonly simulator: Service['simulator'];
  readonly #options: DaemonOptions;
  readonly #audience: Audience = {
    publish: (event, params) => this.#socket?.publish(event, params) ?? false,
    wants: (event) => this.#socket?.wants(event) ?? false,
  };
  #socket: ControlSocket | undefined;
  #runtime: Runtime | undefined;
  /** What requests wait for: the start, and those parts of a reload in which no command could be carried out. */
  #open: Promise<unknown>;
  #announce: () => void = () => {};
  #reloads: Promise<unknown>;
  #nextReload: Promise<void> | undefined;
  #lastReload: { readonly ok: boolean; readonly problems?: readonly string[] } | null = null;
  #stopping = false;
  #fail: (error: unknown) => void = () => {};

  constructor(options: DaemonOptions) {
    this.#options = options;
    this.configFile = options.configFile;
    this.simulator = options.simulator;
    this.#open = new Promise<void>((resolve) => {
      this.#announce = resolve;
    });
    this.#reloads = this.#open;
  }

  get status(): Service['status'] & { readonly reload: object | null } {
    return { ...this.#options.bus, reload: this.#lastReload };
  }

  /** Runs until `stopped` resolves, then stops what is moving and leaves no request standing. */
  async run(stopped: Promise<unknown>): Promise<void> {
    const { stateDir, socketDir, settings, log } = this.#options;
    const methods = methodsOf(this).map(([name, method]) => [
      name,
      (params: unknown, upload: Upload) => this.#open.then((): unknown => method(this.#current, params, this, upload)),
    ]);
    const limits = (): Settings['control'] => (this.#runtime?.configuration.settings ?? settings).control;
    // The socket comes first: a second daemon must fail before it has touched the bus.
    this.#socket = await listen({ stateDir, socketDir, methods: Object.fromEntries(methods), limits, log });
    try {
      await this.#serve(stopped);
    } finally {
      this.#socket.close();
    }
  }

  /** Rejects with the reason if the old configuration is kept. Those that wait for one are served together. */
  reload(): Promise<void> {
    this.#nextReload ??= this.#reloads.then(() => {
      this.#nextReload = undefined;
      return this.#reload();
    });
    this.#reloads = this.#nextReload.catch(() => {});
    return this.#nextReload;
  }

  async #serve(stopped: Promise<unknown>): Promise<void> {
    const { stateDir, log, supervisor, savedAudio } = this.#options;
    const failed = new Promise<never>((_resolve, reject) => {
      this.#fail = reject;
    });
    const ended = Promise.race([failed, stopped]);
    ended.catch(() => {});
    await this.#install(await equip(this.#options.settings, this.#options, this.#audience));
    const marker = markRunning(stateDir);
    const abort = (): void => this.#current.assistant.abort();
    process.on('uncaughtExceptionMonitor', abort);
    let stopWatchdog: Cancel | undefined;
    try {
      const started = this.#current.power.start();
      if (marker.crashed) await this.#recover();
      if (await Promise.race([ended.then(() => false), started.then(() => true)])) {
        this.#announceReady();
        stopWatchdog = this.#startWatchdog();
        await ended;
        this.#stopping = true;
        await this.#open;
      }
    } finally {
      this.#stopping = true;
      stopWatchdog?.();
      supervisor.notify({ STOPPING: 1 });
      await this.#current.close();
      await savedAudio?.flush();
      process.off('uncaughtExceptionMonitor', abort);
      marker.clear();
    }
    log.info('stopped');
  }

  async #recover(): Promise<void> {
    await this.#current.power.review();
    await this.#current.heardCar;
    this.#options.log.warn('the last run did not end in order: stopping anything that it left moving');
    this.#current.assistant.recover();
  }

  #announceReady(): void {
    const { log, bus, supervisor } = this.#options;
    const { vehicle, lock } = this.#current.assistant;
    this.#announce();
    supervisor.notify({ READY: 1, STATUS: this.#summary });
    log.info({ vehicle: vehicle.map.name, policy: lock.mode, ...bus }, 'ready');
  }

  #startWatchdog(): Cancel | undefined {
    const { supervisor, log } = this.#options;
    if (supervisor.watchdogMs === undefined) return undefined;
    return startWatchdog({
      limitMs: supervisor.watchdogMs,
      isAlive: () => this.#open.then(() => this.#current.isAlive()),
      feed: () => supervisor.notify({ WATCHDOG: 1 }),
      clock: realClock,
      log,
    });
  }

  /** The line that `systemctl status` shows. */
  get #summary(): string {
    const { power, assistant } = this.#current;
    const kept = this.#lastReload?.ok === false ? '; the last reload failed' : '';
    return `${power.state === 'parked' ? 'parked' : 'awake'}, policy ${assistant.lock.mode}${kept}`;
  }

  get #current(): Runtime {
    return this.#runtime as Runtime;
  }

  async #install(equipment: Equipment): Promise<void> {
    const { Runtime } = await import('./runtime.js');
    const { log, supervisor } = this.#options;
    this.#runtime = new Runtime(equipment, { ...this.#options, ...this.#audience, onFault: this.#fail }, this.#runtime);
    this.#runtime.power.onEvent((event) => {
      // Each turn is logged anyway.
      const parking = event.state === 'parked' || event.from === 'parked';
      log[parking ? 'info' : 'debug'](event, 'power');
      if (parking) supervisor.notify({ STATUS: this.#summary });
      this.#audience.publish('power', event);
    });
  }

  async #reload(): Promise<void> {
    const { log, supervisor } = this.#options;
    this.#checkRunning();
    supervisor.notify({ RELOADING: 1 });
    try {
      await this.#replace(this.#current);
      this.#lastReload = { ok: true };
      log.info('reloaded');
    } catch (error) {
      const problems = error instanceof InputError ? error.problems.map(formatProblem) : [messageOf(error)];
      this.#lastReload = { ok: false, problems };
      log.error({ problems }, 'the configuration was not reloaded, and the old one stays');
      throw error;
    } finally {
      this.#audience.publish('reload', this.#lastReload ?? {});
      if (!this.#stopping) supervisor.notify({ READY: 1, STATUS: this.#summary });
      // One of the two configurations is now waste.
      if (this.#current.power.state === 'parked') await this.#options.releaseMemory();
    }
  }

  async #replace(old: Runtime): Promise<void> {
    const { checkLock } = await import('../safety/lock.js');
    const { stateDir, trust, log } = this.#options;
    const settings = this.#options.readSettings();
    await old.settle();
    this.#checkRunning();
    // The verifier is loaded even if parked: a setting that it refuses must not wait for the next ignition to show.
    const equipment = await this.#shut(old.withCarStill(() => equip(settings, this.#options, this.#audience)));
    try {
      const { policy, map } = equipment.configuration;
      const { lockOut } = checkLock({ ...trust, policy, map, stateDir, dryRun: true });
      if (lockOut && !old.assistant.lock.lockOut) {
        throw new InputError({ message: lockOut.message.replace(/\.$/, ''), remedy: 'Then reload again' });
      }
      await equipment.warmed;
      await old.settle();
      this.#checkRunning();
    } catch (error) {
      equipment.port.close();
      await equipment.listener.close();
      throw error;
    }
    const swap = async (): Promise<void> => {
      await old.close();
      log.level = settings.log_level;
      await this.#install(equipment);
      await this.#current.power.start(old.power);
    };
    // Past this point there is no way back, so a failure ends the daemon, and the service manager starts it afresh.
    await this.#shut(swap().catch(this.#fail));
  }

  #checkRunning(): void {
    if (this.#stopping) throw new InputError({ message: 'the daemon is stopping', remedy: 'Start it again' });
  }

  #shut<T>(work: Promise<T>): Promise<T> {
    this.#open = work.catch(() => {});
    return work;
  }
}
