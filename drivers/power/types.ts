/** At least one of current and power, unless the instrument was over its range. */
export interface Reading {
  readonly amperes?: number | undefined;
  readonly watts?: number | undefined;
  readonly volts?: number | undefined;
  readonly overload?: true;
}

export interface Meter {
  /** As `--meter` takes it. */
  readonly name: string;
  /** Undefined if there is no new reading yet. Rejects with an `InputError`. */
  read(): Promise<Reading | undefined>;
  close(): void;
}

/** SCPI's stand-in for infinity is 9.9E37, and for "not a number" 9.91E37. */
export const SCPI_OVERLOAD = 9.9e37;
