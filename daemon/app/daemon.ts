/** The long-running process: how it starts, takes a new configuration, and stops. */
import type { Supervisor } from '../../drivers/systemd/notify.js';
import { realClock } from '../core/clock.js';
import { formatProblem, InputError, messageOf } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import { markRunning } from '../safety/run-marker.js';
import { type ControlSocket, listen } from './control-socket.js';
import { type Equipment, equip, type Hardware } from './equipment.js';
import { METHODS, type Service } from './methods.js';
import type { Runtime, Surroundings } from './runtime.js';
import { startWatchdog } from './watchdog.js';

export interface DaemonOptions extends Hardware, Omit<Surroundings, 'publish' | 'onFault'> {
  readonly settings: Settings;
  /** Reads the settings again, for a reload. */
  readSettings(): Settings;
  /** How the bus was chosen, for `status`. */
  readonly bus: Readonly<Record<string, unknown>>;
  /** Where the control socket is, if not in the state folder. */
  readonly socketDir?: string | undefined;
  readonly supervisor: Supervisor;
}

export class Daemon implements Service {
  readonly #options: DaemonOptions;
  #socket: ControlSocket | undefined;
  #runtime: Runtime | undefined;
  /** What requests wait for: the start, and those parts of a reload in which no command could be carried out. */
  #open: Promise<unknown>;
  #announce: () => void = () => {};
  #reloads: Promise<unknown>;
  #nextReload: Promise<void> | undefined;
  #lastReload: object | null = null;
  #stopping = false;
  #fail: (error: unknown) => void = () => {};

  constructor(options: DaemonOptions) {
    this.#options = options;
    this.#open = new Promise<void>((resolve) => {
      this.#announce = resolve;
    });
    this.#reloads = this.#open;
  }

  get status(): object {
    return { ...this.#options.bus, reload: this.#lastReload };
  }

  /** Runs until `stopped` resolves, then stops what is moving and leaves no request standing. */
  async run(stopped: Promise<unknown>): Promise<void> {
    const { stateDir, socketDir, settings, log } = this.#options;
    const methods = Object.entries(METHODS).map(([name, method]) => [
      name,
      (params: unknown) => this.#open.then(() => method(this.#runtime as Runtime, params, this)),
    ]);
    const limits = (): Settings['control'] => (this.#runtime?.configuration.settings ?? settings).control;
    // The socket comes first: a second daemon must fail before it has touched the bus.
    this.#socket = await listen({ stateDir, socketDir, methods: Object.fromEntries(methods), limits, log });
    try {
      await this.#serve(await equip(settings, this.#options, true), stopped);
    } finally {
      this.#socket.close();
    }
    log.info('stopped');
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

  async #serve(equipment: Equipment, stopped: Promise<unknown>): Promise<void> {
    const { stateDir, log, bus, supervisor, savedAudio } = this.#options;
    const failed = new Promise<never>((_resolve, reject) => {
      this.#fail = reject;
    });
    const marker = markRunning(stateDir);
    const abort = (): void => this.#runtime?.assistant.abort();
    process.on('uncaughtExceptionMonitor', abort);
    const start = async (): Promise<void> => {
      const started = runtime.power.start();
      if (marker.crashed) {
        await runtime.power.review();
        await runtime.heardCar;
        log.warn('the last run did not end in order: stopping anything that it left moving');
        runtime.assistant.recover();
      }
      await started;
    };
    const runtime = await this.#install(equipment);
    let stopWatchdog = (): void => {};
    try {
      await Promise.race([failed, start()]);
      this.#announce();
      this.#tellReady();
      log.info({ vehicle: runtime.assistant.vehicle.map.name, policy: runtime.assistant.lock.mode, ...bus }, 'ready');
      if (supervisor.watchdogMs !== undefined) {
        const isAlive = async (): Promise<boolean> => this.#open.then(() => (this.#runtime as Runtime).isAlive());
        const feed = (): void => supervisor.notify({ WATCHDOG: 1 });
        stopWatchdog = startWatchdog({ limitMs: supervisor.watchdogMs, isAlive, feed, clock: realClock, log });
      }
      await Promise.race([failed, stopped]);
      this.#stopping = true;
      supervisor.notify({ STOPPING: 1 });
      await this.#open;
    } finally {
      this.#stopping = true;
      stopWatchdog();
      await this.#runtime?.close();
      await savedAudio?.flush();
      process.off('uncaughtExceptionMonitor', abort);
      marker.clear();
    }
  }

  async #install(equipment: Equipment): Promise<Runtime> {
    const { Runtime } = await import('./runtime.js');
    const { log, supervisor } = this.#options;
    const publish: Surroundings['publish'] = (event, params) => this.#socket?.publish(event, params) ?? false;
    const runtime = new Runtime(equipment, { ...this.#options, publish, onFault: this.#fail }, this.#runtime);
    runtime.power.onEvent((event) => {
      // Each turn is logged anyway.
      const parking = event.state === 'parked' || event.from === 'parked';
      log[parking ? 'info' : 'debug'](event, 'power');
      if (parking) supervisor.notify({ STATUS: event.state === 'parked' ? 'parked' : 'awake' });
      publish('power', event);
    });
    this.#runtime = runtime;
    return runtime;
  }

  async #reload(): Promise<void> {
    const { log, supervisor } = this.#options;
    if (this.#stopping) return;
    supervisor.notify({ RELOADING: 1 });
    try {
      await this.#replace(this.#runtime as Runtime);
      this.#lastReload = { ok: true };
      log.info('reloaded');
    } catch (error) {
      const problems = error instanceof InputError ? error.problems.map(formatProblem) : [messageOf(error)];
      this.#lastReload = { ok: false, problems };
      log.error({ problems }, 'the configuration was not reloaded, and the old one stays');
      throw error;
    } finally {
      this.#socket?.publish('reload', this.#lastReload ?? {});
      if (!this.#stopping) this.#tellReady();
    }
  }

  async #replace(old: Runtime): Promise<void> {
    const { checkLock } = await import('../safety/lock.js');
    const { stateDir, trust, log } = this.#options;
    const settings = this.#options.readSettings();
    await old.settle();
    if (this.#stopping) return;
    const listens = old.power.state !== 'parked';
    const equipment = await this.#shut(old.withCarStill(() => equip(settings, this.#options, listens)));
    let taken = false;
    try {
      const { policy, map } = equipment.configuration;
      const { lockOut } = checkLock({ ...trust, policy, map, stateDir, dryRun: true });
      if (lockOut && !old.assistant.lock.lockOut) {
        throw new InputError({ message: lockOut.message.replace(/\.$/, ''), remedy: 'The rules in force stay' });
      }
      await equipment.warmed;
      await old.settle();
      taken = !this.#stopping;
    } finally {
      if (!taken) {
        equipment.port.close();
        await equipment.listener.close();
        if (old.power.state === 'parked') await old.power.inTurn(() => old.park());
      }
    }
    if (!taken) return;
    const swap = async (): Promise<void> => {
      await old.close();
      log.level = settings.log_level;
      await (await this.#install(equipment)).power.start(old.power);
    };
    // Past this point there is no way back, so a failure ends the daemon, and the service manager starts it afresh.
    await this.#shut(swap().catch(this.#fail));
  }

  #shut<T>(work: Promise<T>): Promise<T> {
    this.#open = work.catch(() => {});
    return work;
  }

  #tellReady(): void {
    this.#options.supervisor.notify({ READY: 1 });
  }
}
