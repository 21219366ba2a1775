import { PROFILES, type Profile } from '@pewpew/game/bot';
import type { Trial } from '@pewpew/game/proof';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../package-files.ts';
import type { Batch } from './batch.ts';

const RUNS_PER_BATCH = 10;

export interface Plan {
  readonly levels: readonly number[];
  readonly runs: number;
  readonly seed: number;
  readonly workers: number;
}

/** Every run of one profile on one level. */
export interface Series {
  readonly level: number;
  readonly profile: Profile;
  readonly trials: Trial[];
}

/** Each trial is seeded by its own number and stored under it, so who plays it does not matter. */
export async function playAll(
  { levels, runs, seed, workers }: Plan,
  onProgress: (share: number) => void,
): Promise<Series[]> {
  const allSeries = levels.flatMap((level) =>
    PROFILES.map((profile): Series => ({ level, profile, trials: [] })),
  );
  const queue = allSeries.flatMap(({ level, profile, trials }) =>
    Array.from({ length: Math.ceil(runs / RUNS_PER_BATCH) }, (_, index): [Batch, Trial[]] => {
      const firstRun = index * RUNS_PER_BATCH;
      const size = Math.min(RUNS_PER_BATCH, runs - firstRun);
      return [{ level, profile, seed, firstRun, runs: size }, trials];
    }),
  );
  let taken = 0;
  let done = 0;

  async function work(): Promise<void> {
    const worker = new Worker(packageFile('dist/cli/balance-worker.js'));
    try {
      while (taken < queue.length) {
        const [batch, trials] = queue[taken++];
        worker.postMessage(batch);
        const [played] = (await once(worker, 'message')) as [Trial[]];
        played.forEach((trial, index) => (trials[batch.firstRun + index] = trial));
        onProgress(++done / queue.length);
      }
    } finally {
      await worker.terminate();
    }
  }

  await Promise.all(Array.from({ length: Math.min(workers, queue.length) }, work));
  return allSeries;
}
