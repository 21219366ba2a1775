import { paletteOf } from '@pewpew/game/render';
import { LEVELS_PER_TIER } from '@pewpew/game/sim';
import { hashU32 } from '@pewpew/loop';
import type { ReactElement } from 'react';
import { View, type ViewStyle } from 'react-native';
import { VEIL } from '../../ui/layout.tsx';
import { fade, INK } from '../../ui/theme.ts';
import { heightOf, pointAt, type Panel } from './route.ts';

const SPECKS = 26;
const PIECES_PER_ROW = 5;

function disc(x: number, y: number, size: number): ViewStyle {
  return {
    position: 'absolute',
    left: x - size / 2,
    top: y - size / 2,
    width: size,
    height: size,
    borderRadius: size / 2,
  };
}

/** Each tier's landmarks: a ringed planet, glowing clouds, and a sun. */
function landmarks(tier: number, width: number, height: number): ViewStyle[] {
  const { space, haze, glow, accent } = paletteOf(tier);
  const cloud = (
    x: number,
    y: number,
    size: number,
    color: string,
    opacity: number,
  ): ViewStyle => ({
    ...disc(width * x, height * y, width * size),
    backgroundImage: `radial-gradient(circle, ${fade(color, opacity)} 0%, ${fade(color, 0)} 70%)`,
  });
  const globe = (x: number, y: number, size: number, lit: string): ViewStyle => ({
    ...disc(width * x, height * y, width * size),
    backgroundImage: `linear-gradient(125deg, ${lit} 0%, ${haze} 38%, ${space} 80%)`,
    boxShadow: `-2px -2px 22px ${fade(accent, 0.4)}`,
  });
  const ring = (size: number, borderWidth: number): ViewStyle => ({
    ...disc(width * 0.98, height * 0.6, width * size),
    borderWidth,
    borderColor: fade(accent, 0.16),
    transform: [{ rotate: '-22deg' }, { scaleY: 0.24 }],
  });
  if (tier === 1)
    return [
      cloud(0.1, 0.25, 1.1, glow, 0.3),
      ring(0.78, 14),
      ring(0.88, 4),
      globe(0.98, 0.6, 0.46, glow),
      globe(0.7, 0.17, 0.09, glow),
    ];
  if (tier === 2)
    return [
      cloud(0.9, 0.3, 1.3, glow, 0.5),
      cloud(0.2, 0.7, 1.2, accent, 0.2),
      globe(0.86, 0.76, 0.26, glow),
      globe(0.69, 0.68, 0.06, glow),
    ];
  return [
    cloud(0.2, 0.72, 1.1, glow, 0.25),
    cloud(1, 0.3, 1.7, glow, 0.75),
    globe(1.06, 0.3, 0.72, accent),
  ];
}

export function Scenery({
  tier,
  panel,
}: {
  readonly tier: number;
  readonly panel: Panel;
}): ReactElement {
  const height = heightOf(panel);
  const random = (speck: number, stream: number): number => hashU32(tier, speck, stream) / 2 ** 32;
  const specks = Array.from({ length: SPECKS }, (_, speck): ViewStyle => ({
    ...disc(
      random(speck, 0) * panel.width,
      random(speck, 1) * height,
      1.5 + random(speck, 2) * 1.5,
    ),
    backgroundColor: fade(INK.text, 0.15 + random(speck, 3) * 0.45),
  }));
  return (
    <View style={VEIL}>
      {[...specks, ...landmarks(tier, panel.width, height)].map((style, index) => (
        <View key={index} style={style} />
      ))}
    </View>
  );
}

interface TrailProps {
  readonly panel: Panel;
  readonly color: string;
  /** The rows flown so far are a lit line, and those ahead are dots. */
  readonly rowsFlown: number;
}

export function Trail({ panel, color, rowsFlown }: TrailProps): ReactElement {
  const pieces = Array.from(
    { length: (LEVELS_PER_TIER - 1) * PIECES_PER_ROW },
    (_, piece): ViewStyle => {
      const row = piece / PIECES_PER_ROW;
      const from = pointAt(panel, row);
      const to = pointAt(panel, row + 1 / PIECES_PER_ROW);
      if (row >= rowsFlown) return { ...disc(from.x, from.y, 4), backgroundColor: INK.faint };
      const length = Math.hypot(to.x - from.x, to.y - from.y) + 2;
      return {
        ...disc((from.x + to.x) / 2, (from.y + to.y) / 2, 4),
        width: length,
        left: (from.x + to.x - length) / 2,
        backgroundColor: color,
        transform: [{ rotate: `${Math.atan2(to.y - from.y, to.x - from.x)}rad` }],
      };
    },
  );
  return (
    <View style={VEIL}>
      {pieces.map((style, index) => (
        <View key={index} style={style} />
      ))}
    </View>
  );
}
