interface Entry<Item> {
  readonly compute: () => readonly Item[];
  items: readonly Item[];
  state: 'stale' | 'active' | 'visited' | 'settled';
}

/** A longer chain of definitions is taken up again from the top of the stack. */
const MAX_DEPTH = 100;

/** Remembers sets that are defined in terms of each other, and repeats until they stop growing. */
export class Fixpoint<Item> {
  private readonly entries = new Map<object, Entry<Item>>();
  /** The entries touched by the question now being answered. */
  private visited: Entry<Item>[] = [];
  private readonly postponed: Entry<Item>[] = [];
  private depth = 0;
  private usedUnfinished = false;
  private hasGrown = false;

  solve(key: object, compute: () => readonly Item[]): readonly Item[] {
    let entry = this.entries.get(key);
    if (!entry) this.entries.set(key, (entry = { compute, items: [], state: 'stale' }));
    if (entry.state === 'visited' || entry.state === 'settled') return entry.items;
    if (this.depth === 0) this.settle(entry);
    else if (entry.state === 'stale' && this.depth < MAX_DEPTH) this.visit(entry);
    else {
      this.usedUnfinished = true;
      this.postponed.push(entry);
    }
    return entry.items;
  }

  private visit(entry: Entry<Item>): void {
    this.visited.push(entry);
    entry.state = 'active';
    this.depth += 1;
    const found = entry.compute();
    this.depth -= 1;
    entry.state = 'visited';
    const before = entry.items;
    const isSimple = before.length === 0 && found.length < 2;
    entry.items = isSimple ? found : [...new Set(before.concat(found))];
    if (entry.items.length > before.length) this.hasGrown = true;
  }

  private settle(entry: Entry<Item>): void {
    while (entry.state === 'stale') {
      this.usedUnfinished = false;
      this.hasGrown = false;
      for (let next: Entry<Item> | undefined = entry; next; next = this.postponed.pop()) {
        if (next.state === 'stale') this.visit(next);
      }
      const state = this.usedUnfinished && this.hasGrown ? 'stale' : 'settled';
      for (const each of this.visited) each.state = state;
      this.visited = [];
    }
  }
}
