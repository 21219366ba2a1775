import { asideKeyOf } from './copies.ts';
import { checksumOfText, SaveError, seal, unseal } from './envelope.ts';
import { listRuns, RUN_FORMAT, type RunLists, type StoredRun } from './runs.ts';
import { KEYS, type KeyValueStorage } from './storage.ts';

/** What may be dropped to make room for a write. */
export type Expendable = 'old runs' | 'any run';

/** The stored runs. Each has a key of its own and there is no index, so tabs cannot clash. */
export class RunShelf {
  private readonly storage: KeyValueStorage;
  private readonly runs = new Map<string, StoredRun>();
  private readonly unwritten = new Set<string>();

  constructor(storage: KeyValueStorage) {
    this.storage = storage;
  }

  list(): RunLists {
    return listRuns([...this.runs.values()]);
  }

  add(details: Omit<StoredRun, 'id' | 'order'>): StoredRun {
    const order = (this.list().recentRuns[0]?.order ?? 0) + 1;
    // Another tab may take the same order, in the same millisecond.
    const run = { id: `${order}-${checksumOfText(JSON.stringify(details))}`, order, ...details };
    this.runs.set(KEYS.runPrefix + run.id, run);
    this.unwritten.add(KEYS.runPrefix + run.id);
    return run;
  }

  /** Catches up with the storage, which another tab may have changed. */
  async read(): Promise<void> {
    const keys = (await this.storage.keys()).filter((key) => key.startsWith(KEYS.runPrefix));
    for (const key of this.runs.keys()) {
      if (!keys.includes(key) && !this.unwritten.has(key)) this.runs.delete(key);
    }
    for (const key of keys) {
      if (!this.runs.has(key)) await this.readRun(key);
    }
  }

  /** Stores the new runs, and only then removes those that they displace. */
  async write(): Promise<void> {
    for (const key of this.unwritten) {
      const run = this.runs.get(key);
      if (run !== undefined && this.isKept(run)) {
        await this.setMakingRoom(key, seal(RUN_FORMAT, run), 'old runs');
      }
      this.unwritten.delete(key);
    }
    for (const [key, run] of this.runs) {
      if (!this.isKept(run)) await this.drop(key);
    }
  }

  /** Writes any key. While the storage is full it drops runs, the oldest first and bests last. */
  async setMakingRoom(key: string, text: string, expendable: Expendable): Promise<void> {
    for (;;) {
      try {
        return await this.storage.set(key, text);
      } catch (error) {
        const victim = this.storage.isFull(error) ? this.nextToDrop(expendable) : undefined;
        if (victim === undefined) throw error;
        // A storage that refuses even this would refuse the write after every run was gone.
        await this.storage.set(victim, '');
        await this.drop(victim);
      }
    }
  }

  private async readRun(key: string): Promise<void> {
    const text = await this.storage.get(key);
    if (!text) return;
    try {
      this.runs.set(key, unseal(RUN_FORMAT, text));
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      if (error.fault === 'newer') return;
      // Where it cannot be set aside it stays, unlisted: no other run will take its key.
      await this.storage.set(asideKeyOf(text), text).then(
        () => this.storage.remove(key),
        () => undefined,
      );
    }
  }

  private isKept(run: StoredRun): boolean {
    const { recentRuns, bestRuns } = this.list();
    return recentRuns.includes(run) || Object.values(bestRuns).includes(run);
  }

  private nextToDrop(expendable: Expendable): string | undefined {
    const stored = [...this.runs]
      .filter(([key]) => !this.unwritten.has(key))
      .sort(([, a], [, b]) => a.order - b.order);
    // A best that is not written yet does not make the stored one expendable.
    const bests = Object.values(listRuns(stored.map(([, run]) => run)).bestRuns);
    const oldRun = stored.find(([, run]) => !bests.includes(run));
    return (oldRun ?? (expendable === 'any run' ? stored[0] : undefined))?.[0];
  }

  private async drop(key: string): Promise<void> {
    await this.storage.remove(key);
    this.runs.delete(key);
  }
}
