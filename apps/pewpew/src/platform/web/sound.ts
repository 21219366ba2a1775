import { createSoundKeeper } from '../sound-keeper.ts';
import { onVisibility } from './lifecycle.ts';
import { listen } from './listen.ts';

/** Browsers differ in which of these lets sound start. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

export const soundKeeper = createSoundKeeper(() => new AudioContext());

/** A context opened before the first gesture only earns a warning. */
function wakeIfAllowed(): void {
  const activation = navigator.userActivation as UserActivation | undefined;
  if (activation?.hasBeenActive ?? true) soundKeeper.wake();
}

export function startSound(): void {
  listen(window, GESTURES, wakeIfAllowed, { capture: true, passive: true });
  onVisibility('hidden', soundKeeper.sleep);
  onVisibility('visible', wakeIfAllowed);
}
