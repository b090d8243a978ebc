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

/** Asks for free text, in the model's own chat template. No text in it can become a control token. */
export interface Commission {
  /** The GGUF file of a LoRA adapter. */
  readonly adapterFile?: string | undefined;
  readonly instructions: string;
  readonly prompt: string;
  readonly mostTokens: number;
  readonly temperature: number;
  readonly seed: number;
}

export interface Written {
  readonly text: string;
  /** The model ended it by itself, within `mostTokens`. */
  readonly whole: boolean;
}

export interface Writer {
  /** Rejects if the model is missing, hangs or dies, or `signal` is aborted. */
  write(commission: Commission, signal?: AbortSignal): Promise<Written>;
}

export interface Llama extends Writer {
  choose(question: Question): Promise<Chosen>;
}
