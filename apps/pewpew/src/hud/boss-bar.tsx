import { BAR_STEPS, Gauge } from '@pewpew/game/play';
import type { BossRow } from '@pewpew/game/sim';
import type { ReactElement } from 'react';
import { StyleSheet, View } from 'react-native';
import { Fill, Trough } from '../ui/bar.tsx';
import { Label } from '../ui/label.tsx';
import { GROW, Row } from '../ui/layout.tsx';
import { Odometer } from '../ui/odometer.tsx';
import { INK, SLANT } from '../ui/theme.ts';
import { useGauge, useGaugeState } from './use-gauge.ts';

/** Damage shows white for this long before it drains away. */
const DRAIN_MS = 600;
const URGENT_SECONDS = 10;

const styles = StyleSheet.create({
  bar: { ...GROW, transform: [{ skewX: SLANT }] },
  notch: { position: 'absolute', top: 0, bottom: 0, width: 3, backgroundColor: INK.space },
  name: { letterSpacing: 1 },
});

/** Health, cut at each change of phase, and the time left. */
export function BossBar({ boss }: { readonly boss: BossRow }): ReactElement {
  const health = useGauge(Gauge.bossHealth);
  const draining = useGauge(Gauge.bossHealth, DRAIN_MS);
  const seconds = useGauge(Gauge.bossSeconds);
  const isUrgent = useGaugeState(Gauge.bossSeconds, (left) => left <= URGENT_SECONDS);
  const clockColor = isUrgent ? INK.magenta : INK.text;
  return (
    <Row gap={8}>
      <Label kind="tag" color={INK.magenta} style={styles.name}>
        {boss.title}
      </Label>
      <View style={styles.bar}>
        <Trough height={11}>
          <Fill value={draining} full={BAR_STEPS} color={INK.text} />
          <Fill value={health} full={BAR_STEPS} color={INK.magenta} />
          {boss.phases.slice(1).map(({ fromHealth }) => (
            <View key={fromHealth} style={[styles.notch, { left: `${fromHealth * 100}%` }]} />
          ))}
        </Trough>
      </View>
      <Row gap={1} style={{ width: 30, justifyContent: 'flex-end' }}>
        <Odometer value={seconds} places={3} size={15} color={clockColor} />
        <Label kind="small" color={clockColor}>
          s
        </Label>
      </Row>
    </Row>
  );
}
