'worklet';

import { emit } from '@pewpew/loop';
import { addScaled, copyVec2, directionX, directionY, lengthOf, lerp } from '@pewpew/loop/geom';
import { keepInside, moveChasers, removeDeadChasers, spreadChasers } from './chasers.ts';
import { collectGems } from './gems.ts';
import {
  CHASER_KINDS,
  EVENT_HURT,
  PLAYER_GRIP,
  PLAYER_RADIUS,
  PLAYER_SPEED,
  SHIELD_TICKS,
  WAVES,
} from './rules.ts';
import { fireGun, moveShots } from './shots.ts';
import { runWave } from './waves.ts';
import type { World } from './world.ts';

/** Shapes have corners and dents, so a touch needs a little overlap. */
const HURT_RADIUS = PLAYER_RADIUS - 4;

export function isWon({ wave }: World): boolean {
  return wave.cleared[0] === WAVES;
}

export function isOver(world: World): boolean {
  return isWon(world) || world.player.hearts[0] === 0;
}

function movePlayer({ player }: World, command: number): void {
  const { position, velocity } = player;
  copyVec2(player.previous, position);
  velocity[0] = lerp(velocity[0], directionX(command) * PLAYER_SPEED, PLAYER_GRIP);
  velocity[1] = lerp(velocity[1], directionY(command) * PLAYER_SPEED, PLAYER_GRIP);
  keepInside(addScaled(position, velocity, 1), 0, PLAYER_RADIUS);
}

function hurtPlayer(world: World): void {
  const { player, chasers } = world;
  if (player.shieldTicks[0] > 0) player.shieldTicks[0] -= 1;
  for (let chaser = 0; chaser < chasers.count[0] && player.shieldTicks[0] === 0; chaser++) {
    const dx = chasers.position[chaser * 2] - player.position[0];
    const dy = chasers.position[chaser * 2 + 1] - player.position[1];
    const isTouching = lengthOf(dx, dy) < HURT_RADIUS + CHASER_KINDS[chasers.kind[chaser]].radius;
    if (!isTouching || chasers.wakeTicks[chaser] > 0 || chasers.health[chaser] === 0) continue;
    player.hearts[0] -= 1;
    player.shieldTicks[0] = SHIELD_TICKS;
    emit(world, EVENT_HURT, player.hearts[0], player.position[0], player.position[1]);
  }
}

export function step(world: World, command: number): void {
  movePlayer(world, command);
  moveChasers(world);
  spreadChasers(world);
  fireGun(world);
  moveShots(world);
  hurtPlayer(world);
  collectGems(world);
  removeDeadChasers(world);
  runWave(world);
  world.tick[0] += 1;
}
