import { randomBetween, seedRandom } from '@pewpew/loop';

export const RADIUS = 0.5;
export const DIAMETER = 2 * RADIUS;
export const TICK_SECONDS = 1 / 120;
const COVERED_SHARE = 0.1;
const TOP_SPEED = 6;

/** Equal circles in a square box. Both arrays hold x and y in turn. */
export interface Box {
  readonly count: number;
  readonly side: number;
  readonly positions: Float64Array;
  readonly velocities: Float64Array;
}

export function createBox(count: number): Box {
  const random = seedRandom(new Uint32Array(4), count);
  const side = Math.sqrt((count * Math.PI * RADIUS * RADIUS) / COVERED_SHARE);
  const fill = (min: number, max: number): Float64Array =>
    new Float64Array(count * 2).map(() => randomBetween(random, min, max));
  return {
    count,
    side,
    positions: fill(RADIUS, side - RADIUS),
    velocities: fill(-TOP_SPEED, TOP_SPEED),
  };
}

export function moveAndBounce({ positions, velocities, side, count }: Box): void {
  const middle = side / 2;
  const limit = (middle - RADIUS) * (middle - RADIUS);
  const seconds = TICK_SECONDS;
  for (let at = 0, end = count * 2; at < end; at++) {
    const velocity = velocities[at];
    const offset = (positions[at] += velocity * seconds) - middle;
    if (offset * offset > limit && offset * velocity > 0) velocities[at] = -velocity;
  }
}

/** Equal masses swap the parts of their velocities along the line between them, if closing. */
export function respond({ positions, velocities }: Box, pairs: Int32Array, count: number): void {
  for (let pair = 0; pair < count; pair++) {
    const a = pairs[pair * 2] * 2;
    const b = pairs[pair * 2 + 1] * 2;
    const dx = positions[b] - positions[a];
    const dy = positions[b + 1] - positions[a + 1];
    const closing =
      (velocities[a] - velocities[b]) * dx + (velocities[a + 1] - velocities[b + 1]) * dy;
    if (closing <= 0) continue;
    const share = closing / (dx * dx + dy * dy);
    velocities[a] -= share * dx;
    velocities[a + 1] -= share * dy;
    velocities[b] += share * dx;
    velocities[b + 1] += share * dy;
  }
}

export function overlaps({ positions }: Box, a: number, b: number): boolean {
  const dx = positions[b * 2] - positions[a * 2];
  const dy = positions[b * 2 + 1] - positions[a * 2 + 1];
  return dx * dx + dy * dy < DIAMETER * DIAMETER;
}
