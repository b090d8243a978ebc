import type { Document } from '../../../daemon/core/document.js';
import { InputError, type Problem } from '../../../daemon/core/problem.js';
import type { Path } from '../../../daemon/core/schema.js';

/** A place in the map file, at which a problem can be raised. */
export class Spot {
  readonly #document: Document;
  readonly #path: Path;

  constructor(document: Document, path: Path = []) {
    this.#document = document;
    this.#path = path;
  }

  at(...keys: Path): Spot {
    return new Spot(this.#document, [...this.#path, ...keys]);
  }

  problem(message: string, remedy: string): Problem {
    return this.#document.problem(this.#path, message, remedy);
  }

  fail(message: string, remedy: string): never {
    throw new InputError(this.problem(message, remedy));
  }
}

/** Runs one step of loading, and notes its problems so that the other steps can still show theirs. */
export function attempt<T>(problems: Problem[], step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}
