import type { Level } from '../sim/index.ts';
import { asideKeyOf, copiesOf, readCopies } from './copies.ts';
import { seal } from './envelope.ts';
import type { NoticeKind } from './notices.ts';
import { mergeProgress, type Progress } from './progress.ts';
import type { RunShelf } from './run-shelf.ts';
import { NEW_SAVE, SAVE_FORMAT, type Save } from './save.ts';
import type { Settings } from './settings.ts';
import { KEYS, type KeyValueStorage } from './storage.ts';

/** Changes that are not stored yet. Only these override what another tab has chosen. */
interface Edits {
  readonly settings?: Partial<Settings>;
  readonly labDraft?: Level;
}

const UNTOUCHED = seal(SAVE_FORMAT, NEW_SAVE);

/** The save in memory, and its meeting with the stored one: always read, merge, then write. */
export class SaveKeeper {
  save = NEW_SAVE;
  private readonly storage: KeyValueStorage;
  private readonly shelf: RunShelf;
  private edits: Edits = {};

  constructor(storage: KeyValueStorage, shelf: RunShelf) {
    this.storage = storage;
    this.shelf = shelf;
  }

  earn(progress: Partial<Progress>): void {
    this.save = { ...this.save, progress: mergeProgress(this.save.progress, progress) };
  }

  edit(edits: Edits): void {
    const settings = { ...this.edits.settings, ...edits.settings };
    this.edits = { ...this.edits, ...edits, settings };
    this.mergeOver(this.save);
  }

  async sync(notify: (kind: NoticeKind) => void): Promise<void> {
    const { data, texts, damaged } = await readCopies(this.storage, KEYS.save, SAVE_FORMAT);
    if (damaged.length > 0) notify(data === null ? 'damaged' : 'restored');
    this.mergeOver(data ?? this.save);
    const { edits } = this;
    const text = seal(SAVE_FORMAT, this.save);
    for (const bad of damaged) await this.shelf.setMakingRoom(asideKeyOf(bad), bad, 'old runs');
    // Each write wakes the other tabs, so one that changes nothing would echo for ever.
    const isStored = text === (data === null ? UNTOUCHED : seal(SAVE_FORMAT, data));
    if (!isStored || damaged.length > 0) {
      for (const [index, key] of copiesOf(KEYS.save).entries()) {
        if (texts[index] !== text) await this.shelf.setMakingRoom(key, text, 'any run');
      }
    }
    if (this.edits === edits) this.edits = {};
  }

  private mergeOver(stored: Save): void {
    this.save = {
      settings: { ...stored.settings, ...this.edits.settings },
      progress: mergeProgress(this.save.progress, stored.progress),
      labDraft: this.edits.labDraft ?? stored.labDraft,
    };
  }
}
