export interface Amount {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
}

/** One measurement, beside what it is compared with in the same run. */
export interface Figure {
  readonly work: string;
  readonly engine?: string;
  readonly measured: Amount;
  readonly beside: readonly Amount[];
  /** Absent on an engine for which no target is set. */
  readonly target?: { readonly text: string; readonly met: boolean };
  readonly note?: string;
}

export const amount = (name: string, value: number, unit: string): Amount => ({
  name,
  value,
  unit,
});

export function formatNumber(value: number): string {
  return String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
}

export function atMost(value: number, limit: number, unit: string): Figure['target'] {
  return { text: `${formatNumber(value)}${unit}, at most ${limit}${unit}`, met: value <= limit };
}

export function atLeast(value: number, limit: number, unit: string): Figure['target'] {
  return { text: `${formatNumber(value)}${unit}, at least ${limit}${unit}`, met: value >= limit };
}
