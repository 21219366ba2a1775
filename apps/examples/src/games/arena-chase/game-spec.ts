'worklet';

import type { RealtimeSpec } from '@pewpew/loop';
import { DIRECTION_COUNT } from '@pewpew/loop/geom';
import { gunLevel } from './sim/gems.ts';
import { EVENT_WAVE_END, WAVES } from './sim/rules.ts';
import { isOver, isWon, step } from './sim/step.ts';
import { createSim, type Setup, type World } from './sim/world.ts';

export const spec: RealtimeSpec<World, Setup> = {
  id: 'arena-chase',
  rulesVersion: 1,
  commandRange: [0, DIRECTION_COUNT],
  savePoints: [EVENT_WAVE_END],
  createSim,
  step,
  isOver,
  isWon,
  score: (world) => world.game.score[0],
  hud: (world) => ({
    Score: world.game.score[0],
    Wave: `${Math.min(world.wave.cleared[0] + 1, WAVES)}/${WAVES}`,
    Gun: gunLevel(world) + 1,
    Hearts: world.player.hearts[0],
  }),
};
