import type { Unsubscribe } from '../platform.ts';
import { combine, listen } from './listen.ts';

export function onVisibility(state: DocumentVisibilityState, listener: () => void): Unsubscribe {
  return listen(document, ['visibilitychange'], () => {
    if (document.visibilityState === state) listener();
  });
}

export function onLeave(listener: () => void): Unsubscribe {
  const onWindow = listen(window, ['blur', 'pagehide'], () => listener());
  return combine(onWindow, onVisibility('hidden', listener));
}

export function onReturn(listener: () => void): Unsubscribe {
  const onWindow = listen(window, ['focus'], () => listener());
  return combine(onWindow, onVisibility('visible', listener));
}

export function watchReducedMotion(listener: (isReduced: boolean) => void): Unsubscribe {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  listener(query.matches);
  return listen(query, ['change'], () => listener(query.matches));
}

let wakeLock: Promise<WakeLockSentinel | null> | null = null;

/** The browser lets go by itself when the page is hidden, and by then the game has paused. */
export function keepAwake(isOn: boolean): void {
  wakeLock?.then((lock) => lock?.release()).catch(() => undefined);
  const canLock = isOn && 'wakeLock' in navigator;
  wakeLock = canLock ? navigator.wakeLock.request('screen').catch(() => null) : null;
}
