import type { Figure } from '../figure.ts';

// These programs run on Hermes too, whose only clock counts whole milliseconds.

const ROUND_MS = 120;
const ROUNDS = 7;

export const IS_HERMES = 'HermesInternal' in globalThis;

function timeRound(work: () => void, repeats: number): number {
  const started = Date.now();
  for (let repeat = 0; repeat < repeats; repeat++) work();
  return Date.now() - started;
}

/** Finding how many calls fill a round also warms the work up. */
function repeatsFor(work: () => void): number {
  let repeats = 1;
  while (timeRound(work, repeats) < ROUND_MS) repeats *= 2;
  return repeats;
}

/**
 * Milliseconds for one call of each work: the best of seven rounds. The works take turns, so a
 * machine that slows down or speeds up does so for all of them.
 */
export function timeEach(works: readonly (() => void)[]): number[] {
  const repeats = works.map(repeatsFor);
  const best = works.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    works.forEach((work, index) => {
      best[index] = Math.min(best[index], timeRound(work, repeats[index]) / repeats[index]);
    });
  }
  return best;
}

export function report(figures: readonly Figure[]): void {
  console.log(JSON.stringify(figures));
}
