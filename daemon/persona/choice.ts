/** What a driver has asked of the assistant's manner. */
export interface Choice {
  readonly persona?: string | undefined;
  readonly jokes?: boolean | undefined;
}

/** The present driver's. */
export interface Choices {
  readonly current: Choice;
  /** It takes effect at once, and is stored afterwards. */
  change(change: Choice): void;
}
