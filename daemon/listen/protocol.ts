/** What passes between the recogniser and its child. One request is answered before the next is sent. */
import type { Problem } from '../core/problem.js';
import type { Settings } from '../core/settings.js';
import type { Automaton } from '../grammar/automaton.js';
import type { Tuning } from './tuning.js';
import type { Recognition } from './types.js';

export interface Setup {
  readonly settings: Settings;
  readonly automaton: Automaton;
  readonly tuning: Tuning;
  readonly modelsDir: string;
}

export type Request =
  | { readonly kind: 'load'; readonly setup: Setup }
  | { readonly kind: 'recognise'; readonly samples: Float32Array; readonly root: string };

export type Response =
  | { readonly kind: 'done'; readonly recognition?: Recognition }
  | { readonly kind: 'refused'; readonly problems: readonly Problem[] }
  | { readonly kind: 'failed'; readonly message: string };
