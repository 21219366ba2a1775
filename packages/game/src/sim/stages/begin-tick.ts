import type { World } from '../world.ts';

/** Counts the tick and records where everything is, for drawing between ticks and swept contact. */
export function beginTick({ tick, player, bodies }: World): void {
  const { x, y, previousX, previousY } = bodies;
  const count = bodies.count[0];
  tick[0] += 1;
  player.previousX[0] = player.x[0];
  for (let slot = 0; slot < count; slot++) {
    previousX[slot] = x[slot];
    previousY[slot] = y[slot];
  }
}
