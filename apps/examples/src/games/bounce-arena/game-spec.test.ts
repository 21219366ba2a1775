import { playRun } from '@pewpew/loop/replay';
import {
  proveFrameGrouping,
  proveInvariants,
  proveReplay,
  proveSnapshots,
  randomPlayer,
} from '@pewpew/loop/testing';
import { script } from './bot.ts';
import { HEIGHT, LIVES, ORB_RADIUS, STAR_FULL_POINTS, WALL, WIDTH } from './sim/rules.ts';
import { isWon, step } from './sim/step.ts';
import { createSim, type World } from './sim/world.ts';
import { spec } from './game-spec.ts';

function areOrbsInside({ orbs }: World) {
  const least = WALL + ORB_RADIUS;
  return orbs.position
    .subarray(0, orbs.count[0] * 2)
    .every((value, at) => value >= least && value <= (at % 2 ? HEIGHT : WIDTH) - least);
}

describe('bounce-arena', () => {
  it('plays the same from a replay', () => {
    proveReplay(spec, script);
  });

  it('plays the same at any frame rate', () => {
    proveFrameGrouping(spec, script);
  });

  it('plays on the same from a snapshot', () => {
    proveSnapshots(spec, script);
  });

  it('keeps its orbs inside, whatever the player does', () => {
    proveInvariants(spec, {
      runs: 10,
      ticks: 3000,
      setup: (seed) => ({ seed }),
      player: (seed) => randomPlayer(seed, 0, 16),
      invariants: { 'orbs are inside': areOrbsInside },
    });
  });

  it('can be won', () => {
    expect(isWon(playRun(spec, script.setup, script.player, script.ticks).sim)).toBe(true);
  });

  it('pays for a star, and leaves an orb in its place', () => {
    const world = createSim({ seed: 1 });
    const orbs = world.orbs.count[0];
    world.player.position.set(world.star.position);
    step(world, 0);
    expect(world.game.score[0]).toBe(STAR_FULL_POINTS);
    expect(world.orbs.count[0]).toBe(orbs + 1);
  });

  it('takes one life for a touch, however long it lasts', () => {
    const world = createSim({ seed: 1 });
    world.orbs.wakeTicks.fill(0);
    world.orbs.position.set(world.player.position);
    for (let tick = 0; tick < 10; tick++) step(world, 0);
    expect(world.game.lives[0]).toBe(LIVES - 1);
  });
});
