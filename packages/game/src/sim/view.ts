import type { ReadableEvents } from '@pewpew/loop';
import { TICKS_PER_SECOND } from './constants.ts';
import { BossMode, Outcome, type Fixtures, type State } from './world.ts';

/** `ArrayLike` can be indexed and nothing more: no assignment, `fill` or `set`. */
type ReadOnly<Group> = { readonly [Name in keyof Group]: ArrayLike<number> };

/**
 * The world as renderers and bots get it. It is only a type, so a `World` passes as one at no cost.
 * It leaves out the track ahead and the random words, which no player can see.
 */
export interface WorldView extends Fixtures {
  readonly tick: ArrayLike<number>;
  readonly events: ReadableEvents;
  readonly run: ReadOnly<Omit<State['run'], 'random'>>;
  readonly player: ReadOnly<State['player']>;
  readonly boss: ReadOnly<State['boss']>;
  readonly bodies: ReadOnly<State['bodies']>;
}

export function isOver({ run }: WorldView): boolean {
  return run.outcome[0] !== Outcome.undecided && run.outroTicks[0] === 0;
}

/** The boss's slot in this step, or -1. */
export function findBoss({ bodies, boss, bossRow }: WorldView): number {
  if (bossRow === null || boss.mode[0] === BossMode.absent) return -1;
  for (let slot = 0; slot < bodies.count[0]; slot++) {
    if (bodies.kind[slot] === bossRow.kind) return slot;
  }
  return -1;
}

/** From 1 down to 0. It is 0 when there is no boss. */
export function bossHealth(view: WorldView): number {
  const slot = findBoss(view);
  if (slot === -1) return 0;
  return view.bodies.hp[slot] / view.rules.bodies[view.bodies.kind[slot]].hp;
}

export function bossTicksLeft({ boss, bossRow }: WorldView): number {
  return bossRow === null ? 0 : bossRow.timeLimitSeconds * TICKS_PER_SECOND - boss.fightTicks[0];
}

/** How much of the track is behind, from 0 to 1. */
export function trackProgress({ run, level }: WorldView): number {
  return Math.min(1, run.distance[0] / level.length);
}
