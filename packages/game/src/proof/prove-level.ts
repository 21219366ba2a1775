import { clearEvents } from '@pewpew/loop';
import { startRun, type Replay, type Run } from '@pewpew/loop/replay';
import { greedyBot } from '../bot/index.ts';
import { isOver, pewpew, resultOf, trackProgress, type Level, type World } from '../sim/index.ts';
import type { Job } from './job.ts';

/** A few milliseconds of bot on a phone. */
export const TICKS_PER_SLICE = 20;

/** The greedy bot plays a level to its end, won or not. */
export function* playBot(level: Level): Job<Run<World>> {
  const run = startRun(pewpew, { level });
  while (!isOver(run.sim)) {
    run.step(greedyBot(run.sim));
    clearEvents(run.sim.events);
    if (run.sim.tick[0] % TICKS_PER_SLICE === 0) yield trackProgress(run.sim);
  }
  return run;
}

/** A win counts as a proof only if the whole level was there to be played. */
export function isProof(world: World): boolean {
  return isOver(world) && resultOf(world).won && world.run.droppedSpawns[0] === 0;
}

/** The bot's winning run, or null. Null does not show that no win exists. */
export function* proveLevel(level: Level): Job<Replay | null> {
  const run = yield* playBot(level);
  return isProof(run.sim) ? run.toReplay() : null;
}
