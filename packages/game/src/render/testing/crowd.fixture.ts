import {
  advanceClock,
  clearEvents,
  clockAlpha,
  createClock,
  emit,
  restore,
  snapshot,
} from '@pewpew/loop';
import {
  createWorld,
  EventKind,
  Kind,
  MAX_BODIES,
  pewpew,
  RELEASED,
  step,
  type World,
} from '../../sim/index.ts';
import { addBody } from '../../sim/pool.ts';
import { takeEvents } from '../scene/reactions.ts';
import { updateScene } from '../scene/scene.ts';
import type { Scene } from '../scene/state.ts';
import { GALLERY, sceneOf, testLevel } from './stage.fixture.ts';

/** A level with nothing on its track for a long while, and a world on it. */
export function quietWorld(): World {
  const world = createWorld({ level: testLevel({ length: 4000 }) });
  world.run.nextSpawn[0] = world.track.spawns.length;
  return world;
}

/** Fills the pool with these kinds in turn, in a grid that hangs still ahead of the rocket. */
export function crowd(world: World, kinds = GALLERY.map(({ kind }) => kind)): void {
  const { bodies } = world;
  for (let slot = bodies.count[0]; slot < MAX_BODIES; slot++) {
    addBody(
      world,
      kinds[slot % kinds.length],
      (slot % 23) * 0.38 - 4.2,
      4 + (slot % 29) * 0.38,
      0,
      0,
    );
    bodies.variant[slot] = 0;
  }
}

/** What a busy level is made of. Shots by the player, wells and upgrades come a few at a time. */
// prettier-ignore
const BUSY_MIX = [Kind.pebble, Kind.rock, Kind.boulder, Kind.pylon, Kind.pylon, Kind.mine, Kind.drone, Kind.crystal, Kind.pellet, Kind.orb];

/**
 * The most work that a frame can be: 4 steps from a full pool with the gun firing into it, and a
 * scene whose every particle is alive. `frame` does it again each time that it is called.
 */
export function createWorstFrame(): { world: World; scene: Scene; frame: () => void } {
  const world = quietWorld();
  const scene = sceneOf(390, 844);
  const clock = createClock(pewpew);
  for (let tick = 0; tick < 40; tick++) step(world, RELEASED);
  crowd(world, BUSY_MIX);
  const full = snapshot(world);
  const frame = (): void => {
    restore(world, full);
    for (let ticks = advanceClock(clock, 100); ticks > 0; ticks--) step(world, RELEASED);
    emit(world, EventKind.destroy, Kind.boulder, 0, 5);
    takeEvents(scene, world);
    clearEvents(world.events);
    updateScene(scene, world, clockAlpha(clock), 1000 / 120);
  };
  for (let warmUp = 0; warmUp < 60; warmUp++) frame();
  return { world, scene, frame };
}
