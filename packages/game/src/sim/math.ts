export const FULL_TURN = 2 * Math.PI;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/**
 * The least squared distance from the origin along a straight move. With one body's move taken
 * relative to another's, this is how close the two came during the tick, so nothing tunnels.
 */
export function closestSquared(fromX: number, fromY: number, toX: number, toY: number): number {
  const moveX = toX - fromX;
  const moveY = toY - fromY;
  const moveSquared = moveX * moveX + moveY * moveY;
  const along = moveSquared > 0 ? clamp(-(fromX * moveX + fromY * moveY) / moveSquared, 0, 1) : 0;
  const x = fromX + moveX * along;
  const y = fromY + moveY * along;
  return x * x + y * y;
}
