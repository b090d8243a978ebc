import type { Choice } from './branches.js';

export type { Choice };

/** No text in it can become a control token. */
export interface Question {
  /** The adapter to answer with. Without one, the prompt goes into the model's own chat template. */
  readonly adapter?: string;
  /** The fixed part, for a model that has no adapter. */
  readonly instructions?: string;
  readonly prompt: string;
  /** The answer so far. Each piece is tokenised alone, as each option is, so that earlier tokens never change. */
  readonly pieces: readonly string[];
  /** None may be the beginning of another. */
  readonly options: readonly string[];
}

export interface LlamaSetup {
  readonly modelFile: string;
  /** GGUF files of LoRA adapters, by name. */
  readonly adapters: Readonly<Record<string, string>>;
  readonly threads: number;
  readonly contextTokens: number;
}

export interface Chosen extends Choice {
  /** How many tokens were evaluated for it. */
  readonly tokens: number;
}
