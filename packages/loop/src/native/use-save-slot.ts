import { useEffect, useState } from 'react';
import type { RealtimeSpec, Sim } from '../core/index.ts';
import { openSaveSlot, type SaveSlot, type SaveStorage } from '../save/index.ts';

/** Without a storage, a game keeps its best score until its screen goes. */
const NO_STORAGE: SaveStorage = { getItem: () => null, setItem: () => undefined };

/** A game's save slot, or null until it has been read. `best` and `notice` follow each save. */
export function useSaveSlot<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  storage: SaveStorage | undefined,
): SaveSlot<Setup> | null {
  const [opening] = useState(() => ({ spec, storage: storage ?? NO_STORAGE }));
  const [slot, setSlot] = useState<SaveSlot<Setup> | null>(null);
  useEffect(() => {
    void openSaveSlot(opening.spec, opening.storage).then((opened) => {
      const save: SaveSlot<Setup>['save'] = async (game) => {
        const state = await opened.save(game);
        setSlot({ ...state, save });
        return state;
      };
      setSlot({ ...opened, save });
    });
  }, [opening]);
  return slot;
}
