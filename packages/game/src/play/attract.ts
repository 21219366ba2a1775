import { clearEvents } from '@pewpew/loop';
import { greedyBot } from '../bot/index.ts';
import { createWorld, isOver, LEVELS, RELEASED, step, TICKS_PER_SECOND } from '../sim/index.ts';
import { FULL_SPEED, type Show } from './show.ts';

/** The busiest levels of each tier. None has a boss, so none is given away. */
const SHOWCASES = [
  [5, 8, 6],
  [13, 19, 17],
  [27, 25, 21],
];
/** The bot thinks ten times a second here, to leave a phone's time to the menus. */
const THINK_TICKS = 6;
/** The empty start of the track is skipped. */
const SKIPPED_TICKS = 4 * TICKS_PER_SECOND;

/** The bot playing a level of this tier. Each `turn` picks the next level round. */
export function createAttract(tier: number, turn: number): Show {
  const choices = SHOWCASES[tier - 1];
  const world = createWorld({ level: LEVELS[choices[turn % choices.length] - 1] });
  let command = RELEASED;
  const show: Show = {
    world,
    senses: 'seen',
    ghost: () => null,
    speedPercent: () => FULL_SPEED,
    isOver: () => isOver(world),
    step() {
      if (world.tick[0] % THINK_TICKS === 0) command = greedyBot(world);
      step(world, command);
    },
  };
  while (world.tick[0] < SKIPPED_TICKS) {
    show.step();
    clearEvents(world.events);
  }
  return show;
}
