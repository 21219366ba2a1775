import { clearEvents } from '@pewpew/loop';
import { greedyBot } from '@pewpew/game/bot';
import { createWorld, LEVELS, step, TICKS_PER_SECOND, type World } from '@pewpew/game/sim';

/** Long enough for the first formations to fill the screen. */
export const WARM_UP_TICKS = 7 * TICKS_PER_SECOND;

export const LEVEL_LABELS = LEVELS.map(({ name }, index) => `${index + 1}. ${name}`);

export function playTick(world: World, command = greedyBot(world)): void {
  clearEvents(world.events);
  step(world, command);
}

/** A level that the bot has played some way into, so that even a paused figure has a lot to show. */
export function botWorld(levelNumber: number, ticks = WARM_UP_TICKS): World {
  const world = createWorld({ level: LEVELS[levelNumber - 1] });
  for (let tick = 0; tick < ticks; tick++) playTick(world);
  clearEvents(world.events);
  return world;
}
