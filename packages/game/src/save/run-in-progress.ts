import { decodeReplay, encodeReplayCode, ReplayError, type Replay } from '@pewpew/loop/replay';
import * as v from 'valibot';
import { RULES } from '../sim/index.ts';
import { asideKeyOf, copiesOf, readCopies } from './copies.ts';
import { SaveError, seal, type Format } from './envelope.ts';
import type { RunShelf } from './run-shelf.ts';
import { OriginSchema, type RunOrigin } from './runs.ts';
import { KEYS, type KeyValueStorage } from './storage.ts';

/** An unfinished replay, for the kit's `resumeRun`. */
export interface RunInProgress {
  readonly origin: RunOrigin;
  readonly replay: Replay;
}

function replayOrNull(code: string): Replay | null {
  try {
    const replay = decodeReplay(code);
    if (replay.rulesVersion <= RULES.version) return replay;
    throw new SaveError('newer', 'The run in progress needs newer rules.');
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    if (error.fault === 'newer') throw new SaveError('newer', error.message);
    return null;
  }
}

export const RUN_IN_PROGRESS_FORMAT: Format<RunInProgress> = {
  id: 'pewpew-run-in-progress',
  noun: 'run in progress',
  migrations: [],
  schema: v.object({
    origin: OriginSchema,
    replay: v.pipe(
      v.string(),
      v.transform(replayOrNull),
      v.guard((replay) => replay !== null),
    ),
  }),
};

const COPIES = copiesOf(KEYS.runInProgress);

/** The one place for an unfinished run. With two tabs playing, it holds the last one saved. */
export class RunSlot {
  private readonly storage: KeyValueStorage;
  private readonly shelf: RunShelf;
  /** The texts that this tab wrote or was offered, and so may clear. */
  private owned: readonly (string | null)[] = [];
  /** Tells a write or a clear that a later one has overtaken it. */
  private turn = 0;

  constructor(storage: KeyValueStorage, shelf: RunShelf) {
    this.storage = storage;
    this.shelf = shelf;
  }

  async read(): Promise<RunInProgress | null> {
    const { storage, shelf } = this;
    const copies = await readCopies(storage, KEYS.runInProgress, RUN_IN_PROGRESS_FORMAT);
    this.owned = copies.texts;
    for (const text of copies.damaged) {
      await shelf.setMakingRoom(asideKeyOf(text), text, 'old runs');
    }
    return copies.data;
  }

  /** Nothing is awaited before the first write, since the page may be closing. */
  async write({ origin, replay }: RunInProgress): Promise<void> {
    const turn = ++this.turn;
    const text = seal(RUN_IN_PROGRESS_FORMAT, { origin, replay: encodeReplayCode(replay) });
    for (const key of COPIES) {
      if (turn !== this.turn) return;
      this.owned = [...this.owned, text];
      await this.shelf.setMakingRoom(key, text, 'old runs');
    }
    if (turn === this.turn) this.owned = [text];
  }

  async clear(): Promise<void> {
    const turn = ++this.turn;
    for (const key of [...COPIES].reverse()) {
      const text = await this.storage.get(key);
      if (turn === this.turn && this.owned.includes(text)) await this.storage.remove(key);
    }
  }
}
