'worklet';

import { clamp } from '@pewpew/loop/geom';
import { landBall, launchBall, moveBall } from './balls.ts';
import { dealRow, hasBlockFrom } from './board.ts';
import {
  HIGHEST_AIM,
  LAUNCH_GAP_TICKS,
  LOWEST_AIM,
  RECALL_TICKS,
  ROWS,
  ROWS_TO_CLEAR,
} from './rules.ts';
import type { World } from './world.ts';

export function isSettled(world: World): boolean {
  return world.volley.aim[0] === 0;
}

export function isWon(world: World): boolean {
  return isSettled(world) && world.board.rowsDealt[0] === ROWS_TO_CLEAR && !hasBlockFrom(world, 0);
}

export function isOver(world: World): boolean {
  return isWon(world) || hasBlockFrom(world, ROWS - 1);
}

function endVolley(world: World): void {
  const { volley, launcher } = world;
  launcher.x[0] = volley.nextX[0];
  volley.aim[0] = volley.ticks[0] = volley.size[0] = 0;
  volley.launched[0] = volley.landed[0] = volley.nextX[0] = 0;
  dealRow(world);
}

function flyVolley(world: World): void {
  const { volley, balls } = world;
  for (let ball = 0; ball < volley.launched[0]; ball++) {
    if (balls.isFlying[ball] === 1) moveBall(world, ball);
    if (balls.isFlying[ball] === 1 && volley.ticks[0] >= RECALL_TICKS) landBall(world, ball);
  }
  const isLaunchDue = volley.ticks[0] % LAUNCH_GAP_TICKS === 0;
  if (isLaunchDue && volley.launched[0] < volley.size[0]) launchBall(world);
  volley.ticks[0] += 1;
  if (volley.landed[0] === volley.size[0]) endVolley(world);
}

/** Between volleys, any command but 0 is an aim and fires. During one, commands do nothing. */
export function step(world: World, command: number): void {
  if (command !== 0 && isSettled(world)) {
    world.volley.aim[0] = clamp(command, LOWEST_AIM, HIGHEST_AIM);
    world.volley.size[0] = world.launcher.balls[0];
  }
  if (!isSettled(world)) flyVolley(world);
  world.tick[0] += 1;
}
