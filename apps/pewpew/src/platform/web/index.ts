import type { Platform } from '../platform.ts';
import { onBack } from './back.ts';
import { onIncoming } from './incoming.ts';
import { keepAwake, onLeave, onReturn, watchReducedMotion } from './lifecycle.ts';
import { loadFonts, mountPage, reveal } from './page.ts';
import { linkTo, pickFile, shareFile, shareLink } from './share.ts';
import { soundKeeper, startSound } from './sound.ts';
import { storage } from './storage.ts';
import { Surface } from './surface.tsx';

export const webPlatform: Platform = {
  start(App) {
    startSound();
    mountPage(App);
  },
  reveal,
  Surface,
  storage,
  loadFonts,
  onLeave,
  onReturn,
  onBack,
  watchReducedMotion,
  keepAwake,
  sound: soundKeeper.engine,
  wakeSound: soundKeeper.wake,
  hasHaptics: false,
  playHaptic: () => undefined,
  linkTo,
  shareLink,
  shareFile,
  pickFile,
  onIncoming,
};
