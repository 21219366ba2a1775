/** Long work that yields its progress, from 0 to 1, after each small slice. */
export type Job<Result> = Generator<number, Result>;

export function finish<Result>(job: Job<Result>): Result {
  let slice = job.next();
  while (!slice.done) slice = job.next();
  return slice.value;
}

/** Runs `job` as part `index` of `count` equal parts of a larger one. */
export function* asPart<Result>(job: Job<Result>, index: number, count: number): Job<Result> {
  let slice = job.next();
  for (; !slice.done; slice = job.next()) yield (index + slice.value) / count;
  return slice.value;
}
