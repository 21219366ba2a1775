'worklet';

// Shell sorts of the start of an array. The built-in sort would need `subarray`, which allocates.

/** Gaps that shrink by about this factor take few passes. */
const GAP_FACTOR = 2.3;

function nextGap(gap: number): number {
  return gap <= 1 ? 0 : Math.max(1, Math.floor(gap / GAP_FACTOR));
}

export function sortIndexes(indexes: Int32Array, count: number): void {
  for (let gap = nextGap(count); gap > 0; gap = nextGap(gap)) {
    for (let next = gap; next < count; next++) {
      const index = indexes[next];
      let at = next;
      for (; at >= gap && indexes[at - gap] > index; at -= gap) indexes[at] = indexes[at - gap];
      indexes[at] = index;
    }
  }
}

/** Puts pairs in the order of a nested loop: the lower index first, sorted by it and then by the other. */
export function sortPairs(pairs: Int32Array, count: number): void {
  for (let at = 0; at < count * 2; at += 2) {
    const first = pairs[at];
    if (first < pairs[at + 1]) continue;
    pairs[at] = pairs[at + 1];
    pairs[at + 1] = first;
  }
  for (let gap = nextGap(count); gap > 0; gap = nextGap(gap)) {
    for (let next = gap * 2; next < count * 2; next += 2) {
      const first = pairs[next];
      const second = pairs[next + 1];
      let at = next;
      for (let before = at - gap * 2; before >= 0; at = before, before -= gap * 2) {
        if (pairs[before] < first || (pairs[before] === first && pairs[before + 1] < second)) break;
        pairs[at] = pairs[before];
        pairs[at + 1] = pairs[before + 1];
      }
      pairs[at] = first;
      pairs[at + 1] = second;
    }
  }
}
