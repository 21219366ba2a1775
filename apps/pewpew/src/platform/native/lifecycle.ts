import { activateKeepAwakeAsync, deactivateKeepAwake } from 'expo-keep-awake';
import { AccessibilityInfo, AppState, BackHandler } from 'react-native';
import type { Unsubscribe } from '../platform.ts';

/** Android's notification shade fires only `blur`, and an iOS overlay only `inactive`. */
function onPresence(isPresent: boolean, listener: () => void): Unsubscribe {
  const subscriptions = [
    AppState.addEventListener('change', (state) => {
      if ((state === 'active') === isPresent) listener();
    }),
    AppState.addEventListener(isPresent ? 'focus' : 'blur', () => listener()),
  ];
  return () => subscriptions.forEach((subscription) => subscription.remove());
}

export const onLeave = (listener: () => void): Unsubscribe => onPresence(false, listener);
export const onReturn = (listener: () => void): Unsubscribe => onPresence(true, listener);

export function onBack(handler: () => boolean): Unsubscribe {
  const subscription = BackHandler.addEventListener('hardwareBackPress', handler);
  return () => subscription.remove();
}

export function watchReducedMotion(listener: (isReduced: boolean) => void): Unsubscribe {
  let needsFirstAnswer = true;
  const subscription = AccessibilityInfo.addEventListener('reduceMotionChanged', (isReduced) => {
    needsFirstAnswer = false;
    listener(isReduced);
  });
  void AccessibilityInfo.isReduceMotionEnabled()
    .catch(() => false)
    .then((isReduced) => needsFirstAnswer && listener(isReduced));
  return () => {
    needsFirstAnswer = false;
    subscription.remove();
  };
}

export function keepAwake(isOn: boolean): void {
  // Android rejects while the app has no activity.
  (isOn ? activateKeepAwakeAsync() : deactivateKeepAwake()).catch(() => undefined);
}
