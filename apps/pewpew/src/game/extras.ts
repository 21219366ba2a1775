import { createSignal } from '@pewpew/game/play';
import { useEffect } from 'react';
import { useSignal } from '../ui/use-signal.ts';

export type Extras = typeof import('../screens/extras.ts');

const loaded = createSignal<Extras | Error | null>(null);

/** The proofs and the rarer screens, which the first frame does not wait for. */
export async function loadExtras(): Promise<Extras> {
  try {
    const extras = await import('../screens/extras.ts');
    loaded.set(extras);
    return extras;
  } catch (cause) {
    const error = new Error('Part of the game did not download. Go online, then reload.', {
      cause,
    });
    loaded.set(error);
    throw error;
  }
}

/** Null while they load. */
export function useExtras(): Extras | Error | null {
  useEffect(() => {
    // A failure reaches the caller through the signal.
    loadExtras().catch(() => undefined);
  }, []);
  return useSignal(loaded);
}

/** The flawless run's score for each level, or null until the proofs are in. */
export function useMedalScores(): readonly number[] | null {
  const extras = useExtras();
  return extras === null || extras instanceof Error ? null : extras.MEDAL_SCORES;
}
