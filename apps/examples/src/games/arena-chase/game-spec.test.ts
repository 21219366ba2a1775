import { playRun } from '@pewpew/loop/replay';
import {
  proveFrameGrouping,
  proveInvariants,
  proveReplay,
  proveSnapshots,
  randomPlayer,
} from '@pewpew/loop/testing';
import { script } from './bot.ts';
import { addChaser } from './sim/chasers.ts';
import { CHASER_KINDS, HEARTS, SHIELD_TICKS } from './sim/rules.ts';
import { isWon, step } from './sim/step.ts';
import { createSim, type World } from './sim/world.ts';
import { spec } from './game-spec.ts';

const shortScript = { ...script, ticks: 6000 };

/** A world with no wave on its way, and one chaser beside the player. */
function duel(kind: number, distance: number) {
  const world = createSim({ seed: 1 });
  world.wave.breakTicks[0] = 10_000;
  addChaser(world, kind, world.player.position[0] + distance, world.player.position[1]);
  world.chasers.wakeTicks[0] = 0;
  return world;
}

describe('arena-chase', () => {
  it('gives one result from a replay, at any frame rate and from any snapshot', () => {
    const hash = proveReplay(spec, shortScript);
    expect(proveFrameGrouping(spec, shortScript)).toBe(hash);
    expect(proveSnapshots(spec, shortScript)).toBe(hash);
  });

  it('zeroes freed slots, and ends for a player who wanders', () => {
    const areFreeSlotsZero = ({ chasers }: World) =>
      chasers.position.subarray(chasers.count[0] * 2).every((value) => value === 0);
    proveInvariants(spec, {
      runs: 5,
      ticks: 30_000,
      mustEnd: true,
      setup: (seed) => ({ seed }),
      player: (seed) => randomPlayer(seed, 0, 16),
      invariants: { 'free slots are zero': areFreeSlotsZero },
    });
  });

  it('is won by the bot, and lost by standing still', () => {
    expect(isWon(playRun(spec, script.setup, script.player, script.ticks).sim)).toBe(true);
    expect(playRun(spec, script.setup, () => 0, script.ticks).sim.player.hearts[0]).toBe(0);
  });

  it('shoots a drone before it arrives, which leaves a gem', () => {
    const world = duel(0, 150);
    for (let tick = 0; tick < 60; tick++) step(world, 0);
    expect(world.game.score[0]).toBe(CHASER_KINDS[0].points);
    expect(world.gems.lifeTicks[0]).toBeGreaterThan(0);
  });

  it('takes one heart for each shield that runs out', () => {
    const world = duel(2, 5);
    for (let tick = 0; tick < SHIELD_TICKS; tick++) step(world, 0);
    expect(world.player.hearts[0]).toBe(HEARTS - 1);
    step(world, 0);
    expect(world.player.hearts[0]).toBe(HEARTS - 2);
  });
});
