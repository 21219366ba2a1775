import { TICK_SECONDS } from '../constants.ts';
import type { World } from '../world.ts';

/** Moves, turns and ages every body. */
export function integrate({ bodies }: World): void {
  const { x, y, vx, vy, rotation, spin, clock } = bodies;
  const count = bodies.count[0];
  const seconds = TICK_SECONDS;
  for (let slot = 0; slot < count; slot++) {
    x[slot] += vx[slot] * seconds;
    y[slot] += vy[slot] * seconds;
    rotation[slot] += spin[slot] * seconds;
    clock[slot] += 1;
  }
}
