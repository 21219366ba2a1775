import { useEffect, type ReactElement } from 'react';
import { StyleSheet, View } from 'react-native';
import { Easing, useSharedValue, withTiming } from 'react-native-reanimated';
import { platform } from '../../platform/index.ts';
import { formatScore } from '../../ui/format.ts';
import { Icon } from '../../ui/icon.tsx';
import { Motion } from '../../ui/motion.tsx';
import { Odometer } from '../../ui/odometer.tsx';
import { prefersReducedMotion } from '../../ui/reduced-motion.ts';
import { fade, INK, textGlow } from '../../ui/theme.ts';

export const COUNT_MS = 1100;
const COUNT_NOTES = 11;
const FIRST_STAR_MS = 260;
const STAR_GAP_MS = 300;
/** A star sounds as it lands, not as it sets off. */
const LANDING_MS = 120;

const styles = StyleSheet.create({
  stars: { flexDirection: 'row', justifyContent: 'center', alignItems: 'flex-end', gap: 6 },
  middle: { marginBottom: 8 },
  earned: { position: 'absolute' },
  score: { alignItems: 'center' },
});

/** Plays `count` notes of a cue, each a rung higher, unless the screen goes first. */
export function useCues(
  cue: 'count' | 'star' | 'medal' | 'ending',
  count: number,
  firstMs = 0,
  gapMs = 0,
): void {
  useEffect(() => {
    const timers = Array.from({ length: count }, (_, rung) =>
      setTimeout(() => platform.sound.cue(cue, rung), firstMs + rung * gapMs),
    );
    return () => timers.forEach(clearTimeout);
  }, [cue, count, firstMs, gapMs]);
}

export function EarnedStars({ count }: { readonly count: number }): ReactElement {
  useCues('star', count, FIRST_STAR_MS + LANDING_MS, STAR_GAP_MS);
  return (
    <View accessible role="img" aria-label={`${count} of 3 stars`} style={styles.stars}>
      {[46, 58, 46].map((size, index) => (
        <View key={index} style={index === 1 && styles.middle}>
          <Icon name="star" size={size} color={INK.line} />
          {index < count && (
            <Motion
              move="stamp"
              delayMs={FIRST_STAR_MS + index * STAR_GAP_MS}
              style={styles.earned}
            >
              <Icon
                name="star"
                size={size}
                color={INK.gold}
                style={textGlow(fade(INK.gold, 0.8), 18)}
              />
            </Motion>
          )}
        </View>
      ))}
    </View>
  );
}

export function CountUp({ score }: { readonly score: number }): ReactElement {
  const shown = useSharedValue(prefersReducedMotion.get() ? score : 0);
  useCues('count', score > 0 ? COUNT_NOTES : 0, 0, COUNT_MS / COUNT_NOTES);
  useEffect(() => {
    shown.set(withTiming(score, { duration: COUNT_MS, easing: Easing.out(Easing.cubic) }));
  }, [shown, score]);
  return (
    <View accessible role="img" aria-label={`Score ${formatScore(score)}`} style={styles.score}>
      <Odometer value={shown} places={String(score).length} size={42} />
    </View>
  );
}
