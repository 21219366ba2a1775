const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_POINTS = 24;

export interface Tap {
  readonly x: number;
  readonly y: number;
  readonly timeMs: number;
  readonly target: { readonly isConnected: boolean } | null;
}

/** When the first tap of two changes the screen, the second would press whatever has appeared. */
export function fallsThrough(first: Tap | null, second: Omit<Tap, 'target'>): boolean {
  return (
    first?.target?.isConnected === false &&
    second.timeMs - first.timeMs < DOUBLE_TAP_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) < DOUBLE_TAP_POINTS
  );
}
