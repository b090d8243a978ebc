/** Writes a model's answer piece by piece. The code that calls `pick` is the grammar: nothing else can be written. */
import type { Chosen, Question } from '../../drivers/llm/types.js';

export interface LanguageModel {
  /** The adapters that it was tuned with. For any other job it gets instructions. */
  readonly adapters: readonly string[];
  /** Rejects if the model is missing, hangs or dies. */
  choose(question: Question): Promise<Chosen>;
  /** Frees its memory. It loads again at its next use. */
  close(): Promise<void>;
}

export type Opening = Pick<Question, 'adapter' | 'instructions' | 'prompt'>;

/** Ends an option that is the beginning of another. */
const END = ':';
const MOST_QUOTED = 400;

/** Someone else's text as data: one line in quotes, with nothing that could close them or pass for a control token. */
export function quoted(text: string): string {
  const plain = text.normalize('NFKC').replace(/["<>[\]{}|=\p{C}\p{Z}]+/gu, ' ');
  return `"${plain.trim().slice(0, MOST_QUOTED)}"`;
}

export class Pen {
  /** What this pen has written, after the pieces that it began with. */
  readonly written: string[] = [];
  /** Of all its picks together. */
  probability = 1;

  constructor(
    private readonly choose: (question: Question) => Promise<Chosen>,
    private readonly opening: Opening,
    private readonly earlier: readonly string[] = [],
  ) {}

  write(text: string): void {
    this.written.push(text);
  }

  /** Options are given as their text and what it stands for. A pick that is not `weighed` leaves the probability alone. */
  async pick<T>(options: Iterable<readonly [string, T]>, weighed = true): Promise<T> {
    const entries = [
      ...new Map([...options].map(([text, value]) => [/^[,.;]$/.test(text) ? text : ` ${text}`, value])),
    ];
    const texts = entries.map(([text]) =>
      entries.some(([other]) => other !== text && other.startsWith(text)) ? text + END : text,
    );
    const question = { ...this.opening, pieces: [...this.earlier, ...this.written], options: texts };
    const { index, probability } = texts.length > 1 ? await this.choose(question) : { index: 0, probability: 1 };
    const [text, entry] = [texts[index], entries[index]];
    if (text === undefined || entry === undefined) throw new Error('the model chose outside the grammar');
    this.write(text);
    if (weighed) this.probability *= probability >= 0 && probability <= 1 ? probability : 0;
    return entry[1];
  }

  /** Picks one of some words. */
  word<T extends string>(words: readonly T[], weighed = true): Promise<T> {
    return this.pick(
      words.map((word) => [word, word] as const),
      weighed,
    );
  }

  /** Like `pick`, but with one option or none there is nothing to write. */
  async pickIfOpen<T>(options: readonly (readonly [string, T])[]): Promise<T | undefined> {
    return options.length > 1 ? this.pick(options) : options[0]?.[1];
  }
}
