import type { Profile } from '@pewpew/game/bot';
import { finish, playTrial, type Trial } from '@pewpew/game/proof';
import { LEVELS } from '@pewpew/game/sim';

/** Some runs of one profile on one level: the unit of work that a thread takes. */
export interface Batch {
  readonly level: number;
  readonly profile: Profile;
  readonly seed: number;
  readonly firstRun: number;
  readonly runs: number;
}

export function playBatch({ level, profile, seed, firstRun, runs }: Batch): Trial[] {
  return Array.from({ length: runs }, (_, index) =>
    finish(playTrial(LEVELS[level - 1], profile, seed, firstRun + index)),
  );
}
