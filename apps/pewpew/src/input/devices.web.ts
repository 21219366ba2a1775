import { platform } from '../platform/index.ts';
import type { CreateDevices } from './devices.ts';
import { swallowDoubleTaps } from './double-taps.ts';
import { createGamepads } from './gamepads.ts';
import { perform, type Intent } from './intents.ts';
import { createKeyboard } from './keyboard.ts';
import { showFocusRing } from './menu-focus.ts';

/** A page that is insecure, or framed without permission, has no gamepads to ask for. */
function readGamepads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

export const createDevices: CreateDevices = (director, store) => {
  const onIntent = (intent: Intent): void => perform(intent, director);
  const isPlaying = (): boolean => director.screen.get().name === 'play';
  const keyboard = createKeyboard({
    keys: () => store.getState().settings.keys,
    isPlaying,
    onIntent,
  });
  const gamepads = createGamepads({
    isPlaying,
    onIntent(intent) {
      platform.wakeSound();
      showFocusRing(true);
      onIntent(intent);
    },
    onUnplugged: director.interrupt,
  });
  return {
    captureKey: keyboard.capture,
    listen() {
      const listening = new AbortController();
      const options = { capture: true, signal: listening.signal };
      addEventListener('keydown', keyboard.down, options);
      addEventListener('keyup', keyboard.up, options);
      addEventListener('pointerdown', () => showFocusRing(false), options);
      swallowDoubleTaps(listening.signal);
      const stopLeave = platform.onLeave(keyboard.clear);
      return () => {
        listening.abort();
        stopLeave();
        keyboard.clear();
      };
    },
    poll(frameMs) {
      const stick = gamepads.poll(readGamepads(), frameMs);
      director.controls.lean(keyboard.takeAxis() || stick);
    },
  };
};
