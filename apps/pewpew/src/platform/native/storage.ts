import type { KeyValueStorage } from '@pewpew/game/save';
import AsyncStorage from '@react-native-async-storage/async-storage';

/** SQLite's words on Android and Cocoa's on iOS, where only the code is never translated. */
const FULL = /SQLITE_FULL|disk is full|No space left|Code=640\b/;

/** AsyncStorage runs calls one at a time, in order, on a thread that outlives leaving the app. */
export const storage: KeyValueStorage = {
  get: (key) => AsyncStorage.getItem(key),
  set: (key, value) => AsyncStorage.setItem(key, value),
  remove: (key) => AsyncStorage.removeItem(key),
  keys: () => AsyncStorage.getAllKeys(),
  isFull: (error) => error instanceof Error && FULL.test(error.message),
};
