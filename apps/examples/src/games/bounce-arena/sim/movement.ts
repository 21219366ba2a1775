'worklet';

import { addScaled, directionX, directionY, lerp, setVec2 } from '@pewpew/loop/geom';
import { TICKS_PER_SECOND } from './rules.ts';
import type { World } from './world.ts';

const TOP_SPEED = 230 / TICKS_PER_SECOND;
/** The share of the gap to the wanted velocity that one tick closes. Less feels like ice. */
const GRIP = 0.1;

/**
 * YOUR MOVEMENT goes here: one tick of the player, given a command (0 idle, 1 to 16 a direction).
 * Count time in ticks, keep what must last in `world.ts`'s layout, and allocate nothing.
 */
export function movePlayer(world: World, command: number): void {
  const { position, velocity } = world.player;
  setVec2(
    velocity,
    lerp(velocity[0], directionX(command) * TOP_SPEED, GRIP),
    lerp(velocity[1], directionY(command) * TOP_SPEED, GRIP),
  );
  addScaled(position, velocity, 1);
}
