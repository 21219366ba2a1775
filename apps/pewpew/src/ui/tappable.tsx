import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Pressable, type PressableProps, type ViewInstance, type ViewStyle } from 'react-native';
import { platform } from '../platform/index.ts';
import { IS_WEB } from './theme.ts';

const PRESSED = { transform: [{ scale: 0.96 }] };
const DISABLED_OPACITY = 0.45;

export interface TappableProps extends Omit<PressableProps, 'children' | 'style' | 'onPress'> {
  readonly onPress: () => void;
  /** Takes the keyboard's and the gamepad's focus when it appears. */
  readonly isDefault?: boolean;
  readonly style?: ViewStyle;
}

/** What every control shares: a real button, a click, a dip when pressed and a glow under the mouse. */
export function Tappable({
  onPress,
  isDefault = false,
  style,
  children,
  ...pressable
}: TappableProps & { readonly children: (isLit: boolean) => ReactNode }): ReactElement {
  const ref = useRef<ViewInstance>(null);
  const [isHovered, setHovered] = useState(false);
  useEffect(() => {
    if (IS_WEB && isDefault) (ref.current as unknown as HTMLElement).focus({ preventScroll: true });
  }, [isDefault]);
  return (
    <Pressable
      ref={ref}
      role="button"
      {...pressable}
      onHoverIn={() => setHovered(true)}
      onHoverOut={() => setHovered(false)}
      onPress={() => {
        platform.sound.cue('tap');
        onPress();
      }}
      style={({ pressed }) => [
        pressable.disabled && { opacity: DISABLED_OPACITY },
        style,
        pressed && PRESSED,
      ]}
    >
      {({ pressed }) => children(pressed || isHovered)}
    </Pressable>
  );
}
