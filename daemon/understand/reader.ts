/** Reads an utterance phrase by phrase, in any order. It acts only on a clause in which it can explain every word. */
import type { Call } from '../core/types.js';
import { isHan, type Token } from '../grammar/words.js';
import type { Catalogue } from '../tools/catalogue.js';
import { type Completed, complete } from './context.js';
import { type Guesses, type Lexeme, lex } from './lexer.js';
import type { Lexicon } from './lexicon.js';
import { holds, type Mood, moodsOf } from './mood.js';
import { type Clause, segment, startsWithVerb } from './segment.js';
import type { Senses } from './senses.js';
import { termsOf } from './terms.js';
import type { Basis } from './understand.js';

/** One clause and what it asks for. */
export interface Part {
  readonly text: string;
  readonly clause: Clause;
  readonly mood: Mood;
  readonly negated: boolean;
  /** Empty if the clause is not understood. For a negated or quoted clause they only say what it is about. */
  readonly calls: readonly Call[];
  readonly remark: boolean;
  /** Another clause has ruled it out, whatever it says. */
  readonly barred?: boolean;
  readonly basis: Basis;
  readonly confidence: number;
}

export interface Reading {
  readonly lexemes: readonly Lexeme[];
  readonly parts: readonly Part[];
  readonly cancelled: boolean;
}

/** A clause that is glued to one that means nothing was probably half of a longer name. */
function dropFragments(done: readonly Completed[]): void {
  const whole = ({ clause: { frame } }: Completed): boolean => !!frame?.acts && frame.nouns.length > 0;
  const glued = (left: Completed | undefined, right: Completed | undefined): boolean =>
    !!left?.clause.frame && !!right?.clause.frame && right.clause.terms[0]?.joint === 'none';
  const failed = done.map(({ resolved, clause }) => resolved === undefined || (resolved.unsure && !clause.frame?.acts));
  done.forEach((one, i) => {
    const [before, after] = [done[i - 1], done[i + 1]];
    const spoiltBefore =
      failed[i - 1] &&
      glued(before, one) &&
      !(whole(one) && whole(before as Completed)) &&
      (!startsWithVerb(one.clause.terms) || !before?.clause.frame?.nouns.length);
    const spoiltAfter = after && failed[i + 1] && glued(one, after) && !(whole(one) && whole(after));
    if (spoiltBefore || spoiltAfter) one.resolved = undefined;
  });
}

/** A word that was only heard at the edge of unknown words is more likely a piece of them: 车身稳定 holds no 升温. */
function hearsIntoName({ parts }: Reading): boolean {
  return parts.some(({ clause: { terms }, calls }, i) => {
    const before = parts[i - 1];
    if (!before || terms[0]?.joint !== 'none' || calls.length > 0 === before.calls.length > 0) return false;
    return calls.length > 0 ? terms[0].bySound : before.clause.terms.at(-1)?.bySound && terms[0].marks.has('unknown');
  });
}

export class Reader {
  constructor(
    readonly lexicon: Lexicon,
    readonly senses: Senses,
    private readonly catalogue: Catalogue,
  ) {}

  /** Undefined if the text has more words than anyone says in a breath. */
  read(text: string, tokens: readonly Token[], guesses?: Guesses): Reading | undefined {
    const written = this.#read(text, lex(text, tokens, this.lexicon, false, guesses));
    if (!written || guesses || written.parts.every(({ calls }) => calls.length > 0)) return written;
    if (!tokens.some(({ word }) => isHan(word) || this.lexicon.misheard.has(word))) return written;
    const lexemes = lex(text, tokens, this.lexicon, true);
    const heard = lexemes.some(({ bySound }) => bySound) ? this.#read(text, lexemes) : undefined;
    if (heard === undefined || hearsIntoName(heard)) return written;
    const unread = ({ parts }: Reading): number =>
      parts.reduce((sum, { calls, text }) => sum + (calls.length > 0 ? 0 : text.length), 0);
    return unread(heard) < unread(written) ? heard : written;
  }

  #read(text: string, lexemes: readonly Lexeme[]): Reading | undefined {
    const { terms, cancelled } = termsOf(lexemes);
    const { confidence, most_terms } = this.senses.tuning;
    if (terms.length > most_terms) return undefined;
    const clauses = segment(terms, this.senses);
    const done = complete(clauses, moodsOf(clauses), this.senses, this.catalogue);
    dropFragments(done);
    const parts = done.map(({ clause, mood, negated, resolved }): Part => {
      const heard = clause.terms.some(({ bySound }) => bySound) ? 'by_sound' : 'written';
      const basis = resolved?.unsure ? 'ambiguous' : heard;
      return {
        text: text.slice(clause.terms[0]?.start, clause.terms.at(-1)?.end),
        clause,
        mood,
        negated: negated && !holds(clause, 'errand'),
        calls: resolved ? [resolved.call] : [],
        remark: resolved?.remark ?? false,
        basis,
        confidence: resolved === undefined ? 0 : confidence[basis],
      };
    });
    return { lexemes, parts, cancelled };
  }
}
