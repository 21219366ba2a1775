'worklet';

import { clamp, fillSpatialHash, findPairs } from '@pewpew/loop/geom';
import { HEIGHT, ORB_RADIUS, WALL, WIDTH } from './rules.ts';
import type { World } from './world.ts';

/** Keeps a body inside the arena, and turns it round if it is still heading out. */
export function bounceOffWalls(
  position: Float32Array,
  velocity: Float32Array,
  body: number,
  radius: number,
): void {
  for (let axis = 0; axis < 2; axis++) {
    const at = body * 2 + axis;
    const inside = clamp(position[at], WALL + radius, (axis ? HEIGHT : WIDTH) - WALL - radius);
    if ((position[at] - inside) * velocity[at] > 0) velocity[at] = -velocity[at];
    position[at] = inside;
  }
}

export function moveOrbs(world: World): void {
  const { count, position, velocity, wakeTicks } = world.orbs;
  for (let orb = 0; orb < count[0]; orb++) {
    if (wakeTicks[orb] > 0) {
      wakeTicks[orb] -= 1;
      continue;
    }
    position[orb * 2] += velocity[orb * 2];
    position[orb * 2 + 1] += velocity[orb * 2 + 1];
    bounceOffWalls(position, velocity, orb, ORB_RADIUS);
  }
}

/** Orbs have equal mass, so two that meet swap their speeds along the line between them. */
export function bounceOrbs(world: World): void {
  const { hash, pairs } = world;
  const { count, position, velocity, wakeTicks } = world.orbs;
  fillSpatialHash(hash, position, count[0]);
  const pairCount = findPairs(hash, pairs);
  for (let pair = 0; pair < pairCount; pair++) {
    const a = pairs[pair * 2];
    const b = pairs[pair * 2 + 1];
    const dx = position[b * 2] - position[a * 2];
    const dy = position[b * 2 + 1] - position[a * 2 + 1];
    const approach =
      (velocity[a * 2] - velocity[b * 2]) * dx + (velocity[a * 2 + 1] - velocity[b * 2 + 1]) * dy;
    if (approach <= 0 || wakeTicks[a] > 0 || wakeTicks[b] > 0) continue;
    const share = approach / (dx * dx + dy * dy);
    velocity[a * 2] -= dx * share;
    velocity[a * 2 + 1] -= dy * share;
    velocity[b * 2] += dx * share;
    velocity[b * 2 + 1] += dy * share;
  }
}
