'worklet';

import type { RealtimeSpec } from '@pewpew/loop';
import { DIRECTION_COUNT } from '@pewpew/loop/geom';
import { EVENT_MILESTONE, STARS_TO_WIN } from './sim/rules.ts';
import { isOver, isWon, step } from './sim/step.ts';
import { createSim, type Setup, type World } from './sim/world.ts';

export const spec: RealtimeSpec<World, Setup> = {
  id: 'bounce-arena',
  rulesVersion: 1,
  commandRange: [0, DIRECTION_COUNT],
  savePoints: [EVENT_MILESTONE],
  createSim,
  step,
  isOver,
  isWon,
  score: ({ game }) => game.score[0],
  hud: ({ game }) => ({
    Score: game.score[0],
    Stars: `${game.stars[0]}/${STARS_TO_WIN}`,
    Lives: game.lives[0],
  }),
};
