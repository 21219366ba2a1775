import { START_LIVES } from './constants.ts';
import type { WorldView } from './view.ts';
import { Outcome } from './world.ts';

const CRYSTAL_PERCENT_FOR_STAR = 70;

/** One star for winning, one for enough crystals, and one for losing no life. */
export interface RunResult {
  readonly outcome: number;
  readonly won: boolean;
  readonly stars: number;
  readonly score: number;
  readonly ticks: number;
  readonly crystals: number;
  readonly crystalsForStar: number;
  readonly livesLost: number;
  /** Hits on the shield count here too. */
  readonly hits: number;
}

export function crystalsForStar({ crystalTotal }: WorldView): number {
  return Math.floor((crystalTotal * CRYSTAL_PERCENT_FOR_STAR + 99) / 100);
}

export function resultOf(view: WorldView): RunResult {
  const { run, player } = view;
  const won = run.outcome[0] === Outcome.won;
  const livesLost = START_LIVES - player.lives[0];
  const hasCrystals = run.crystals[0] >= crystalsForStar(view);
  return {
    outcome: run.outcome[0],
    won,
    stars: won ? 1 + Number(hasCrystals) + Number(livesLost === 0) : 0,
    score: run.score[0],
    ticks: view.tick[0],
    crystals: run.crystals[0],
    crystalsForStar: crystalsForStar(view),
    livesLost,
    hits: run.hits[0],
  };
}
