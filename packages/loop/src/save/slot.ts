import type { RealtimeSpec, Sim } from '../core/index.ts';
import { ReplayError } from '../replay/index.ts';
import { decodeSave, encodeSave, type SavedGame } from './saved-game.ts';

/** AsyncStorage and `localStorage` both fit. */
export interface SaveStorage {
  getItem(key: string): Promise<string | null> | string | null;
  setItem(key: string, value: string): Promise<void> | void;
}

interface SlotState<Setup> {
  /** The game that was there when the slot was opened. */
  readonly saved: SavedGame<Setup> | null;
  readonly best: number;
  /** What the player should know about their save, if anything. */
  readonly notice: string | null;
}

export interface SaveSlot<Setup> extends SlotState<Setup> {
  /** Never rejects: if storage fails, the result has a notice. */
  readonly save: (game: SavedGame<Setup>) => Promise<SlotState<Setup>>;
}

interface Found<Setup> extends SlotState<Setup> {
  readonly goodText: string | null;
  readonly isWritable: boolean;
}

const NOTHING = { saved: null, best: 0, notice: null, goodText: null, isWritable: true };
const NEWER = 'Your save is from a newer version. It is untouched, and this game is not saved.';
const BLOCKED = 'Storage is blocked or full, so this game is not saved.';
const OLDER_COPY = 'The latest save could not be read, so the one before it was loaded.';
const NO_COPY = 'The save could not be read, so this is a new game.';

async function readBest(storage: SaveStorage, key: string): Promise<number> {
  const best = Number(await storage.getItem(`${key}:best`));
  return Number.isFinite(best) ? best : 0;
}

async function find<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  storage: SaveStorage,
  key: string,
): Promise<Found<Setup>> {
  const found = { ...NOTHING, best: await readBest(storage, key) };
  let isDamaged = false;
  for (const copy of [key, `${key}:previous`]) {
    const text = await storage.getItem(copy);
    if (text === null) break;
    try {
      const saved = decodeSave(spec, text);
      return { ...found, saved, goodText: text, notice: isDamaged ? OLDER_COPY : null };
    } catch (error) {
      if (error instanceof ReplayError && error.fault === 'newer') {
        return { ...found, notice: NEWER, isWritable: false };
      }
      await storage.setItem(`${copy}:unreadable`, text);
      isDamaged = true;
    }
  }
  return { ...found, notice: isDamaged ? NO_COPY : null };
}

/** Reads a game's save, and keeps the one before each new save in case a write is cut off. */
export async function openSaveSlot<World extends Sim, Setup>(
  spec: RealtimeSpec<World, Setup>,
  storage: SaveStorage,
): Promise<SaveSlot<Setup>> {
  const key = `loop:${spec.id}`;
  const found: Found<Setup> = await find(spec, storage, key).catch(() => ({
    ...NOTHING,
    notice: BLOCKED,
    isWritable: false,
  }));
  const { saved, notice } = found;
  let { goodText, best } = found;
  let lastWrite = Promise.resolve({ saved, best, notice });

  async function write(game: SavedGame<Setup>): Promise<SlotState<Setup>> {
    best = Math.max(best, game.replay.score);
    if (!found.isWritable) return { saved, best, notice };
    try {
      const text = encodeSave(game);
      if (goodText !== null) await storage.setItem(`${key}:previous`, goodText);
      await storage.setItem(key, text);
      goodText = text;
      // Read again, since another tab may have set a better one.
      best = Math.max(best, await readBest(storage, key));
      await storage.setItem(`${key}:best`, String(best));
      return { saved, best, notice: null };
    } catch (error) {
      return { saved, best, notice: error instanceof ReplayError ? error.message : BLOCKED };
    }
  }

  return { saved, best, notice, save: (game) => (lastWrite = lastWrite.then(() => write(game))) };
}
