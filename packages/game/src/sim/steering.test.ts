import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { commandToward, Kind, MAX_COMMAND, nextVelocity, RELEASED, ROCKET_MAX_X } from './index.ts';
import { addBody } from './pool.ts';
import { emptyWorld, fly } from './world.fixture.ts';

describe('steering', () => {
  it('never passes 9 units/s or changes by more than 1 in a step, even in a well', () => {
    const between = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
    const commands = fc.integer({ min: RELEASED, max: MAX_COMMAND });
    fc.assert(
      fc.property(between(4.2), between(9), commands, between(30), (x, before, command, pull) => {
        const after = nextVelocity(x, before, command, pull);
        return Math.abs(after) <= 9 && Math.abs(after - before) <= 1 + 1e-12;
      }),
      { seed: 1, numRuns: 1000 },
    );
  });

  it('reaches top speed in nine steps, and stops on its target without overshoot', () => {
    const world = emptyWorld();
    const command = commandToward(3);
    fly(world, 9, { command });
    expect(world.player.vx[0]).toBe(9);
    for (let tick = 0; tick < 50; tick++) {
      fly(world, 1, { command });
      expect(world.player.x[0]).toBeLessThanOrEqual(3);
    }
    expect(world.player.x[0]).toBeCloseTo(3, 2);
  });

  it('loses a tenth of its velocity in each released step', () => {
    const world = emptyWorld();
    world.player.vx[0] = 5;
    fly(world, 2);
    expect(world.player.vx[0]).toBeCloseTo(5 * 0.9 * 0.9, 5);
  });

  it('is pulled by a well, released or not', () => {
    for (const command of [RELEASED, commandToward(0)]) {
      const world = emptyWorld();
      addBody(world, Kind.well, 2.2, 2, 0, -6);
      expect(fly(world, 22, { command }).map(({ e }) => e)).toContain('pull');
      expect(world.player.x[0]).toBeGreaterThan(0.15);
    }
  });

  it('stays on the track, whatever the target', () => {
    const world = emptyWorld();
    fly(world, 90, { command: commandToward(-1e9) });
    expect(world.player.x[0]).toBeCloseTo(-ROCKET_MAX_X, 2);
    expect(commandToward(-1e9)).not.toBe(RELEASED);
  });
});
