import type { ReactElement } from 'react';
import { useWindowDimensions, View } from 'react-native';
import { useSafeAreaInsets } from 'react-native-safe-area-context';
import { useHandlers } from '../game/context.ts';
import { isOnPauseButton } from '../hud/metrics.ts';
import { COVER } from '../ui/layout.tsx';
import { touchHandlers } from './touches.ts';
import { usePointing } from './use-pointing.ts';

/** Reads raw touches and never becomes the responder, so that buttons work for a second finger. */
export function SteeringSurface(): ReactElement {
  const { width } = useWindowDimensions();
  const insets = useSafeAreaInsets();
  const handlers = touchHandlers({
    ...usePointing(),
    isOnPause: (x, y) => isOnPauseButton(x, y, width, insets),
    pause: useHandlers().send({ type: 'pause' }),
  });
  return <View collapsable={false} style={COVER} {...handlers} />;
}
