import type { SavedGame } from '@pewpew/loop/save';
import { simulatePhase, type Phase } from '@pewpew/loop/turns';
import { RECALL_TICKS } from './sim/rules.ts';
import type { Setup } from './sim/world.ts';
import { spec } from './game-spec.ts';

/** The whole volley at once: the game after it, and what happened when. It is pure. */
export function applyMove(game: SavedGame<Setup>, aim: number): Phase<Setup> {
  return simulatePhase(spec, game, aim, { maxTicks: RECALL_TICKS + 1 });
}
