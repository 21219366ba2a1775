import { hashState } from '@pewpew/loop';
import { describe, expect, it } from 'vitest';
import { createWorld, findBoss, Kind, LEVELS, targetOf } from '../sim/index.ts';
import { addBody } from '../sim/pool.ts';
import { emptyWorld, fly } from '../sim/world.fixture.ts';
import { greedyBot, laneCosts, LANES } from './index.ts';

function seeing(...bodies) {
  const world = emptyWorld();
  for (const [kind, x, y] of bodies) addBody(world, kind, x, y, 0, -6);
  return world;
}
const costAhead = (...bodies) => laneCosts(seeing(...bodies))[LANES.indexOf(0)];

describe('the greedy bot', () => {
  it('keeps to the middle of an empty track', () => {
    expect(targetOf(greedyBot(seeing()))).toBe(0);
  });

  it('finds the gap in a wall, and goes for a crystal', () => {
    const wall = [-4, -3, -2, -1, 0, 1, 2].map((x) => [Kind.pylon, x, 8]);
    expect(targetOf(greedyBot(seeing(...wall)))).toBeGreaterThanOrEqual(3);
    expect(targetOf(greedyBot(seeing([Kind.crystal, -2, 5])))).toBe(-2);
  });

  it('fears what is sooner more, a near miss a little, and what it can shoot less', () => {
    const far = costAhead([Kind.pylon, 0, 10]);
    expect(costAhead([Kind.pylon, 0, 4])).toBeGreaterThan(far);
    for (const milder of [
      [Kind.pylon, 0.9, 10],
      [Kind.rock, 0, 10],
    ]) {
      expect(costAhead(milder)).toBeGreaterThan(0);
      expect(costAhead(milder)).toBeLessThan(far / 2);
    }
    expect(costAhead([Kind.pellet, 0, 10])).toBeGreaterThan(0);
    expect(costAhead([Kind.well, 1.2, 4])).toBeGreaterThan(costAhead([Kind.pylon, 1.2, 4]));
  });

  it('lines up on where a boss will be', () => {
    const world = createWorld({ level: LEVELS[9], startAtBoss: true });
    fly(world, 100, { holdFire: true });
    world.bodies.x[findBoss(world)] = 1;
    world.bodies.vx[findBoss(world)] = 4.4;
    expect(targetOf(greedyBot(world))).toBe(3);
  });

  it('remembers nothing and changes nothing', () => {
    const world = createWorld({ level: LEVELS[25] });
    fly(world, 200);
    const [hash, costs] = [hashState(world), laneCosts(world)];
    greedyBot(seeing([Kind.well, 1, 3], [Kind.mine, 0, 2]));
    expect([hashState(world), laneCosts(world)]).toEqual([hash, costs]);
  });
});
