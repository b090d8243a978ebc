import type { Command, Effect, Facts } from '../core/types.js';

/** Why a call stands for no effect. It fails the sandbox's first or second layer. */
export interface Refusal {
  readonly layer: 'whitelist' | 'parameters';
  readonly rule: string;
  readonly facts?: Facts;
}

export type Resolution = { readonly effects: readonly Effect[] } | { readonly refusal: Refusal };

/** Turns a call into the effects that it would have on the car as it is now. */
export interface Resolver {
  resolve(command: Command): Resolution;
}
