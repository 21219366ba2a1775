interface Entry<Item> {
  items: readonly Item[];
  state: 'stale' | 'active' | 'visited' | 'settled';
}

/** Remembers sets that are defined in terms of each other, and repeats until they stop growing. */
export class Fixpoint<Item> {
  private readonly entries = new Map<object, Entry<Item>>();
  /** The entries touched by the question now being answered. */
  private visited: Entry<Item>[] = [];
  private hasCycle = false;
  private hasGrown = false;

  solve(key: object, compute: () => readonly Item[]): readonly Item[] {
    let entry = this.entries.get(key);
    if (!entry) this.entries.set(key, (entry = { items: [], state: 'stale' }));
    if (entry.state === 'active') this.hasCycle = true;
    if (entry.state !== 'stale') return entry.items;
    if (this.visited.length > 0) this.visit(entry, compute);
    else this.settle(entry, compute);
    return entry.items;
  }

  private visit(entry: Entry<Item>, compute: () => readonly Item[]): void {
    this.visited.push(entry);
    entry.state = 'active';
    const found = compute();
    entry.state = 'visited';
    const before = entry.items;
    const isSimple = before.length === 0 && found.length < 2;
    entry.items = isSimple ? found : [...new Set(before.concat(found))];
    if (entry.items.length > before.length) this.hasGrown = true;
  }

  private settle(entry: Entry<Item>, compute: () => readonly Item[]): void {
    while (entry.state === 'stale') {
      this.hasCycle = false;
      this.hasGrown = false;
      this.visit(entry, compute);
      const state = this.hasCycle && this.hasGrown ? 'stale' : 'settled';
      for (const each of this.visited) each.state = state;
      this.visited = [];
    }
  }
}
