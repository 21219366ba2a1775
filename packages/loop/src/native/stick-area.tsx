import type { ReactElement, ReactNode } from 'react';
import { StyleSheet, View, type ViewStyle } from 'react-native';
import {
  GestureDetector,
  usePanGesture,
  type GestureTouchEvent,
} from 'react-native-gesture-handler';
import Animated, {
  useAnimatedStyle,
  useSharedValue,
  type SharedValue,
} from 'react-native-reanimated';
import { followTouches, STICK_RADIUS, stickCommand, type Stick } from './stick.ts';
import { useDirectionKeys } from './use-direction-keys.ts';

const KNOB_RADIUS = 16;
const STICK_OPACITY = 0.3;

interface StickAreaProps {
  readonly command: SharedValue<number>;
  /** While false, the keys are left to the rest of the page. */
  readonly isEnabled: boolean;
  /** Of the stick that shows under the finger. */
  readonly color: string;
  readonly children: ReactNode;
}

/** Turns a drag anywhere on its children, or the keyboard, into a direction command. */
export function StickArea({ command, isEnabled, color, children }: StickAreaProps): ReactElement {
  const stick = useSharedValue<Stick | null>(null);
  const steer = (touches: GestureTouchEvent['allTouches']): void => {
    'worklet';
    stick.set(followTouches(stick.get(), touches));
    command.set(stickCommand(stick.get()));
  };
  const onMove = (event: GestureTouchEvent): void => {
    'worklet';
    steer(event.allTouches);
  };
  const onLift = ({ allTouches, changedTouches }: GestureTouchEvent): void => {
    'worklet';
    const staying = [];
    for (const touch of allTouches) {
      if (!changedTouches.some((lifted) => lifted.id === touch.id)) staying.push(touch);
    }
    steer(staying);
  };
  const onRelease = (): void => {
    'worklet';
    steer([]);
  };
  const gesture = usePanGesture({
    minDistance: 0,
    onTouchesDown: onMove,
    onTouchesMove: onMove,
    onTouchesUp: onLift,
    onTouchesCancel: onRelease,
    onFinalize: onRelease,
  });
  useDirectionKeys(command, isEnabled);

  const rim = useAnimatedStyle(() => ({
    opacity: stick.get() === null ? 0 : STICK_OPACITY,
    transform: [
      { translateX: stick.get()?.centreX ?? 0 },
      { translateY: stick.get()?.centreY ?? 0 },
    ],
  }));
  const knob = useAnimatedStyle(() => ({
    opacity: stick.get() === null ? 0 : STICK_OPACITY,
    transform: [{ translateX: stick.get()?.x ?? 0 }, { translateY: stick.get()?.y ?? 0 }],
  }));
  return (
    <GestureDetector gesture={gesture}>
      <View style={styles.area} collapsable={false}>
        {children}
        <Animated.View style={[styles.rim, { borderColor: color }, rim]} />
        <Animated.View style={[styles.knob, { backgroundColor: color }, knob]} />
      </View>
    </GestureDetector>
  );
}

const disc = (radius: number): ViewStyle => ({
  position: 'absolute',
  left: -radius,
  top: -radius,
  width: radius * 2,
  height: radius * 2,
  borderRadius: radius,
  pointerEvents: 'none',
});

const styles = StyleSheet.create({
  area: { flex: 1, overflow: 'hidden' },
  rim: { ...disc(STICK_RADIUS), borderWidth: 2 },
  knob: disc(KNOB_RADIUS),
});
