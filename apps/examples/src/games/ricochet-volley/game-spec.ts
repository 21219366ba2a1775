import type { TurnSpec } from '@pewpew/loop/turns';
import { HIGHEST_AIM } from './sim/rules.ts';
import { isOver, isSettled, step } from './sim/step.ts';
import { createSim, type Setup, type World } from './sim/world.ts';

export const spec: TurnSpec<World, Setup> = {
  id: 'ricochet-volley',
  rulesVersion: 1,
  commandRange: [0, HIGHEST_AIM],
  createSim,
  step,
  isSettled,
  isOver,
  score: (world) => world.game.score[0],
};
