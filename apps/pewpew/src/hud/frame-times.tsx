import { HITCH_BUDGET_MS_PER_SECOND } from '@pewpew/game/play';
import type { ReactElement } from 'react';
import { StyleSheet, View } from 'react-native';
import { useGame, useSaved } from '../game/context.ts';
import { useInsetPadding } from '../ui/frame.tsx';
import { Label } from '../ui/label.tsx';
import { VEIL } from '../ui/layout.tsx';
import { INK } from '../ui/theme.ts';
import { useSignal } from '../ui/use-signal.ts';

const styles = StyleSheet.create({
  corner: { ...VEIL, justifyContent: 'flex-end', alignItems: 'flex-start' },
  plate: {
    margin: 4,
    paddingHorizontal: 8,
    paddingVertical: 4,
    borderRadius: 6,
    backgroundColor: INK.space,
  },
});

export function FrameTimes(): ReactElement | null {
  const isOn = useSaved('settings').frameTimes;
  const report = useSignal(useGame().frameReport);
  const padding = useInsetPadding();
  if (!isOn || report === null) return null;
  const { hitchMsPerSecond, framesPerSecond, worstFrameMs } = report;
  return (
    <View style={[styles.corner, padding]}>
      <View style={styles.plate}>
        <Label
          kind="small"
          color={hitchMsPerSecond > HITCH_BUDGET_MS_PER_SECOND ? INK.magenta : INK.crystal}
        >
          Hitches {hitchMsPerSecond.toFixed(1)} ms/s (budget {HITCH_BUDGET_MS_PER_SECOND})
        </Label>
        <Label kind="small">
          {Math.round(framesPerSecond)} fps, worst frame {Math.round(worstFrameMs)} ms
        </Label>
      </View>
    </View>
  );
}
