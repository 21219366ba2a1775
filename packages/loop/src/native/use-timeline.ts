import { useEffect } from 'react';
import {
  cancelAnimation,
  Easing,
  ReduceMotion,
  useDerivedValue,
  useSharedValue,
  withTiming,
  type DerivedValue,
} from 'react-native-reanimated';
import { scheduleOnRN, scheduleOnUI } from 'react-native-worklets';

export interface TimelineOptions<Scene> {
  /** Plain data for the picture. A scene with a new `id` plays from 0. */
  readonly scene: Scene;
  readonly id: number;
  readonly durationMs: number;
  readonly isPlaying: boolean;
  /** Called with the `id` of the scene that has played to its end. */
  readonly onEnd: (id: number) => void;
}

/** Plays a phase that is already simulated, on the UI thread and with no frame callback. */
export function useTimeline<Scene>({
  scene,
  id,
  durationMs,
  isPlaying,
  onEnd,
}: TimelineOptions<Scene>): DerivedValue<{ readonly scene: Scene; readonly atMs: number }> {
  const shown = useSharedValue({ scene, id });
  const atMs = useSharedValue(0);
  useEffect(() => {
    // Scene and time change in one job, so that no frame has the one without the other.
    scheduleOnUI(() => {
      'worklet';
      cancelAnimation(atMs);
      if (shown.get().id !== id) atMs.set(0);
      shown.set({ scene, id });
      if (!isPlaying) return;
      const duration = Math.max(0, durationMs - atMs.get());
      // The phase is the game itself, so reduced motion must not skip it.
      const timing = { duration, easing: Easing.linear, reduceMotion: ReduceMotion.Never };
      atMs.set(
        withTiming(durationMs, timing, (hasFinished) => {
          'worklet';
          if (hasFinished) scheduleOnRN(onEnd, id);
        }),
      );
    });
  }, [shown, atMs, scene, id, durationMs, isPlaying, onEnd]);
  return useDerivedValue(() => ({ scene: shown.get().scene, atMs: atMs.get() }));
}
