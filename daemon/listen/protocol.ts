/** What the recogniser sends to its child. */
import type { Settings } from '../core/settings.js';
import type { Automaton } from '../grammar/automaton.js';
import type { Tuning } from './tuning.js';

export interface Setup {
  readonly settings: Settings;
  readonly automaton: Automaton;
  readonly tuning: Tuning;
  readonly modelsDir: string;
}

export interface Request {
  readonly samples: Float32Array;
  readonly root: string;
}
