import { useEffect } from 'react';
import { AppState, BackHandler, Platform } from 'react-native';

export interface Visibility {
  /** Pass `useIsFocused()` from expo-router or React Navigation. Default: true. */
  readonly isFocused?: boolean;
  /** True while a modal, an advert or the like lies over the game. Default: false. */
  readonly isCovered?: boolean;
}

/** Whether a game may run now. Early in a launch, the app's state is not known yet. */
export function mayRun({ isFocused = true, isCovered = false }: Visibility): boolean {
  const isAway = AppState.currentState === 'background' || AppState.currentState === 'inactive';
  return isFocused && !isCovered && !isAway;
}

function listenOnWeb(pause: () => void): () => void {
  const onKey = ({ code }: KeyboardEvent): void => {
    if (code === 'Escape' || code === 'KeyP') pause();
  };
  window.addEventListener('blur', pause);
  window.addEventListener('pagehide', pause);
  window.addEventListener('keydown', onKey);
  return () => {
    window.removeEventListener('blur', pause);
    window.removeEventListener('pagehide', pause);
    window.removeEventListener('keydown', onKey);
  };
}

function listenOnAndroid(pause: () => void): () => void {
  // The notification shade leaves the app active, and fires only `blur`.
  const blur = AppState.addEventListener('blur', pause);
  const back = BackHandler.addEventListener('hardwareBackPress', () => {
    pause();
    return true;
  });
  return () => {
    blur.remove();
    back.remove();
  };
}

/** While `isRunning`, calls `pause` at whatever takes the player's attention. It never resumes. */
export function useInterruptions(
  isRunning: boolean,
  pause: () => void,
  { isFocused, isCovered }: Visibility,
): void {
  useEffect(() => {
    if (!isRunning) return undefined;
    if (!mayRun({ isFocused, isCovered })) pause();
    const change = AppState.addEventListener('change', (state) => {
      if (state !== 'active') pause();
    });
    const stopOnWeb = Platform.OS === 'web' ? listenOnWeb(pause) : null;
    const stopOnAndroid = Platform.OS === 'android' ? listenOnAndroid(pause) : null;
    return () => {
      change.remove();
      stopOnWeb?.();
      stopOnAndroid?.();
    };
  }, [isRunning, pause, isFocused, isCovered]);
}
