import { createSoundEngine, type SoundContext, type SoundEngine } from '@pewpew/game/audio';

type Context = SoundContext & {
  resume(): Promise<unknown>;
  suspend(): Promise<unknown>;
  close(): Promise<unknown>;
};

export interface SoundKeeper {
  readonly engine: SoundEngine;
  /** Opens or resumes the context. Cheap enough to call at every gesture. */
  wake(): void;
  sleep(): void;
}

const ignore = (): void => undefined;

/** Keeps the engine supplied with a context. Any failure means silence until the next `wake`. */
export function createSoundKeeper(open: () => Context): SoundKeeper {
  let context: Context | null = null;
  // A context reports `running` until its suspension has gone through.
  let isAsleep = false;

  function discard(failed = context): void {
    if (failed === null || failed !== context) return;
    context = null;
    engine.setContext(null);
    failed.close().catch(ignore);
  }

  const engine = createSoundEngine(() => discard());

  function wake(): void {
    if (context?.state === 'running' && !isAsleep) return;
    isAsleep = false;
    try {
      if (context === null || context.state === 'closed') context = open();
    } catch {
      return;
    }
    const waking = context;
    waking.resume().catch(() => discard(waking));
    engine.setContext(waking);
  }

  function sleep(): void {
    isAsleep = true;
    context?.suspend().catch(ignore);
  }

  return { engine, wake, sleep };
}
