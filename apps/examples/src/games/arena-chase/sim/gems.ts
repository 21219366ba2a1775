'worklet';

import { emit } from '@pewpew/loop';
import { lengthOf } from '@pewpew/loop/geom';
import {
  EVENT_GEM,
  GEM_LIFE_TICKS,
  GEM_POINTS,
  GEM_PULL_DISTANCE,
  GEM_PULL_SPEED,
  GEMS_A_LEVEL,
  MAX_GEMS,
  PLAYER_RADIUS,
  RELOAD_TICKS,
} from './rules.ts';
import type { World } from './world.ts';

/** From 0. Gems raise it, which is the reason to go where chasers have been. */
export function gunLevel({ game }: World): number {
  return Math.min(Math.floor(game.gems[0] / GEMS_A_LEVEL), RELOAD_TICKS.length - 1);
}

export function dropGem({ gems }: World, kind: number, x: number, y: number): void {
  const gem = gems.next[0];
  gems.next[0] = (gem + 1) % MAX_GEMS;
  gems.position[gem * 2] = x;
  gems.position[gem * 2 + 1] = y;
  gems.kind[gem] = kind;
  gems.lifeTicks[gem] = GEM_LIFE_TICKS;
}

export function collectGems(world: World): void {
  const { gems, player, game } = world;
  const { position, lifeTicks } = gems;
  for (let gem = 0; gem < MAX_GEMS; gem++) {
    if (lifeTicks[gem] === 0) continue;
    lifeTicks[gem] -= 1;
    const dx = player.position[0] - position[gem * 2];
    const dy = player.position[1] - position[gem * 2 + 1];
    const distance = lengthOf(dx, dy);
    if (distance < PLAYER_RADIUS) {
      lifeTicks[gem] = 0;
      game.gems[0] += 1;
      game.score[0] += GEM_POINTS;
      emit(world, EVENT_GEM, game.gems[0], position[gem * 2], position[gem * 2 + 1]);
    } else if (distance < GEM_PULL_DISTANCE) {
      position[gem * 2] += (dx * GEM_PULL_SPEED) / distance;
      position[gem * 2 + 1] += (dy * GEM_PULL_SPEED) / distance;
    }
    if (lifeTicks[gem] === 0) position[gem * 2] = position[gem * 2 + 1] = gems.kind[gem] = 0;
  }
}
