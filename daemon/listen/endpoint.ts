/** Judges from its words whether a request has been said to its end, which decides how long a quiet may last. */
import type { Automaton } from '../grammar/automaton.js';
import { type Position, Walker } from '../grammar/walker.js';
import { wordsOf } from '../grammar/words.js';
import type { ConversationTuning } from './conversation-tuning.js';
import type { Recognition } from './types.js';

export type Completeness = 'finished' | 'unsure' | 'unfinished';

/** `open`: it was understood, and holds free text or a part that was not. */
export type Sense = 'whole' | 'open' | 'none';

/** How Whisper writes speech that breaks off. */
const BROKEN_OFF = /(\.\.\.|[…,，、—-])\s*$/;

export class Endpoint {
  readonly #walker: Walker;
  readonly #trailing: ReadonlyMap<string, readonly string[]>;

  constructor(
    automaton: Automaton,
    private readonly tuning: ConversationTuning['end_of_speech'],
  ) {
    this.#walker = new Walker(automaton);
    const spaced = (text: string): string => ` ${wordsOf(text).join(' ')}`;
    this.#trailing = new Map(Object.entries(tuning.trailing).map(([lang, texts]) => [lang, texts.map(spaced)]));
  }

  judge({ lang, hypotheses }: Pick<Recognition, 'lang' | 'hypotheses'>, sense: Sense): Completeness {
    // Guidance drops a trailing "um", so the free transcript counts too.
    const trails = hypotheses.some(({ text }) => {
      const words = ` ${wordsOf(text).join(' ')}`;
      return BROKEN_OFF.test(text) || this.#trailing.get(lang)?.some((ending) => words.endsWith(ending));
    });
    if (trails) return 'unfinished';
    if (sense === 'whole') return 'finished';
    return sense === 'none' && this.#begins(hypotheses[0]?.text ?? '', lang) ? 'unfinished' : 'unsure';
  }

  waitMs(completeness: Completeness): number {
    return this.tuning[`${completeness}_ms`];
  }

  #begins(text: string, lang: string): boolean {
    const words = wordsOf(text);
    const start = this.#walker.start(lang, 'command');
    const reached = words.reduce<Position | undefined>((position, word) => position?.after(word), start);
    return words.length > 0 && reached?.accepting === false;
  }
}
