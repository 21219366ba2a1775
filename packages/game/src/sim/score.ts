import { emit } from '@pewpew/loop';
import { EventKind } from './events.ts';
import type { WorldView } from './view.ts';
import { BossMode, type World } from './world.ts';

export const SCORING = {
  /** Passing within this of a danger is a graze. */
  grazeDistance: 0.4,
  grazePoints: 60,
  /** Destroying a hazard nearer than this pays double. */
  closeKillY: 4,
  closeKillFactor: 2,
  /** Each graze, close kill and pickup adds one to the streak. A hit ends it. */
  streakPerMultiplier: 8,
  maxMultiplier: 5,
  pointsPerLife: 1000,
  pointsPerBossSecond: 100,
} as const;

export function multiplierOf({ run }: WorldView): number {
  const earned = Math.floor(run.streak[0] / SCORING.streakPerMultiplier);
  return Math.min(1 + earned, SCORING.maxMultiplier);
}

export function addPoints(world: World, points: number, x: number, y: number): void {
  world.run.score[0] += points;
  emit(world, EventKind.score, points, x, y);
}

export function setStreak(world: World, streak: number): void {
  const before = multiplierOf(world);
  world.run.streak[0] = streak;
  const after = multiplierOf(world);
  if (after !== before) emit(world, EventKind.multiplier, after, world.player.x[0], 0);
}

/** Pays for an act on the track. Nothing pays in a boss fight, so dragging one out only costs. */
export function reward(world: World, points: number, isDaring: boolean, slot: number): void {
  if (world.boss.mode[0] !== BossMode.absent) return;
  addPoints(world, points * multiplierOf(world), world.bodies.x[slot], world.bodies.y[slot]);
  if (isDaring) setStreak(world, world.run.streak[0] + 1);
}
