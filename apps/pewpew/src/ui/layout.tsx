import type { ReactElement, ReactNode } from 'react';
import { View, type ViewStyle } from 'react-native';

interface StackProps {
  readonly gap?: number;
  readonly style?: ViewStyle;
  readonly children: ReactNode;
}

export function Row({ gap = 10, style, children }: StackProps): ReactElement {
  return (
    <View style={[{ flexDirection: 'row', alignItems: 'center', gap }, style]}>{children}</View>
  );
}

export function Column({ gap = 10, style, children }: StackProps): ReactElement {
  return <View style={[{ gap }, style]}>{children}</View>;
}

export const GROW = { flex: 1, minWidth: 0 } as const;
export const CENTRED = { alignItems: 'center', justifyContent: 'center' } as const;
export const COVER = { position: 'absolute', top: 0, right: 0, bottom: 0, left: 0 } as const;
/** Covers its parent, and lets every touch through. */
export const VEIL = { ...COVER, pointerEvents: 'none' } as const;
