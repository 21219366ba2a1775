import { loadAsync } from 'expo-font';
import type { Platform } from '../platform.ts';
import { playHaptic } from './haptics.ts';
import { onIncoming } from './incoming.ts';
import { keepAwake, onBack, onLeave, onReturn, watchReducedMotion } from './lifecycle.ts';
import { registerApp } from './root.tsx';
import { linkTo, pickFile, shareFile, shareLink } from './share.ts';
import { sound, startSound, wakeSound } from './sound.ts';
import { storage } from './storage.ts';
import { Surface } from './surface.tsx';

export const nativePlatform: Platform = {
  start(App) {
    startSound();
    registerApp(App);
  },
  // The system's splash leaves by itself. Held longer, it stops Android from creating the surface.
  reveal: () => undefined,
  Surface,
  storage,
  loadFonts: (assets) => loadAsync(assets).catch(() => undefined),
  onLeave,
  onReturn,
  onBack,
  watchReducedMotion,
  keepAwake,
  sound,
  wakeSound,
  hasHaptics: true,
  playHaptic,
  linkTo,
  shareLink,
  shareFile,
  pickFile,
  onIncoming,
};
