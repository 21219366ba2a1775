import { hashState } from '@pewpew/loop';
import { describe, expect, it } from 'vitest';
import { Kind, MAX_BODIES } from './index.ts';
import { addBody, removeBody } from './pool.ts';
import { emptyWorld, kindsIn } from './world.fixture.ts';

describe('the body pool', () => {
  it('swaps the last body into a freed slot', () => {
    const world = emptyWorld();
    for (const kind of [Kind.rock, Kind.mine, Kind.crystal]) addBody(world, kind, kind, 5, 0, 0);
    removeBody(world, 0);
    expect(kindsIn(world)).toEqual(['crystal', 'mine']);
    expect([world.bodies.x[0], world.bodies.serial[0]]).toEqual([Kind.crystal, 2]);
  });

  it('moves and zeroes every column', () => {
    const world = emptyWorld();
    const clean = hashState(world);
    const columns = Object.values(world.bodies).filter(({ length }) => length === MAX_BODIES);
    world.bodies.count[0] = 2;
    for (const column of columns) column.set([1, 2]);
    removeBody(world, 0);
    for (const column of columns) expect([column[0], column[1]]).toEqual([2, 0]);
    removeBody(world, 0);
    expect(hashState(world)).toBe(clean);
  });

  it('counts a spawn that finds it full', () => {
    const world = emptyWorld();
    for (let count = 0; count < MAX_BODIES; count++) addBody(world, Kind.pylon, 0, 9, 0, 0);
    expect(addBody(world, Kind.pylon, 0, 9, 0, 0)).toBe(-1);
    expect([world.bodies.count[0], world.run.droppedSpawns[0]]).toEqual([512, 1]);
  });
});
