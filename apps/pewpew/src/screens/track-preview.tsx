import { COLORS, paletteOf } from '@pewpew/game/render';
import {
  compileTrack,
  Kind,
  Role,
  RULES,
  TRACK_HALF_WIDTH,
  type BodyRow,
  type Level,
} from '@pewpew/game/sim';
import { memo, useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { StyleSheet, View, type ViewStyle } from 'react-native';
import { SliderField } from '../ui/fields.tsx';
import { formatSeconds } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Column } from '../ui/layout.tsx';
import { fade, INK } from '../ui/theme.ts';

const PIXELS_PER_UNIT = 9;
const HEIGHT = (TRACK_HALF_WIDTH * 2 + 1) * PIXELS_PER_UNIT;

const styles = StyleSheet.create({
  window: {
    height: HEIGHT + 4,
    borderRadius: 10,
    borderTopWidth: 2,
    borderBottomWidth: 2,
    overflow: 'hidden',
  },
  rocket: { position: 'absolute', left: 4, top: HEIGHT / 2 - 8, transform: [{ rotate: '90deg' }] },
});

function lookOf(kind: number, row: BodyRow, tier: number): ViewStyle {
  const round = { borderRadius: HEIGHT };
  const diamond = { transform: [{ rotate: '45deg' }] };
  if (row.role === Role.field)
    return {
      ...round,
      borderWidth: 2,
      borderColor: COLORS.well,
      boxShadow: `0 0 12px 4px ${fade(COLORS.well, 0.5)}`,
    };
  if (row.gives !== null) return { ...diamond, backgroundColor: COLORS[row.gives] };
  if (row.isPiloted) return { backgroundColor: COLORS.enemy };
  if (kind === Kind.mine) return { ...round, borderWidth: 2, borderColor: COLORS.danger };
  return { ...round, backgroundColor: kind === Kind.pylon ? COLORS.armour : paletteOf(tier).rock };
}

/** The track on its side, flown left to right. Only the stretch in view is made of views. */
const Stretch = memo(function Stretch({
  level,
  from,
  width,
}: {
  level: Level;
  from: number;
  width: number;
}): ReactElement[] {
  const { spawns } = useMemo(() => compileTrack(level), [level]);
  return spawns.flatMap(({ distance, kind, x }, index) => {
    const row = RULES.bodies[kind];
    const size = row.radius * 2 * PIXELS_PER_UNIT;
    const left = (distance - from + 1) * PIXELS_PER_UNIT;
    if (left < -size || left > width) return [];
    const top = HEIGHT / 2 + x * PIXELS_PER_UNIT - size / 2;
    const place = {
      position: 'absolute',
      left: left - size / 2,
      top,
      width: size,
      height: size,
    } as const;
    return <View key={index} style={[place, lookOf(kind, row, level.tier)]} />;
  });
});

export function TrackPreview(props: { readonly level: Level }): ReactElement {
  // A slider being dragged stays ahead of compiling the track.
  const level = useDeferredValue(props.level);
  const [width, setWidth] = useState(0);
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, Math.ceil(level.length - width / PIXELS_PER_UNIT));
  const from = Math.min(wanted, last);
  const { space, accent } = paletteOf(level.tier);
  return (
    <Column gap={6}>
      <View
        accessible
        role="img"
        aria-label="Preview of the track"
        onLayout={({ nativeEvent }) => setWidth(nativeEvent.layout.width)}
        style={[styles.window, { backgroundColor: space, borderColor: fade(accent, 0.7) }]}
      >
        <Stretch level={level} from={from} width={width} />
        {from === 0 && <Icon name="rocket" size={16} color={INK.cyan} style={styles.rocket} />}
      </View>
      <SliderField
        label="Look ahead"
        valueText={`${formatSeconds(from / level.speed)} of ${formatSeconds(level.length / level.speed)}`}
        {...{ min: 0, max: last, step: 1, value: from }}
        onChange={setWanted}
      />
    </Column>
  );
}
