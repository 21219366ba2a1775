import type { KeyValueStorage } from './storage.ts';

/** A storage for tests. Like a browser's, it counts characters and refuses a write whole. */
export function createMemoryStorage(
  entries = new Map<string, string>(),
  capacity = Infinity,
): KeyValueStorage {
  const usedBesides = (key: string): number =>
    [...entries].reduce((sum, [other, value]) => sum + (other === key ? 0 : value.length), 0);
  return {
    get: async (key) => entries.get(key) ?? null,
    async set(key, value) {
      const grows = value.length > (entries.get(key)?.length ?? 0);
      if (grows && usedBesides(key) + value.length > capacity) throw new RangeError('Full.');
      entries.set(key, value);
    },
    remove: async (key) => void entries.delete(key),
    keys: async () => [...entries.keys()],
    isFull: (error) => error instanceof RangeError,
  };
}
