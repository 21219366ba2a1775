import type { ReactElement } from 'react';
import { Text, View } from 'react-native';
import { Motion } from '../ui/motion.tsx';
import { fade, FONT, INK, SLANT, textGlow } from '../ui/theme.ts';

/** Each shot's length and height on the line, as shares of the letters' size. */
const STREAKS = [
  [0.55, 0.2],
  [0.95, 0.41],
  [0.4, 0.62],
];

interface WordProps {
  readonly size: number;
  readonly color: string;
  readonly isSecond: boolean;
}

/** One "pew", flying like a shot with its streaks beside it. */
function Word({ size, color, isSecond }: WordProps): ReactElement {
  const letters = {
    fontFamily: FONT.bold,
    fontSize: size,
    lineHeight: size,
    paddingHorizontal: size * 0.06,
  };
  const depth = size * 0.045;
  return (
    <Motion
      move="slide"
      delayMs={isSecond ? 160 : 0}
      style={{
        flexDirection: isSecond ? 'row-reverse' : 'row',
        marginTop: isSecond ? -size * 0.19 : 0,
      }}
    >
      <View>
        <Text
          allowFontScaling={false}
          style={[
            letters,
            { position: 'absolute', top: depth, left: depth, color },
            textGlow(color, size * 0.3),
          ]}
        >
          PEW
        </Text>
        <Text allowFontScaling={false} style={[letters, { color: INK.text }]}>
          PEW
        </Text>
      </View>
      <View style={{ width: size * 0.95 }}>
        {STREAKS.map(([length, top]) => (
          <View
            key={top}
            style={{
              position: 'absolute',
              [isSecond ? 'right' : 'left']: 0,
              top: top * size,
              width: length * size,
              height: size * 0.07,
              backgroundImage: `linear-gradient(${isSecond ? 270 : 90}deg, ${color}, ${fade(color, 0)})`,
            }}
          />
        ))}
      </View>
    </Motion>
  );
}

export function Logo({ size }: { readonly size: number }): ReactElement {
  return (
    <View accessible role="heading" aria-label="pewpew" {...{ 'aria-level': 1 }}>
      <View aria-hidden style={{ transform: [{ skewX: SLANT }] }}>
        <Word size={size} color={INK.cyan} isSecond={false} />
        <Word size={size} color={INK.magenta} isSecond />
      </View>
    </View>
  );
}
