/** `cabind bench power`: puts the real daemon in each state in turn, and measures it there. */
import { exec } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import type { BusOptions } from '../../daemon/cli/bus-options.js';
import { realClock, sleep } from '../../daemon/core/clock.js';
import { Document } from '../../daemon/core/document.js';
import { InputError, messageOf, quote, suggest } from '../../daemon/core/problem.js';
import type { Settings } from '../../daemon/core/settings.js';
import type { PowerState } from '../../daemon/core/types.js';
import { loadWakeTuning } from '../../daemon/listen/wake/tuning.js';
import { readWav } from '../../drivers/formats/wav.js';
import { openMeter } from '../../drivers/power/meter.js';
import { findSysfsMeters } from '../../drivers/power/sysfs.js';
import type { Bench } from '../board/bench.js';
import type { Status } from '../board/daemon.js';
import type { Script, Utterance } from '../board/script.js';
import { Subject, type SubjectOptions } from '../board/subject.js';
import { ACTIVE, COLD_COMMAND, type Marker, PARKED, type Proof, QUIET, STANDBY, STOPPED, SUSPENDED } from './record.js';
import { Recorder } from './recorder.js';
import { type PowerReport, powerReport, type Source } from './report.js';
import { Trace } from './trace.js';

export interface PowerOptions extends BusOptions {
  /** None means all. */
  readonly strategies?: readonly string[];
  /** In each. */
  readonly seconds: number;
  readonly meter?: string;
  readonly sysfs: string;
  readonly soundCard?: boolean;
  /** A recording to hear in standby, in place of the noise and talk that are made here. */
  readonly sound?: string;
  /** A shell command that suspends the board, and ends when it has resumed. */
  readonly suspend?: string;
}

const NO_METER = 'none';
const MOST_TRIES = 3;
const LONGEST_SOUND_SECONDS = 120;
/** Sooner after talk, a wake-free command is taken for a part of it. */
const QUIET_BEFORE_MS = 3000;

/** The user's `wake.yaml` with a strategy's changes, as a file that may lie anywhere. */
export function writeWakeTuning(settings: Settings, changes: Readonly<Record<string, unknown>>, file: string): void {
  const { spotter, verifier } = loadWakeTuning(settings);
  const tuning = { ...Document.load([settings.wake]).parse(z.record(z.string(), z.unknown())) };
  const paths = { spotter: { model: spotter.model }, verifier: { graph: verifier.graph } };
  for (const [key, value] of [...Object.entries(paths), ...Object.entries(changes)]) {
    tuning[key] = value?.constructor === Object ? { ...(tuning[key] as object), ...value } : value;
  }
  writeFileSync(file, JSON.stringify(tuning, null, 1));
}

class Run {
  readonly markers: Marker[] = [];
  #said = 0;

  constructor(
    private readonly bench: Bench,
    private readonly options: PowerOptions,
    private readonly script: Script,
    private readonly background: Float32Array,
    private readonly recorder: Recorder,
  ) {}

