import { Gauge } from '@pewpew/game/play';
import { START_LIVES } from '@pewpew/game/sim';
import type { ReactElement, ReactNode } from 'react';
import { StyleSheet, View, type ViewStyle } from 'react-native';
import Animated, {
  useAnimatedStyle,
  useDerivedValue,
  withTiming,
  type SharedValue,
} from 'react-native-reanimated';
import { Icon } from '../ui/icon.tsx';
import { Label } from '../ui/label.tsx';
import { Row } from '../ui/layout.tsx';
import { Odometer } from '../ui/odometer.tsx';
import { INK, SLANT } from '../ui/theme.ts';
import { useGauge } from './use-gauge.ts';

const SCORE_PLACES = 7;
const SCORE_EASE_MS = 180;
const POP_MS = 220;

const styles = StyleSheet.create({
  multiplier: {
    flexDirection: 'row',
    alignItems: 'center',
    paddingHorizontal: 6,
    paddingTop: 2,
    borderRadius: 4,
    backgroundColor: INK.gold,
    transform: [{ skewX: SLANT }],
  },
  over: { position: 'absolute' },
});

interface FromProps {
  readonly value: Pick<SharedValue<number>, 'get'>;
  readonly least: number;
  readonly style?: ViewStyle;
  readonly children: ReactNode;
}

/** Shows its children while the value is at least `least`. They land from, and burst to, twice their size. */
function From({ value, least, style, children }: FromProps): ReactElement {
  const presence = useDerivedValue(() =>
    withTiming(value.get() >= least ? 1 : 0, { duration: POP_MS }),
  );
  const pop = useAnimatedStyle(() => ({
    opacity: presence.get(),
    transform: [{ scale: 2 - presence.get() }],
  }));
  return <Animated.View style={[style, pop]}>{children}</Animated.View>;
}

export function Score(): ReactElement {
  const score = useGauge(Gauge.score, SCORE_EASE_MS);
  const multiplier = useGauge(Gauge.multiplier);
  return (
    <Row gap={8}>
      <Odometer value={score} places={SCORE_PLACES} size={26} />
      <From value={multiplier} least={2}>
        <View style={styles.multiplier}>
          <Label kind="strong" color={INK.space}>
            ×
          </Label>
          <Odometer value={multiplier} places={1} size={16} color={INK.space} />
        </View>
      </From>
    </Row>
  );
}

export function Lives(): ReactElement {
  const lives = useGauge(Gauge.lives);
  const shield = useGauge(Gauge.shield);
  return (
    <Row gap={3}>
      <From value={shield} least={1}>
        <Icon name="shield" size={19} color={INK.shield} />
      </From>
      {Array.from({ length: START_LIVES }, (_, life) => (
        <View key={life}>
          <Icon name="rocket" size={19} color={INK.line} />
          <From value={lives} least={life + 1} style={styles.over}>
            <Icon name="rocket" size={19} color={INK.cyan} />
          </From>
        </View>
      ))}
    </Row>
  );
}

/** The count toward the crystal star, which lights up once it is in hand. */
export function Crystals({ needed }: { readonly needed: number }): ReactElement {
  const crystals = useGauge(Gauge.crystals);
  return (
    <Row gap={2}>
      <Icon name="crystal" size={14} color={INK.crystal} />
      <Odometer value={crystals} places={3} size={14} />
      <Label kind="small">/{needed}</Label>
      <View>
        <Icon name="star" size={13} color={INK.faint} />
        <From value={crystals} least={needed} style={styles.over}>
          <Icon name="star" size={13} color={INK.gold} />
        </From>
      </View>
    </Row>
  );
}

function Margin({ sign }: { readonly sign: 1 | -1 }): ReactElement {
  const lead = useGauge(Gauge.lead);
  const size = useDerivedValue(() => Math.abs(lead.get()));
  const shown = useAnimatedStyle(() => ({
    display: lead.get() < 0 === sign < 0 ? 'flex' : 'none',
  }));
  const color = sign > 0 ? INK.crystal : INK.magenta;
  return (
    <Animated.View style={[{ flexDirection: 'row', alignItems: 'center' }, shown]}>
      <Label kind="small" color={color}>
        {sign > 0 ? '+' : '−'}
      </Label>
      <Odometer value={size} places={SCORE_PLACES} size={13} color={color} />
    </Animated.View>
  );
}

/** How far ahead of the ghost's score the player is. */
export function Lead({ label }: { readonly label: string }): ReactElement {
  return (
    <Row gap={5}>
      <Icon name="ghost" size={13} color={INK.muted} />
      <Label kind="small">{label}</Label>
      <Margin sign={1} />
      <Margin sign={-1} />
    </Row>
  );
}
