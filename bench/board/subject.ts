/** The real daemon with a benchmark's hands on its microphone, loudspeaker and car. `fittings.ts` is the far side. */
import type { StepResult } from '../../daemon/app/step-result.js';
import type { BusOptions } from '../../daemon/cli/bus-options.js';
import { InputError } from '../../daemon/core/problem.js';
import type { Fault } from '../../drivers/simulator/car.js';
import { DaemonProcess, type Happening } from './daemon.js';
import { signalsOf, type Utterance } from './script.js';

export interface SubjectOptions extends BusOptions {
  /** Those that apply to every command. */
  readonly flags: readonly string[];
  /** In place of the configured `wake.yaml`. */
  readonly wake?: string | undefined;
  /** Capture from, and speak through, the configured devices. */
  readonly soundCard?: boolean | undefined;
  /** Time stands still while a model works, and `pass` costs only the daemon's own work. */
  readonly virtualTime?: boolean | undefined;
}

/** Each is answered with `done`. */
export type Order =
  | { readonly kind: 'background' | 'play'; readonly samples: Float32Array }
  | { readonly kind: 'pass'; readonly ms: number }
  | { readonly kind: 'stall'; readonly stalled: boolean }
  | { readonly kind: 'fault'; readonly fault: Fault | null }
  /** Back to its starting values, so that each command has something to change. */
  | { readonly kind: 'resetCar' }
  | { readonly kind: 'takeChanges' };

export interface Attempt {
  readonly label: string;
  readonly result: StepResult | undefined;
  /** It was understood as its label is, and the car confirmed it. */
  readonly obeyed: boolean;
  /** What the simulated car itself changed. */
  readonly changed: Readonly<Record<string, unknown>> | undefined;
  /** Real milliseconds after the true end of speech; `wake` is after that of the wake word. */
  readonly ms: Readonly<Partial<Record<'wake' | 'frame' | 'reply' | 'first_sound', number>>>;
}

/** Real time, with room for a slow board: for a wake to be decided, for a turn, and for an order. */
const LIMITS = { wakeMs: 4000, turnMs: 60_000, orderMs: 60_000 };
const QUIET_CHECK_MS = 1000;

export class Subject extends DaemonProcess {
  private constructor({ flags, ...options }: SubjectOptions) {
    super([...flags, 'bench', 'subject', JSON.stringify(options)], true);
  }

  /** Starts one, lends it out, and stops it. */
  static async use<T>(options: SubjectOptions, work: (subject: Subject) => Promise<T>): Promise<T> {
    const subject = new Subject(options);
    try {
      await subject.ready();
      return await work(subject);
    } finally {
      await subject.stop();
    }
  }

  async order(order: Order): Promise<Happening['params']> {
    this.child.send(order, () => {});
    const done = await this.until(() => this.find('done'), LIMITS.orderMs + (order.kind === 'pass' ? order.ms : 0));
    if (done === undefined) {
      const remedy = 'Check its microphone and its power state with `cabind run` and `cabind status`';
      throw new InputError({ message: `the daemon did not get through the benchmark's "${order.kind}"`, remedy });
    }
    this.happenings = this.happenings.filter((one) => one !== done);
    return done.params;
  }

  /** Returns when the reply has been spoken, or it is plain that none will come. A `fault` lasts as long. */
  async speak({ label, samples, wordEndsMs, endsMs, button, signals }: Utterance, fault?: Fault): Promise<Attempt> {
    await this.order({ kind: 'resetCar' });
    if (fault) await this.order({ kind: 'fault', fault });
    this.forget();
    if (button) await this.call('wake');
    const startedAtMs = (await this.order({ kind: 'play', samples })).startedAtMs as number;
    const begun = await this.until(
      () => this.find('listening', 'wake') ?? this.find('frame') ?? this.find('turn'),
      LIMITS.wakeMs,
    );
    if (begun) await this.until(() => this.find('turn') ?? this.find('listening', 'lapse'), LIMITS.turnMs);
    await this.#quiet();
    if (fault) await this.order({ kind: 'fault', fault: null });
    const all = (method: string): Happening[] => this.happenings.filter((one) => one.method === method);
    const sayings = all('voice').filter(({ params }) => params.event === 'speech_start');
    const sound = all('sound')[sayings.findIndex(({ params }) => params.kind !== 'chime')];
    const result = this.find('turn')?.params as StepResult | undefined;
    const after = (happening: Happening | undefined, fromMs: number | undefined): number | undefined =>
      happening && fromMs !== undefined ? happening.atMs - startedAtMs - fromMs : undefined;
    return {
      label,
      result,
      obeyed:
        result !== undefined &&
        signalsOf(result) === signals &&
        result.actions.every(({ outcome }) => outcome === 'confirmed'),
      changed: (await this.order({ kind: 'takeChanges' })).changed as Attempt['changed'],
      ms: {
        wake: after(this.find('listening', 'wake'), wordEndsMs),
        frame: after(this.find('frame'), endsMs),
        reply: after(this.find('turn'), endsMs),
        first_sound: after(sound, endsMs),
      },
    };
  }

  async #quiet(): Promise<void> {
    for (let checks = 0; checks < LIMITS.turnMs / QUIET_CHECK_MS; checks++) {
      const { length } = this.happenings;
      const { voice, listening } = await this.status();
      if (!voice.speaking && listening.state !== 'awake') return;
      await this.until(
        () => this.happenings.slice(length).find(({ params }) => params.event === 'unduck'),
        QUIET_CHECK_MS,
      );
    }
  }
}
