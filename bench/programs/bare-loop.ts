import { TICK_SECONDS, type World } from '@pewpew/game/sim';

/** The least that any step could do: move the first `count` slots of a world's pool. */
export function bareLoop({ bodies }: World, count: number): void {
  const { x, y, vx, vy } = bodies;
  const seconds = TICK_SECONDS;
  for (let slot = 0; slot < count; slot++) {
    x[slot] += vx[slot] * seconds;
    y[slot] += vy[slot] * seconds;
  }
}
