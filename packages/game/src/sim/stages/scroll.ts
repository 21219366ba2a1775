import { TICK_SECONDS } from '../constants.ts';
import { BossMode, type World } from '../world.ts';

/** Units a second, in one tick. It stops the fastest level within a boss's entrance. */
const BRAKING = 0.1;

/** Advances along the track, and brakes to a stop for a boss. */
export function scroll({ run, boss }: World): void {
  if (boss.mode[0] !== BossMode.absent) {
    run.scrollSpeed[0] = Math.max(0, run.scrollSpeed[0] - BRAKING);
  }
  run.distance[0] += run.scrollSpeed[0] * TICK_SECONDS;
}
