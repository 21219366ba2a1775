'worklet';

import { allocateSim, field, seedRandom, type SimOf } from '@pewpew/loop';
import { createSweep, vec2, type Sweep } from '@pewpew/loop/geom';
import { dealRow } from './board.ts';
import { COLUMNS, FIRST_BALLS, FIRST_ROWS, LEFT, MAX_BALLS, RIGHT, ROWS } from './rules.ts';

const LAYOUT = {
  game: { random: field('u32', 4), score: field('u32') },
  board: { cells: field('i16', COLUMNS * ROWS), rowsDealt: field('u8') },
  launcher: { x: field('f64'), balls: field('u8') },
  /** All zeros between moves. `nextX` is where the first ball came down. */
  volley: {
    aim: field('u8'),
    ticks: field('u16'),
    size: field('u8'),
    launched: field('u8'),
    landed: field('u8'),
    nextX: field('f64'),
  },
  balls: {
    isFlying: field('u8', MAX_BALLS),
    position: field('f64', MAX_BALLS * 2),
    velocity: field('f64', MAX_BALLS * 2),
  },
};

export interface Setup {
  readonly seed: number;
}

export type World = SimOf<typeof LAYOUT> & {
  readonly sweep: Sweep;
  readonly heading: Float64Array;
};

export function createSim(setup: Setup): World {
  const world = Object.assign(allocateSim(LAYOUT), { sweep: createSweep(), heading: vec2(0, 0) });
  seedRandom(world.game.random, setup.seed);
  world.launcher.x[0] = (LEFT + RIGHT) / 2;
  world.launcher.balls[0] = FIRST_BALLS;
  for (let row = 0; row < FIRST_ROWS; row++) dealRow(world);
  return world;
}
