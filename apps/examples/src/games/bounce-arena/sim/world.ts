'worklet';

import {
  allocateSim,
  cosT,
  field,
  randomBetween,
  seedRandom,
  sinT,
  type SimOf,
} from '@pewpew/loop';
import { createSpatialHash, lengthOf, setVec2, type SpatialHash } from '@pewpew/loop/geom';
import {
  FIRST_ORBS,
  HEIGHT,
  LIVES,
  MAX_ORBS,
  ORB_LEAST_SPEED,
  ORB_MOST_SPEED,
  ORB_RADIUS,
  ORB_WAKE_TICKS,
  WIDTH,
} from './rules.ts';

const STAR_MARGIN = 36;
const STAR_LEAST_DISTANCE = 160;

/** Everything that decides the future is here. Positions and velocities are `x, y, x, y…`. */
const LAYOUT = {
  game: { random: field('u32', 4), score: field('u32'), stars: field('u8'), lives: field('u8') },
  player: {
    position: field('f32', 2),
    previous: field('f32', 2),
    velocity: field('f32', 2),
    shieldTicks: field('u16'),
  },
  star: { position: field('f32', 2), bornTick: field('u32') },
  orbs: {
    count: field('u8'),
    position: field('f32', MAX_ORBS * 2),
    previous: field('f32', MAX_ORBS * 2),
    velocity: field('f32', MAX_ORBS * 2),
    wakeTicks: field('u16', MAX_ORBS),
  },
};

export interface Setup {
  readonly seed: number;
}

/** The state, and scratch space that each tick fills afresh. */
export type World = SimOf<typeof LAYOUT> & {
  readonly hash: SpatialHash;
  readonly pairs: Int32Array;
};

export function addOrb(world: World, x: number, y: number): void {
  const { orbs, game } = world;
  const orb = orbs.count[0]++;
  const angle = randomBetween(game.random, 0, 2 * Math.PI);
  const speed = randomBetween(game.random, ORB_LEAST_SPEED, ORB_MOST_SPEED);
  orbs.position[orb * 2] = orbs.previous[orb * 2] = x;
  orbs.position[orb * 2 + 1] = orbs.previous[orb * 2 + 1] = y;
  orbs.velocity[orb * 2] = cosT(angle) * speed;
  orbs.velocity[orb * 2 + 1] = sinT(angle) * speed;
  orbs.wakeTicks[orb] = ORB_WAKE_TICKS;
}

export function placeStar(world: World): void {
  const { star, player, game } = world;
  let distance = 0;
  while (distance < STAR_LEAST_DISTANCE) {
    const x = randomBetween(game.random, STAR_MARGIN, WIDTH - STAR_MARGIN);
    const y = randomBetween(game.random, STAR_MARGIN, HEIGHT - STAR_MARGIN);
    setVec2(star.position, x, y);
    distance = lengthOf(x - player.position[0], y - player.position[1]);
  }
  star.bornTick[0] = world.tick[0];
}

export function createSim(setup: Setup): World {
  const world = Object.assign(allocateSim(LAYOUT), {
    hash: createSpatialHash({
      width: WIDTH,
      height: HEIGHT,
      pairDistance: ORB_RADIUS * 2,
      capacity: MAX_ORBS,
    }),
    pairs: new Int32Array(MAX_ORBS * (MAX_ORBS - 1)),
  });
  seedRandom(world.game.random, setup.seed);
  world.game.lives[0] = LIVES;
  world.player.previous.set(setVec2(world.player.position, WIDTH / 2, HEIGHT * 0.8));
  for (let orb = 1; orb <= FIRST_ORBS; orb++) {
    addOrb(world, (WIDTH * orb) / (FIRST_ORBS + 1), HEIGHT * 0.15);
  }
  placeStar(world);
  return world;
}
