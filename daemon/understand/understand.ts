import type { Call, Lang } from '../core/types.js';

export type Route = 'grammar' | 'classifier' | 'none';

/** Why words that were understood ask for nothing. */
export type Inert = 'negated' | 'cancelled' | 'quoted';

/** Calls that need a yes first: a reading near the threshold, or what a remark may only offer. */
export interface Proposal {
  readonly why: 'unsure' | 'offer';
  readonly calls: readonly Call[];
}

/**
 * What a reading by the rules rests on: a template, or the lexicon's words as written or by their sound. It is ambiguous
 * if they have several senses, or stand beside words that may take them back. Each has its own fitted confidence.
 */
export type Basis = 'template' | 'written' | 'by_sound' | 'ambiguous';

/** What one stage made of a text. */
export interface Findings {
  /** How likely the least certain of the calls is to be right. */
  readonly confidence: number;
  /** That call's. */
  readonly basis?: Basis;
  /** What to do now, in order. */
  readonly calls: readonly Call[];
  /** Clauses, as spoken, that ask for something that the car lacks. */
  readonly unable: readonly string[];
  /** Clauses that were not understood, beside others that were. */
  readonly unread: readonly string[];
  readonly proposal?: Proposal;
  readonly inert?: Inert;
}

export interface Understanding extends Findings {
  readonly route: Route;
  /** The hypothesis that was understood, or else the free transcript. */
  readonly heard: string;
  readonly lang: Lang | undefined;
  /** If the classifier ran: how likely it finds each request, such as `fan up`, for the sentence as a whole. */
  readonly leanings?: Readonly<Record<string, number>>;
}
