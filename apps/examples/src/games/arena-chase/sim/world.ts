'worklet';

import { allocateSim, field, seedRandom, type SimOf } from '@pewpew/loop';
import {
  createSpatialHash,
  createSweep,
  setVec2,
  vec2,
  type SpatialHash,
  type Sweep,
} from '@pewpew/loop/geom';
import {
  HEARTS,
  HEIGHT,
  LARGEST_CHASER_RADIUS,
  MAX_CHASERS,
  MAX_GEMS,
  MAX_SHOTS,
  WIDTH,
} from './rules.ts';

const LAYOUT = {
  game: { random: field('u32', 4), score: field('u32'), gems: field('u16') },
  /** `cleared` waves are behind. The next has been running for `ticks`, or starts in `breakTicks`. */
  wave: {
    cleared: field('u8'),
    arrived: field('u8'),
    ticks: field('u32'),
    breakTicks: field('u16'),
  },
  player: {
    position: field('f32', 2),
    previous: field('f32', 2),
    velocity: field('f32', 2),
    aim: field('f32', 2),
    hearts: field('u8'),
    shieldTicks: field('u16'),
    reloadTicks: field('u8'),
  },
  /** Dense: the first `count` slots are in use. */
  chasers: {
    count: field('u8'),
    position: field('f32', MAX_CHASERS * 2),
    velocity: field('f32', MAX_CHASERS * 2),
    kind: field('u8', MAX_CHASERS),
    health: field('u8', MAX_CHASERS),
    wakeTicks: field('u8', MAX_CHASERS),
    flashTicks: field('u8', MAX_CHASERS),
  },
  /** Rings: a slot is in use while its `lifeTicks` last, and `next` is the one to fill. */
  shots: {
    next: field('u8'),
    position: field('f32', MAX_SHOTS * 2),
    velocity: field('f32', MAX_SHOTS * 2),
    lifeTicks: field('u8', MAX_SHOTS),
  },
  gems: {
    next: field('u8'),
    position: field('f32', MAX_GEMS * 2),
    kind: field('u8', MAX_GEMS),
    lifeTicks: field('u16', MAX_GEMS),
  },
};

export interface Setup {
  readonly seed: number;
}

interface Scratch {
  readonly hash: SpatialHash;
  readonly found: Int32Array;
  readonly sweep: Sweep;
  readonly heading: Float64Array;
}

export type World = SimOf<typeof LAYOUT> & { readonly scratch: Scratch };

export function createSim(setup: Setup): World {
  const state = allocateSim(LAYOUT);
  seedRandom(state.game.random, setup.seed);
  state.player.hearts[0] = HEARTS;
  setVec2(state.player.aim, 0, -1);
  state.player.previous.set(setVec2(state.player.position, WIDTH / 2, HEIGHT / 2));
  const pairDistance = LARGEST_CHASER_RADIUS * 2;
  const scratch = {
    hash: createSpatialHash({ width: WIDTH, height: HEIGHT, pairDistance, capacity: MAX_CHASERS }),
    found: new Int32Array(MAX_CHASERS * MAX_CHASERS),
    sweep: createSweep(),
    heading: vec2(0, 0),
  };
  return Object.assign(state, { scratch });
}
