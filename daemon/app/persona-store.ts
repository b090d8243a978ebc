/**
 * Remembers each driver's persona. With their consent it is in their profile. Without it, the choice of the driver who
 * has no name is a setting of the car, as the volume is; a named driver's is sealed with the key that goes with the
 * power; and a guest's is not stored.
 */
import { existsSync, rmSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readText } from '../core/files.js';
import type { Logger } from '../core/log.js';
import { seal, unseal } from '../memory/cipher.js';
import { DEFAULT_PROFILE, type Memory } from '../memory/memory.js';
import { storedAs, VALUES } from '../memory/values.js';
import type { Choice, Choices } from '../persona/choice.js';
import { bootKey } from './boot-key.js';

const PERSONA_STATE_FILE = 'persona.json';
const VERSION = 1;
const MAX_BYTES = 1 << 20;
const KEY = 'persona';

const schema = z.object({ version: z.literal(VERSION), car: VALUES.persona.optional(), sealed: z.string().optional() });
const byProfile = z.array(z.tuple([z.string(), VALUES.persona]));

export function forgetPersonas(stateDir: string): void {
  for (const suffix of ['', '.new']) rmSync(join(stateDir, PERSONA_STATE_FILE + suffix), { force: true });
}

export class PersonaStore implements Choices {
  /** By profile, the choices that memory does not hold. */
  readonly #loose: Map<string, Choice>;
  readonly #file: string;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly memory: Memory,
    private readonly stateDir: string,
    private readonly log: Logger,
  ) {
    this.#file = join(stateDir, PERSONA_STATE_FILE);
    this.#loose = this.#load();
  }

  get current(): Choice {
    const { memory } = this;
    return this.#loose.get(memory.profile) ?? storedAs(KEY, memory.recall(KEY)) ?? {};
  }

  change(change: Choice): void {
    const { memory } = this;
    const { profile } = memory;
    const choice = { ...this.current, ...change };
    this.#loose.delete(profile);
    this.#loose.set(profile, choice);
    const oldest = [...this.#loose.keys()].find((one) => one !== DEFAULT_PROFILE);
    if (this.#loose.size > memory.tuning.limits.profiles + 1) this.#loose.delete(oldest as string);
    if (memory.isGuest()) return;
    const kept = memory.hasConsent() ? memory.put(profile, [{ key: KEY, value: choice }]) : undefined;
    // If the database cannot take it, it is kept as it would be without consent.
    const moved = kept?.then(
      () => this.#loose.get(profile) === choice && this.#loose.delete(profile),
      () => {},
    );
    this.#inTurn(() => Promise.resolve(moved).then(() => this.#write()));
  }

  /** A choice that was made before the driver agreed to a profile moves into it. */
  settle(): void {
    if (this.#loose.has(this.memory.profile) && this.memory.hasConsent()) this.change({});
  }

  /** The next guest is somebody else. */
  newDriver(): void {
    for (const profile of this.#loose.keys()) if (this.memory.isGuest(profile)) this.#loose.delete(profile);
  }

  async erase(): Promise<void> {
    this.#loose.clear();
    await this.#writing;
    forgetPersonas(this.stateDir);
  }

  async flush(): Promise<void> {
    await this.#writing;
  }

  #inTurn(work: () => Promise<void>): void {
    this.#writing = this.#writing.then(work).catch((err) => this.log.error({ err }, 'the persona cannot be saved'));
  }

  #load(): Map<string, Choice> {
    if (!existsSync(this.#file)) return new Map();
    try {
      const { car, sealed } = schema.parse(JSON.parse(readText(this.#file, MAX_BYTES)));
      const text = sealed && unseal(bootKey(), Buffer.from(sealed, 'base64'));
      const choices = new Map(text ? byProfile.parse(JSON.parse(text)) : []);
      return car ? choices.set(DEFAULT_PROFILE, car) : choices;
    } catch {
      this.log.warn({ file: this.#file }, 'the saved persona cannot be read, so the configured one speaks');
      return new Map();
    }
  }

  async #write(): Promise<void> {
    const named = [...this.#loose].filter(([profile]) => profile !== DEFAULT_PROFILE && !this.memory.isGuest(profile));
    const car = this.#loose.get(DEFAULT_PROFILE);
    if (car === undefined && named.length === 0) return forgetPersonas(this.stateDir);
    const sealed = named.length > 0 ? seal(bootKey(), JSON.stringify(named)).toString('base64') : undefined;
    await mkdir(this.stateDir, { recursive: true, mode: 0o700 });
    await writeFile(`${this.#file}.new`, JSON.stringify({ version: VERSION, car, sealed }), {
      mode: 0o600,
      flush: true,
    });
    await rename(`${this.#file}.new`, this.#file);
  }
}
