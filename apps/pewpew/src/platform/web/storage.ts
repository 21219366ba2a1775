import type { KeyValueStorage } from '@pewpew/game/save';
import { listen } from './listen.ts';

/**
 * `localStorage`, because it alone writes before a closing page is gone. Where storage is blocked,
 * even naming it throws, so each call names it afresh.
 */
export const storage: KeyValueStorage = {
  get: async (key) => localStorage.getItem(key),
  set: async (key, value) => localStorage.setItem(key, value),
  remove: async (key) => localStorage.removeItem(key),
  keys: async () => Object.keys(localStorage),
  isFull: (error) => error instanceof Error && /quota/i.test(error.name + error.message),
  watch: (listener) =>
    listen<StorageEvent>(window, ['storage'], ({ key }) => {
      if (key !== null) listener(key);
    }),
};
