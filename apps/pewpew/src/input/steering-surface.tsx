import type { ReactElement } from 'react';
import { useWindowDimensions, View, type GestureResponderEvent } from 'react-native';
import { useSafeAreaInsets } from 'react-native-safe-area-context';
import { useGame } from '../game/context.ts';
import { isOnPauseButton } from '../hud/metrics.ts';
import { COVER } from '../ui/layout.tsx';
import { usePointing } from './use-pointing.ts';

/** Reads raw touches and never becomes the responder, so that buttons work for a second finger. */
export function SteeringSurface(): ReactElement {
  const { director } = useGame();
  const { point, lift } = usePointing();
  const { width } = useWindowDimensions();
  const insets = useSafeAreaInsets();
  const follow = ({ nativeEvent }: GestureResponderEvent): void => {
    for (const { identifier, pageX } of nativeEvent.changedTouches) point(identifier, pageX);
  };
  const release = ({ nativeEvent }: GestureResponderEvent): void => {
    for (const { identifier } of nativeEvent.changedTouches) lift(identifier);
  };
  const press = (event: GestureResponderEvent): void => {
    // Android sends every finger to the view that the first one landed on.
    const isPause = event.nativeEvent.changedTouches.some(({ pageX, pageY }) =>
      isOnPauseButton(pageX, pageY, width, insets),
    );
    if (isPause) director.dispatch({ type: 'pause' });
    else follow(event);
  };
  return (
    <View
      collapsable={false}
      style={COVER}
      onTouchStart={press}
      onTouchMove={follow}
      onTouchEnd={release}
      onTouchCancel={release}
    />
  );
}
