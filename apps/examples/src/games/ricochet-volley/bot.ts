import { clearEvents, restore, snapshot } from '@pewpew/loop';
import type { Script } from '@pewpew/loop/testing';
import { COLUMNS, HIGHEST_AIM, LOWEST_AIM } from './sim/rules.ts';
import { isSettled, step } from './sim/step.ts';
import { createSim, type Setup, type World } from './sim/world.ts';

const AIM_STEP = 16;
const WORTH_OF_A_BALL = 400;

/** Low blocks weigh most, since the lowest ends the game. */
function dangerOf({ board, launcher }: World): number {
  let danger = -launcher.balls[0] * WORTH_OF_A_BALL;
  board.cells.forEach((hits, cell) => {
    const row = Math.floor(cell / COLUMNS);
    danger += Math.max(0, hits) * row * row;
  });
  return danger;
}

/** Tries a fan of aims on a copy of the world, with the same `step`, and keeps the safest. */
function play(world: World): number {
  if (!isSettled(world)) return 0;
  const trial = createSim({ seed: 0 });
  let best = { aim: 0, danger: Infinity };
  for (let aim = LOWEST_AIM; aim <= HIGHEST_AIM; aim += AIM_STEP) {
    restore(trial, snapshot(world));
    for (step(trial, aim); !isSettled(trial); clearEvents(trial.events)) step(trial, 0);
    if (dangerOf(trial) < best.danger) best = { aim, danger: dangerOf(trial) };
  }
  return best.aim;
}

/** The run that the tests and the goldens use. */
export const script: Script<World, Setup> = { setup: { seed: 1 }, player: play, ticks: 30_000 };
