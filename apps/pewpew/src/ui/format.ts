const SECONDS_PER_MINUTE = 60;

/** `12345` as `12,345`. */
export function formatScore(score: number): string {
  return String(score).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `75` as `1:15`. */
export function formatSeconds(seconds: number): string {
  const whole = Math.floor(seconds);
  const rest = String(whole % SECONDS_PER_MINUTE).padStart(2, '0');
  return `${Math.floor(whole / SECONDS_PER_MINUTE)}:${rest}`;
}

export const formatPercent = (share: number): string => `${Math.round(share * 100)}%`;

export const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
