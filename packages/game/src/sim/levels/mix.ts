import { randomBetween } from '@pewpew/loop';
import type { Mix } from './level.ts';

// Both go by the order of `names`, so that the order of a mix's own keys changes nothing.

function totalWeight(mix: Mix, names: readonly string[]): number {
  return names.reduce((sum, name) => sum + (mix[name] ?? 0), 0);
}

/** The index of a name drawn by weight, or -1 from an empty mix. */
export function drawFromMix(mix: Mix, names: readonly string[], random: Uint32Array): number {
  let left = randomBetween(random, 0, totalWeight(mix, names));
  let drawn = -1;
  for (let index = 0; index < names.length && left >= 0; index++) {
    if (!(names[index] in mix)) continue;
    drawn = index;
    left -= mix[names[index]];
  }
  return drawn;
}

/**
 * Deals names in proportion to their weights, the heaviest first. Unlike independent draws it
 * spreads repeats out, and even a short level gets everything in its mix.
 */
export function createDealer(
  mix: Mix,
  names: readonly string[],
  random: Uint32Array,
): () => number {
  const total = totalWeight(mix, names);
  const weights = names.map((name) => mix[name] ?? 0);
  const lightest = Math.min(...weights.filter((weight) => weight > 0));
  const credits = weights.map((weight) =>
    weight > 0 ? randomBetween(random, 0, lightest) : -Infinity,
  );
  return () => {
    let dealt = 0;
    for (let index = 0; index < names.length; index++) {
      credits[index] += weights[index];
      if (credits[index] > credits[dealt]) dealt = index;
    }
    credits[dealt] -= total;
    return dealt;
  };
}
