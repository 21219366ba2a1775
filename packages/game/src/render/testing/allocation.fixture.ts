import { advanceClock, clearEvents, clockAlpha, createClock } from '@pewpew/loop';
import {
  commandToward,
  createWorld,
  findBoss,
  isOver,
  LEVELS,
  pewpew,
  step,
} from '../../sim/index.ts';
import type { Setup } from '../../sim/index.ts';
import { createGovernor, governFrame } from '../governor.ts';
import { takeEvents } from '../scene/reactions.ts';
import { resetScene, updateScene } from '../scene/scene.ts';
import { createWorstFrame } from './crowd.fixture.ts';
import { sceneOf } from './stage.fixture.ts';

// Run on Hermes by allocation.test.ts. It prints the bytes that whole runs allocate.

declare const HermesInternal: { getInstrumentedStats(): { js_totalAllocatedBytes: number } };

/** Not a whole number of ticks, so that alpha varies. */
const FRAME_MS = 61.3;
const scene = sceneOf(1280, 800);
const governor = createGovernor();

const allocated = (): number => HermesInternal.getInstrumentedStats().js_totalAllocatedBytes;

/** Asking costs a few bytes itself, which are measured and taken off. */
function bytesDuring(work: () => void): number {
  const first = allocated();
  const before = allocated();
  work();
  return allocated() - before - (before - first);
}

/** A rocket that cannot die weaves down the track, and then keeps under the boss. */
function prepareRun(setup: Setup): () => void {
  const world = createWorld(setup);
  const clock = createClock(pewpew);
  resetScene(scene);
  return () => {
    while (!isOver(world)) {
      for (let ticks = advanceClock(clock, FRAME_MS); ticks > 0; ticks--) {
        const boss = findBoss(world);
        world.player.lives[0] = 3;
        step(
          world,
          commandToward(boss === -1 ? 4 * Math.sin(world.tick[0] / 50) : world.bodies.x[boss]),
        );
      }
      takeEvents(scene, world);
      clearEvents(world.events);
      updateScene(scene, world, clockAlpha(clock), FRAME_MS, world);
      governFrame(governor, FRAME_MS);
    }
  };
}

allocated();
const setups = [10, 19, 20, 30].map((number) => ({ level: LEVELS[number - 1] }));
// Hermes makes a function's bookkeeping when it first meets it.
for (const setup of setups) prepareRun(setup)();
const kept: number[][] = [];
console.log(
  JSON.stringify({
    runs: setups.map((setup) => bytesDuring(prepareRun(setup))),
    worstFrame: bytesDuring(createWorstFrame().frame),
    planted: bytesDuring(() => kept.push([0.5])),
  }),
);
