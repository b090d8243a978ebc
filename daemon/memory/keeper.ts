/** Changes to memory that are asked for by voice: the consent before them, and what is said once the disk has them. */
import type { Lang } from '../core/types.js';
import { CONSENT, type Fact, kindOf, MemoryFault } from './ledger.js';
import type { Memory } from './memory.js';
import type { Preferences } from './preferences.js';
import { type Line, later, line, type Saying, says } from './saying.js';
import { LONGEST_KEY, storedAs, VALUES } from './values.js';

/** Runs work on the database, and puts a fault into words. */
export async function orFault(work: () => Promise<Saying>): Promise<Saying> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof MemoryFault) return says(`memory_${error.fault}`);
    throw error;
  }
}

function asking(question: Line, declined: string, onYes: () => Promise<Saying>): Saying {
  return {
    lines: [],
    ask: { line: question, awaiting: 'confirmation', declined, answer: () => later(() => orFault(onYes)) },
  };
}

/** What "undo" does just after a change. */
export type Reversal = () => Promise<Saying>;

export class Keeper {
  /** For the latest change. Whoever takes the next sentence clears it. */
  reversal: Reversal | undefined;

  constructor(
    private readonly memory: Memory,
    private readonly preferences: Preferences,
  ) {}

  /** With no facts, it stores only the consent. */
  keep(facts: readonly Fact[], lang: Lang): Promise<Saying> {
    const { memory } = this;
    const { profile } = memory;
    return orFault(async () => {
      const fits = ({ key, value }: Fact): boolean =>
        key.length <= LONGEST_KEY && VALUES[kindOf(key) as keyof typeof VALUES].safeParse(value).success;
      if (!facts.every(fits)) return says('memory_too_long');
      await memory.ready();
      if (memory.hasConsent(profile)) return this.#store(profile, facts, undefined);
      return asking(line('ask_consent'), 'consent_declined', () => this.#store(profile, facts, { lang }));
    });
  }

  async forget(keys: readonly string[], asks: boolean): Promise<Saying> {
    const { memory } = this;
    if (keys.length === 0) return says('not_remembered');
    if (asks)
      return asking(line('ask_forget', { count: keys.length }), 'erase_declined', () => this.forget(keys, false));
    await memory.delete(memory.profile, keys);
    this.reversal = async () => says('forgotten_for_good');
    return says('forgotten');
  }

  askToErase(): Saying {
    return asking(line('ask_erase'), 'erase_declined', () => this.erase('erased'));
  }

  async erase(reply: string): Promise<Saying> {
    const { lines } = await orFault(async () => {
      await this.memory.erase(this.memory.profile);
      this.reversal = async () => says('forgotten_for_good');
      return { lines: [] };
    });
    return { lines: [line(lines.length > 0 ? 'not_erased' : reply), ...lines] };
  }

  /** Reads entries out. Habits are counted, and so is what would take too long. */
  tell(keys: readonly string[], most = this.memory.tuning.limits.read_out): Line[] {
    const entries = this.memory.entries();
    const lines = keys.flatMap((key) => this.#lineOf({ key, value: entries.get(key)?.value }) ?? []);
    const habits = keys.filter((key) => kindOf(key) === 'habit').length;
    return [
      ...lines.slice(0, most),
      ...(lines.length > most ? [line('more_known', { count: lines.length - most })] : []),
      ...(habits > 0 ? [line('known_habits', { count: habits })] : []),
    ];
  }

  async #store(profile: string, facts: readonly Fact[], consent: { lang: Lang } | undefined): Promise<Saying> {
    const { memory } = this;
    const before = memory.entries(profile);
    await memory.put(profile, facts, consent);
    const keys = facts.map(({ key }) => key);
    this.reversal = () =>
      orFault(async () => {
        if (keys.length === 0 && !before.has(CONSENT)) return this.erase('consent_withdrawn');
        const replaced = keys.flatMap((key) => before.get(key) ?? []);
        const added = keys.filter((key) => !before.has(key));
        if (replaced.length > 0) await memory.put(profile, replaced);
        await memory.delete(profile, added);
        return { lines: [line('taken_back'), ...replaced.flatMap((fact) => this.#lineOf(fact) ?? [])] };
      });
    if (facts.length === 0) return says('consent_given');
    return { lines: [line('remembered'), ...facts.flatMap((fact) => this.#lineOf(fact) ?? [])] };
  }

  #lineOf({ key, value }: Fact): Line | undefined {
    const kind = kindOf(key);
    const setting = kind === 'setting' ? storedAs(kind, value) : undefined;
    if (setting !== undefined) return line('known_setting', this.preferences.wording(key, setting));
    const place = kind === 'place' ? storedAs(kind, value) : undefined;
    const label = key.slice(kind.length + 1);
    if (place)
      return line('address' in place ? 'known_address' : 'known_position', {
        ...('address' in place && { address: place.address }),
        label,
      });
    const text = kind === 'note' ? storedAs(kind, value) : undefined;
    return text === undefined ? undefined : line('known_note', { text });
  }
}
