import { encodeReplayCode, type Replay } from '@pewpew/loop/replay';
import * as v from 'valibot';
import type { Level, RunResult, Setup } from '../sim/index.ts';
import { SaveError } from './envelope.ts';
import { noticeOf, type Notice, type NoticeKind } from './notices.ts';
import { RunSlot, type RunInProgress } from './run-in-progress.ts';
import { RunShelf } from './run-shelf.ts';
import type { RunLists, RunOrigin, StoredRun } from './runs.ts';
import { SaveKeeper } from './save-keeper.ts';
import { levelOrNull, NEW_SAVE, type Save } from './save.ts';
import { DEFAULT_SETTINGS, SettingsSchema, type Settings } from './settings.ts';
import { KEYS, type KeyValueStorage } from './storage.ts';
import { mergeProgressFile } from './transfer.ts';

/** A field keeps its identity until its content changes. */
export interface SaveState extends Save, RunLists {
  readonly runInProgress: RunInProgress | null;
  readonly notices: readonly Notice[];
}

interface FinishedRun {
  readonly origin: RunOrigin;
  /** Recorded here, so its setup is known to be sound. */
  readonly replay: Replay;
  readonly result: RunResult;
}

/** A run's id stands for its code, which is long. */
const contentOf = (value: unknown): string =>
  JSON.stringify(value, (key, field: unknown) => (key === 'code' ? undefined : field));

const keepIfEqual = <Value>(before: Value, after: Value): Value =>
  contentOf(before) === contentOf(after) ? before : after;

/**
 * All that a player has stored. A change shows in the state at once and is written behind it.
 * Trouble with the storage never throws: it becomes a notice, and play goes on from memory.
 */
export class SaveStore {
  private readonly storage: KeyValueStorage;
  private readonly shelf: RunShelf;
  private readonly keeper: SaveKeeper;
  private readonly slot: RunSlot;
  private readonly listeners = new Set<() => void>();
  private readonly noticed = new Set<NoticeKind>();
  private state: SaveState = {
    ...NEW_SAVE,
    recentRuns: [],
    bestRuns: {},
    runInProgress: null,
    notices: [],
  };
  private work = Promise.resolve();
  private isSyncQueued = false;

  private constructor(storage: KeyValueStorage) {
    this.storage = storage;
    this.shelf = new RunShelf(storage);
    this.keeper = new SaveKeeper(storage, this.shelf);
    this.slot = new RunSlot(storage, this.shelf);
  }

  /** Never rejects. Open one for the life of the app. */
  static async open(storage: KeyValueStorage): Promise<SaveStore> {
    const store = new SaveStore(storage);
    await store.sync();
    await store.guard(async () => store.publish({ runInProgress: await store.slot.read() }));
    storage.watch?.((key) => {
      if (key === KEYS.save || key.startsWith(KEYS.runPrefix)) store.syncSoon();
    });
    return store;
  }

  readonly getState = (): SaveState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Numbers are clamped to `SETTING_RANGES`. */
  updateSettings(changes: Partial<Settings>): void {
    const checked = v.parse(SettingsSchema, { ...DEFAULT_SETTINGS, ...changes });
    const changed = Object.entries(checked).filter(([name]) => name in changes);
    this.keeper.edit({ settings: Object.fromEntries(changed) });
    this.syncSoon();
  }

  /** A draft that is not a valid level yet leaves the last valid one in place. */
  setLabDraft(draft: Level): void {
    const labDraft = levelOrNull(draft);
    if (labDraft !== null) this.keeper.edit({ labDraft });
    this.syncSoon();
  }

  meetBoss(levelNumber: number): void {
    this.keeper.earn({ bossesMet: [levelNumber] });
    this.syncSoon();
  }

  /** Keeps a won or lost run and what it earned, and clears the run in progress. */
  recordRun({ origin, replay, result: { won, score, stars } }: FinishedRun): StoredRun {
    const best = { score, stars };
    if (origin.kind === 'level') this.keeper.earn({ levels: { [origin.levelNumber]: best } });
    if (origin.kind === 'daily') this.keeper.earn({ dailies: { [origin.date]: best } });
    const run = this.shelf.add({
      endedAtMs: Date.now(),
      origin,
      levelName: (replay.setup as Setup).level.name,
      won,
      score,
      stars,
      ticks: replay.ticks,
      speedPercent: replay.assists.speedPercent ?? DEFAULT_SETTINGS.speedPercent,
      code: encodeReplayCode(replay),
    });
    this.syncSoon();
    this.clearRunInProgress();
    return run;
  }

  /** The write has begun when this returns, so it can be called as the page closes. */
  saveRunInProgress(runInProgress: RunInProgress): void {
    this.startNow(() => this.slot.write(runInProgress));
    this.publish({ runInProgress });
  }

  clearRunInProgress(): void {
    this.startNow(() => this.slot.clear());
    this.publish({ runInProgress: null });
  }

  /** Merges an exported file in. A bad one throws a `SaveError` and changes nothing. */
  importProgress(source: Uint8Array | string): void {
    this.keeper.earn(mergeProgressFile(this.keeper.save.progress, source));
    this.syncSoon();
  }

  dismissNotice(kind: NoticeKind): void {
    this.publish({ notices: this.state.notices.filter((notice) => notice.kind !== kind) });
  }

  /** Resolves once every change so far has been written, or has failed to be. */
  settled(): Promise<void> {
    return this.work;
  }

  private startNow(useStorage: () => Promise<void>): void {
    const started = this.guard(useStorage);
    this.work = this.work.then(() => started);
  }

  private syncSoon(): void {
    if (!this.isSyncQueued) {
      this.isSyncQueued = true;
      this.work = this.work.then(() => {
        this.isSyncQueued = false;
        return this.sync();
      });
    }
    this.publish();
  }

  private async sync(): Promise<void> {
    await this.guard(() => this.shelf.read());
    await this.guard(() => this.keeper.sync((kind) => this.notify(kind)));
    await this.guard(() => this.shelf.write());
    this.publish();
  }

  /** Once a newer release's save has been seen, the storage is not touched again. */
  private async guard(useStorage: () => Promise<void>): Promise<void> {
    if (this.noticed.has('newer')) return;
    try {
      await useStorage();
    } catch (error) {
      if (error instanceof SaveError) this.notify('newer');
      else this.notify(this.storage.isFull(error) ? 'full' : 'blocked');
    }
  }

  private notify(kind: NoticeKind): void {
    if (this.noticed.has(kind)) return;
    this.noticed.add(kind);
    this.publish({ notices: [...this.state.notices, noticeOf(kind)] });
  }

  private publish(changes: Partial<SaveState> = {}): void {
    const before = this.state;
    const { settings, progress, labDraft } = this.keeper.save;
    const { recentRuns, bestRuns } = this.shelf.list();
    const after: SaveState = {
      ...before,
      settings: keepIfEqual(before.settings, settings),
      progress: keepIfEqual(before.progress, progress),
      labDraft: keepIfEqual(before.labDraft, labDraft),
      recentRuns: keepIfEqual(before.recentRuns, recentRuns),
      bestRuns: keepIfEqual(before.bestRuns, bestRuns),
      ...changes,
    };
    const fields = Object.keys(after) as (keyof SaveState)[];
    if (fields.every((field) => after[field] === before[field])) return;
    this.state = after;
    for (const listener of [...this.listeners]) listener();
  }
}
