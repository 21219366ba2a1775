import { commandToward, type WorldView } from '../sim/index.ts';
import type { Temperament } from './forecast.ts';
import { cheapestOf, costsOf } from './planner.ts';
import { createSight, look } from './sight.ts';

export const LANES: readonly number[] = [-4, -3, -2, -1, 0, 1, 2, 3, 4];

const TEMPERAMENT: Temperament = { margin: 0.35, greed: 0.2 };

// Scratch space that `look` overwrites, so the bot remembers nothing between calls.
const sight = createSight();

/** The cost of each of `LANES` right now. */
export function laneCosts(view: WorldView): number[] {
  return costsOf(look(sight, view), TEMPERAMENT, LANES);
}

/** The command toward the cheapest lane. It has no reaction time and perfect eyes. */
export function greedyBot(view: WorldView): number {
  return commandToward(cheapestOf(look(sight, view), TEMPERAMENT, LANES));
}
