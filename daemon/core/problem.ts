import { closest, distance } from 'fastest-levenshtein';

export interface Place {
  readonly file?: string;
  /** Counted from 1. */
  readonly line?: number;
}

/** Something wrong with what a user supplied: where it is, what it is, and what to do about it. */
export interface Problem extends Place {
  readonly message: string;
  readonly remedy: string;
}

export function formatPlace({ file, line }: Place): string {
  return [file, line].filter((part) => part !== undefined).join(':');
}

export function formatProblem({ message, remedy, ...at }: Problem): string {
  const place = formatPlace(at);
  return `${place && `${place}: `}${message}. ${remedy}.`;
}

/** Bad usage, input or configuration. The command line prints it without a stack and exits 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problems: readonly Problem[];

  constructor(problems: Problem | readonly Problem[]) {
    const list = [problems].flat();
    super(list.map(formatProblem).join('\n'));
    this.problems = list;
  }
}

export function throwIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}

const LONGEST_QUOTE = 80;
const MOST_CHOICES_LISTED = 12;

/** Quotes users' text for a message, cut short and with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** The remedy for an unknown name: the nearest known one, or the choices when none is near. */
export function suggest(name: string, known: Iterable<string>): string {
  const choices = [...known];
  if (choices.length === 0) return 'Remove it';
  const given = name.slice(0, 2 * LONGEST_QUOTE);
  const nearest = closest(given, choices);
  if (distance(given.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, nearest.length / 3)) {
    return `The nearest known name is ${quote(nearest)}`;
  }
  const rest = choices.length > MOST_CHOICES_LISTED ? ', …' : '';
  return `Use one of ${choices.slice(0, MOST_CHOICES_LISTED).join(', ')}${rest}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
