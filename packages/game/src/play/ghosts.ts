import { decodeReplay, ReplayError, type Replay } from '@pewpew/loop/replay';
import type { Ghost, Mission } from '../flow/index.ts';
import type { RunOrigin, SaveState } from '../save/index.ts';

export const flawlessGhost = (replay: Replay): Ghost => ({ label: 'Flawless', replay });

/** The stored best of a level or a daily, if it can still be read. */
export function bestGhost(
  { bestRuns }: Pick<SaveState, 'bestRuns'>,
  origin: RunOrigin,
): Ghost | null {
  if (origin.kind !== 'level' && origin.kind !== 'daily') return null;
  const run = bestRuns[origin.kind === 'daily' ? origin.date : origin.levelNumber];
  try {
    return run === undefined ? null : { label: 'Your best', replay: decodeReplay(run.code) };
  } catch (error) {
    if (error instanceof ReplayError) return null;
    throw error;
  }
}

/** The ghost that the player picked for this run, or else the one that the settings ask for. */
export async function ghostFor(
  { ghost, origin }: Mission,
  save: SaveState,
  loadFlawless: (levelNumber: number) => Promise<Replay>,
): Promise<Ghost | null> {
  if (ghost !== null || save.settings.ghost === 'off') return ghost;
  if (save.settings.ghost === 'best') return bestGhost(save, origin);
  return origin.kind === 'level' ? flawlessGhost(await loadFlawless(origin.levelNumber)) : null;
}
