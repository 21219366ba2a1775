import type { Progress } from '@pewpew/game/save';

/** A medal follows from a best score, so it is never stored. */
export function hasMedal(
  { levels }: Progress,
  levelNumber: number,
  medalScores: readonly number[] | null,
): boolean {
  const best = levels[levelNumber];
  return (
    medalScores !== null &&
    best !== undefined &&
    best.stars > 0 &&
    best.score > medalScores[levelNumber - 1]
  );
}
