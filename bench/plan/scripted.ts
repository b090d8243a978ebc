/** A model that follows a script, for the training recipe and for tests. */
import type { LanguageModel } from '../../daemon/plan/pen.js';
import type { Chosen, Question } from '../../drivers/llm/types.js';

/** The grammar leaves out a pick that has one option, and writes a parameter's name by itself. */
const MOST_SKIPPED = 12;

const wordsOf = (text: string): string[] => text.replace(/:$/, '').match(/"[^"]*"|[^\s,.;]+(?:\.\d+)?|[,.;]/g) ?? [];

export class ScriptedModel implements LanguageModel {
  /** Every question since the script was set, with the option that was taken. */
  readonly asked: { question: Question; index: number }[] = [];
  #steps: string[] = [];
  #words: string[] = [];

  constructor(readonly adapters: readonly string[]) {}

  /** Each step is written as the model would write it. After the last it has `nothing` to do. */
  follow(steps: readonly string[]): void {
    this.#steps = [...steps];
    this.asked.length = 0;
  }

  async choose(question: Question): Promise<Chosen> {
    if (question.pieces.at(-1) === '>') this.#words = wordsOf(this.#steps.shift() ?? 'nothing');
    const index = this.#indexIn(question.options.map(wordsOf));
    if (index < 0)
      throw new Error(`the script has "${this.#words.join(' ')}" where the grammar has ${question.options.join('|')}`);
    this.asked.push({ question, index });
    return { index, probability: 1, tokens: 0 };
  }

  async close(): Promise<void> {}

  #indexIn(options: readonly string[][]): number {
    for (let skipped = 0; skipped <= MOST_SKIPPED; skipped++) {
      const fitting = options.filter((words) => words.every((word, i) => this.#words[skipped + i] === word));
      const longest = fitting.sort((a, b) => b.length - a.length)[0];
      if (longest) {
        this.#words.splice(0, skipped + longest.length);
        return options.indexOf(longest);
      }
      // A call that names no place is for the usual one, which is offered first.
      if (/^([,.;]|yes|no)$/.test(this.#words[skipped] ?? '') && ['mine', 'all'].includes(options[0]?.[0] ?? ''))
        return 0;
    }
    return -1;
  }
}
