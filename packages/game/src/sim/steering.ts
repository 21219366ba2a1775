import { RELEASED, targetOf } from './command.ts';
import { ROCKET_MAX_X, TICK_SECONDS } from './constants.ts';
import { clamp } from './math.ts';
import type { BodyRow } from './rules/bodies.ts';

/** Units a second. */
export const TOP_SPEED = 9;
/** Units a second, in one tick. */
export const MAX_SPEED_CHANGE = 1;
/** The share of its velocity that a released rocket loses in a tick. */
export const RELEASED_DRAG = 0.1;
/** Speed wanted for each unit from the target: about the most that still brakes without overshoot. */
const STEERING_GAIN = 12;

/** The sideways velocity one tick on. `pull` is the drift that wells add, in units a second. */
export function nextVelocity(x: number, velocity: number, command: number, pull: number): number {
  const wanted =
    command === RELEASED
      ? velocity + (pull - velocity) * RELEASED_DRAG
      : clamp((targetOf(command) - x) * STEERING_GAIN, -TOP_SPEED, TOP_SPEED) + pull;
  const change = clamp(wanted - velocity, -MAX_SPEED_CHANGE, MAX_SPEED_CHANGE);
  return clamp(velocity + change, -TOP_SPEED, TOP_SPEED);
}

export function nextX(x: number, velocity: number): number {
  return clamp(x + velocity * TICK_SECONDS, -ROCKET_MAX_X, ROCKET_MAX_X);
}

/** The sideways drift from a field at (x, y) relative to the rocket. It fades out at its reach. */
export function pullOf(row: BodyRow, x: number, y: number): number {
  const squared = x * x + y * y;
  if (squared >= row.reach * row.reach) return 0;
  const distance = Math.max(Math.sqrt(squared), row.radius);
  return (row.pull * (1 - distance / row.reach) * x) / distance;
}
