import type { RunResult } from '../sim/index.ts';

export interface StarGoal {
  readonly text: string;
  readonly isMet: boolean;
}

/** The three ways to a star, as the player is shown them. Only a win pays any of them. */
export function starGoals(
  { won, crystals, crystalsForStar, livesLost }: RunResult,
  hasBoss: boolean,
): StarGoal[] {
  return [
    { text: hasBoss ? 'Beat the boss' : 'Reach the end', isMet: won },
    { text: `Collect ${crystalsForStar} crystals`, isMet: won && crystals >= crystalsForStar },
    { text: 'Lose no life', isMet: won && livesLost === 0 },
  ];
}

/** What the next star needs, or null when the run has all three. */
export function nextStarHint(result: RunResult, hasBoss: boolean): string | null {
  const missing = result.crystalsForStar - result.crystals;
  if (!result.won) return `${starGoals(result, hasBoss)[0].text} for a star`;
  if (missing > 0) return `${missing} more crystal${missing === 1 ? '' : 's'} for the next star`;
  return result.livesLost > 0 ? 'Lose no life for the next star' : null;
}
