/** Execution providers, as they are configured and reported. Importing this does not load the runtime. */

export const PROVIDER_NAMES = ['qnn', 'cuda', 'tensorrt', 'webgpu', 'cpu'] as const;

export interface Provider {
  readonly name: (typeof PROVIDER_NAMES)[number];
  /** Passed to onnxruntime-node as they are. */
  readonly options?: Readonly<Record<string, string | number | boolean>> | undefined;
}

export interface ProviderChoice {
  /** The most wanted first. */
  readonly providers: readonly Provider[];
  /** With `error`, the first provider must run every operator. */
  readonly fallback: 'warn' | 'error';
}

export interface ProviderStatus {
  readonly provider: string;
  /** How many operators each provider ran in a trial. An accelerator counts each part that it compiled as one. */
  readonly operators: Readonly<Record<string, number>>;
  /** The providers that were wanted more, and why they were passed over. */
  readonly refused: readonly { readonly provider: string; readonly reason: string }[];
}
