import { directionCommand, lengthOf } from '@pewpew/loop/geom';
import type { Script } from '@pewpew/loop/testing';
import type { Setup, World } from './sim/world.ts';

const LOOK_AHEAD_TICKS = 14;
const WARY_DISTANCE = 62;
const FEAR = 3.5;

/** Heads for the star, and shies from where each orb is about to be. */
function play({ player, star, orbs }: World): number {
  const x = player.position[0];
  const y = player.position[1];
  const starDistance = lengthOf(star.position[0] - x, star.position[1] - y);
  let pullX = (star.position[0] - x) / starDistance;
  let pullY = (star.position[1] - y) / starDistance;
  for (let at = 0; at < orbs.count[0] * 2; at += 2) {
    const awayX = x - orbs.position[at] - orbs.velocity[at] * LOOK_AHEAD_TICKS;
    const awayY = y - orbs.position[at + 1] - orbs.velocity[at + 1] * LOOK_AHEAD_TICKS;
    const distance = lengthOf(awayX, awayY);
    const push = (Math.max(0, 1 - distance / WARY_DISTANCE) * FEAR) / distance;
    pullX += awayX * push;
    pullY += awayY * push;
  }
  return directionCommand(pullX, pullY);
}

/** The run that the tests and the goldens use. */
export const script: Script<World, Setup> = { setup: { seed: 1 }, player: play, ticks: 12_000 };
