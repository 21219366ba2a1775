/** About half a frame at 60 Hz, which leaves the rest to the picture. */
const SLICE_MS = 8;

export type JobState<Value> =
  | { readonly status: 'working' }
  | { readonly status: 'done'; readonly value: Value }
  | { readonly status: 'failed'; readonly error: unknown };

export interface JobHost<Value> {
  now(): number;
  /** Runs `work` once the screen has had its turn. */
  later(work: () => void): void;
  onProgress(share: number): void;
  onEnd(state: JobState<Value>): void;
}

/** Runs a long job in short slices, so that the screen never freezes. Returns a cancel. */
export function runJob<Value>(job: Iterator<number, Value>, host: JobHost<Value>): () => void {
  let isCancelled = false;
  const slice = (): void => {
    if (isCancelled) return;
    const deadline = host.now() + SLICE_MS;
    let step: IteratorResult<number, Value>;
    try {
      do step = job.next();
      while (!step.done && host.now() < deadline);
    } catch (error) {
      host.onEnd({ status: 'failed', error });
      return;
    }
    if (step.done) {
      host.onEnd({ status: 'done', value: step.value });
      return;
    }
    host.onProgress(step.value);
    host.later(slice);
  };
  host.later(slice);
  return () => {
    isCancelled = true;
  };
}