  async stopped(): Promise<void> {
    this.bench.progress(`measuring ${STOPPED}`);
    await sleep(realClock, 1000 * this.bench.tuning.settle_seconds);
    this.markers.push(await this.recorder.mark(STOPPED, undefined, this.#wait));
  }

  /** What a command loads and leaves behind is part of the cost of waiting for the next. */
  async warmUp(subject: Subject): Promise<void> {
    await subject.call('power', { state: 'standby' });
    await subject.order({ kind: 'background', samples: this.script.road });
    await this.#command(subject, this.script.commands);
  }

  async standby(subject: Subject, strategy: string, wakeFree: boolean): Promise<void> {
    const { road, commands } = this.script;
    await subject.order({ kind: 'background', samples: this.background });
    await this.#enter(subject, 'standby', strategy);
    // Each strategy hears the same stretch.
    await subject.order({ kind: 'background', samples: this.background });
    const markers = [await this.recorder.mark(strategy, subject, this.#wait)];
    await subject.order({ kind: 'background', samples: road });
    await sleep(realClock, QUIET_BEFORE_MS);
    if (strategy === STANDBY) markers.push(await this.recorder.mark(QUIET, subject, this.#wait));
    await this.#prove(subject, markers, wakeFree && this.script.wakeFree.length > 0 ? this.script.wakeFree : commands);
  }

  async parked(subject: Subject, state: string, work = this.#wait): Promise<void> {
    const { power } = (await subject.call('power', { state: 'auto' })) as Pick<Status, 'power'>;
    const held_parked = power !== 'parked';
    await this.#enter(subject, held_parked ? 'parked' : 'auto', state);
    const marker = { ...(await this.recorder.mark(state, subject, work)), held_parked };
    await subject.call('power', { state: 'standby' });
    await sleep(realClock, QUIET_BEFORE_MS / 3);
    await this.#prove(subject, [marker], this.script.commands);
  }

  /** Commands from the first until the time is up; with no time, one. */
  async commands(subject: Subject, state: string, power: PowerState, seconds: number): Promise<void> {
    await this.#enter(subject, power, state);
    const { commands } = this.script;
    const tally = { said: 0, obeyed: 0 };
    const endMs = realClock.nowMs() + 1000 * seconds;
    const marker = await this.recorder.mark(state, subject, async () => {
      do {
        if ((await subject.speak(commands[tally.said++ % commands.length] as Utterance)).obeyed) tally.obeyed++;
      } while (realClock.nowMs() < endMs || (tally.obeyed === 0 && tally.said < MOST_TRIES));
    });
    this.#keep([marker], tally);
  }

  readonly #wait = (): Promise<unknown> => sleep(realClock, 1000 * this.options.seconds);

  async #enter(subject: Subject, power: PowerState | 'auto', state: string): Promise<void> {
    this.bench.progress(`measuring ${state}`);
    await subject.call('power', { state: power });
    await sleep(realClock, 1000 * this.bench.tuning.settle_seconds);
  }

  async #command(subject: Subject, choices: readonly Utterance[]): Promise<Pick<Proof, 'said' | 'obeyed'>> {
    for (let said = 1; said <= MOST_TRIES; said++) {
      if ((await subject.speak(choices[this.#said++ % choices.length] as Utterance)).obeyed) return { said, obeyed: 1 };
    }
    return { said: MOST_TRIES, obeyed: 0 };
  }

  async #prove(subject: Subject, markers: readonly Marker[], choices: readonly Utterance[]): Promise<void> {
    this.#keep(markers, await this.#command(subject, choices));
  }

  #keep(markers: readonly Marker[], tally: Pick<Proof, 'said' | 'obeyed'>): void {
    for (const marker of markers)
      this.markers.push({ ...marker, proof: marker.proof && { ...marker.proof, ...tally } });
  }
}

function chosen({ tuning }: Bench, { strategies = [], suspend }: PowerOptions): Set<string> {
  const all = [STOPPED, PARKED, ...Object.keys(tuning.strategies), ACTIVE];
  const unknown = strategies.find((name) => !all.includes(name));
  if (unknown !== undefined)
    throw new InputError({ message: `unknown strategy ${quote(unknown)}`, remedy: suggest(unknown, all) });
  const wanted = new Set(strategies.length > 0 ? strategies : all);
  // A command's energy is counted from standby.
  if (wanted.has(ACTIVE)) wanted.add(STANDBY);
  if (suspend !== undefined) wanted.add(SUSPENDED);
  return wanted;
}

export async function runPower(bench: Bench, options: PowerOptions): Promise<PowerReport> {
  const { settings, tuning, flags } = bench;
  const { meter: meterName = tuning.meter, sysfs, can, unsigned, trustedKey, soundCard, suspend = '' } = options;
  const wanted = chosen(bench, options);
  const sound = options.sound === undefined ? undefined : readWav(options.sound, LONGEST_SOUND_SECONDS);
  const meter =
    meterName === NO_METER ? undefined : await openMeter(meterName, { sysfs, scpi: tuning.scpi, clock: realClock });
  const scratchDir = mkdtempSync(join(tmpdir(), 'cabind-bench-'));
  const recorder = new Recorder(meter, tuning.sample_ms);
  const failures: string[] = [];
  try {
    const ways = Object.entries({ ...tuning.strategies, [STANDBY]: tuning.strategies[STANDBY] ?? {} }).map(
      ([name, changes]) => {
        const wake = join(scratchDir, `strategy-${name}.yaml`);
        writeWakeTuning(settings, changes, wake);
        return { name, wake, wakeFree: Object.values(loadWakeTuning({ wake }).commands).flat().length > 0 };
      },
    );
    const script = await bench.script();
    const run = new Run(bench, options, script, sound ?? script.talk, recorder);
    if (wanted.has(STOPPED)) await run.stopped();
    for (const { name, wake, wakeFree } of ways) {
      const has = (state: string): boolean => name === STANDBY && wanted.has(state);
      if (!(wanted.has(name) || has(PARKED) || has(SUSPENDED))) continue;
      const setUp: SubjectOptions = { flags, wake, can, unsigned, trustedKey, soundCard };
      await Subject.use(setUp, async (subject) => {
        if (name === STANDBY) await run.warmUp(subject);
        if (has(PARKED)) await run.parked(subject, PARKED);
        if (has(SUSPENDED)) {
          const refused = (error: unknown): number => failures.push(`${SUSPENDED}: ${messageOf(error).trim()}`);
          await run.parked(subject, SUSPENDED, () => promisify(exec)(suspend).catch(refused));
        }
        if (wanted.has(name)) await run.standby(subject, name, wakeFree);
        if (!has(ACTIVE)) return;
        await run.commands(subject, COLD_COMMAND, 'standby', 0);
        for (const text of tuning.load_with) await subject.call('say', { text });
        await run.commands(subject, ACTIVE, 'active', options.seconds);
      });
    }
    await recorder.close();
    if (recorder.meterFault) failures.push(messageOf(recorder.meterFault).replace(/\.$/, ''));
    const unread = meter ? [] : findSysfsMeters(sysfs).map(({ name }) => name);
    const source: Source = meter
      ? { kind: 'meter', name: meter.name, trace: new Trace(recorder.samples, tuning.supply_volts), failures }
      : {
          kind: 'estimate',
          name: tuning.board,
          failures,
          notes: unread.map((name) => `This machine has a meter: --meter ${name}`),
        };
    const setting = {
      bus: can?.join(', ') ?? "the simulated car, whose work counts as the main thread's",
      sound_card: soundCard === true,
      sound: options.sound ?? 'synthetic road noise, with a sentence of other talk every 5 s in standby',
    };
    return powerReport(
      { hardware: bench.hardware, setting, markers: run.markers, load: recorder.load },
      source,
      tuning,
    );
  } finally {
    await recorder.close();
    meter?.close();
    rmSync(scratchDir, { recursive: true, force: true });
  }
}
