import { clearEvents, readEvents, type GameEvent } from '@pewpew/loop';
import { greedyBot } from '../../bot/index.ts';
import { createWorld, isOver, LEVELS, step, type Setup } from '../../sim/index.ts';
import { effectFor } from '../reactions.ts';

/** The events of each tick of the bot's run. */
export function recordRun(setup: Setup): GameEvent[][] {
  const world = createWorld(setup);
  const ticks: GameEvent[][] = [];
  while (!isOver(world)) {
    step(world, greedyBot(world));
    ticks.push(readEvents(world.events));
    clearEvents(world.events);
  }
  return ticks;
}

function soundsPerTick(ticks: GameEvent[][]): number {
  return ticks.flat().filter(({ kind, value }) => effectFor(kind, value)).length / ticks.length;
}

export function busiestBossFight(): GameEvent[][] {
  const fights = LEVELS.filter(({ boss }) => boss !== null).map((level) =>
    recordRun({ level, startAtBoss: true }),
  );
  return fights.reduce((most, next) => (soundsPerTick(next) > soundsPerTick(most) ? next : most));
}
