'worklet';

import { emitVital, randomBetween, randomInt } from '@pewpew/loop';
import { lengthOf } from '@pewpew/loop/geom';
import { addChaser } from './chasers.ts';
import {
  EVENT_WAVE_END,
  FIRST_WAVE_CHASERS,
  HEARTS,
  HEIGHT,
  KIND_CYCLE,
  MORE_CHASERS_A_WAVE,
  WAVE_ARRIVAL_TICKS,
  WAVE_BREAK_TICKS,
  WAVE_POINTS,
  WIDTH,
} from './rules.ts';
import type { World } from './world.ts';

/** A chaser that would arrive nearer than this to the player comes from the far side. */
const SAFE_DISTANCE = 120;

function bringChaser(world: World): void {
  const { wave, game, player } = world;
  const kind = Math.min(KIND_CYCLE[wave.arrived[0] % KIND_CYCLE.length], wave.cleared[0]);
  const side = randomInt(game.random, 4);
  const x = side < 2 ? side * WIDTH : randomBetween(game.random, 0, WIDTH);
  const y = side < 2 ? randomBetween(game.random, 0, HEIGHT) : (side - 2) * HEIGHT;
  const isSafe = lengthOf(x - player.position[0], y - player.position[1]) > SAFE_DISTANCE;
  addChaser(world, kind, isSafe ? x : WIDTH - x, isSafe ? y : HEIGHT - y);
  wave.arrived[0] += 1;
}

function endWave(world: World): void {
  const { wave, game, player } = world;
  wave.cleared[0] += 1;
  wave.arrived[0] = 0;
  wave.ticks[0] = 0;
  wave.breakTicks[0] = WAVE_BREAK_TICKS;
  game.score[0] += WAVE_POINTS * player.hearts[0];
  player.hearts[0] = Math.min(player.hearts[0] + 1, HEARTS);
  emitVital(world, EVENT_WAVE_END, wave.cleared[0], 0, 0);
}

export function runWave(world: World): void {
  const { wave, chasers, player } = world;
  if (wave.breakTicks[0] > 0) {
    wave.breakTicks[0] -= 1;
    return;
  }
  const size = FIRST_WAVE_CHASERS + MORE_CHASERS_A_WAVE * wave.cleared[0];
  const isDue = wave.arrived[0] * WAVE_ARRIVAL_TICKS <= wave.ticks[0] * size;
  wave.ticks[0] += 1;
  if (wave.arrived[0] < size) {
    if (isDue) bringChaser(world);
  } else if (chasers.count[0] === 0 && player.hearts[0] > 0) {
    endWave(world);
  }
}
