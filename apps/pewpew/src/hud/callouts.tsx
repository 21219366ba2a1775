import type { Mission } from '@pewpew/game/flow';
import { Gauge } from '@pewpew/game/play';
import { paletteOf } from '@pewpew/game/render';
import type { WorldView } from '@pewpew/game/sim';
import type { ReactElement } from 'react';
import { StyleSheet, View } from 'react-native';
import { originLabel } from '../screens/wording.ts';
import { Icon } from '../ui/icon.tsx';
import { Label } from '../ui/label.tsx';
import { VEIL } from '../ui/layout.tsx';
import { Motion } from '../ui/motion.tsx';
import { fade, INK, IS_WEB, textGlow } from '../ui/theme.ts';
import { useGaugeState } from './use-gauge.ts';

/** Of game time. Each is over before the first danger can arrive. */
const INTRO_SECONDS = 2;
const WARNING_SECONDS = 2;

const styles = StyleSheet.create({
  banner: {
    position: 'absolute',
    top: '34%',
    left: 0,
    right: 0,
    alignItems: 'center',
    gap: 2,
    paddingVertical: 12,
    paddingHorizontal: 24,
  },
  lesson: { position: 'absolute', top: '57%', left: 0, right: 0, alignItems: 'center', gap: 6 },
  rail: {
    width: 150,
    height: 4,
    borderRadius: 2,
    backgroundImage: `linear-gradient(90deg, ${fade(INK.cyan, 0)}, ${INK.cyan}, ${fade(INK.cyan, 0)})`,
  },
  caption: {
    paddingHorizontal: 12,
    paddingVertical: 5,
    borderRadius: 12,
    backgroundColor: fade(INK.space, 0.7),
  },
  finger: { marginTop: -12, marginLeft: 8 },
});

interface BannerProps {
  readonly tag: string;
  readonly title: string;
  readonly line?: string;
  readonly color: string;
}

function Banner({ tag, title, line, color }: BannerProps): ReactElement {
  const clear = fade(INK.space, 0);
  const band = `linear-gradient(90deg, ${clear}, ${fade(INK.space, 0.6)}, ${clear})`;
  return (
    <Motion move="slide" style={{ ...styles.banner, backgroundImage: band }}>
      <Label kind="tag" color={color}>
        {tag}
      </Label>
      <Label kind="display" isCentred style={textGlow(color, 16)}>
        {title}
      </Label>
      {line !== undefined && line !== '' && <Label isCentred>{line}</Label>}
    </Motion>
  );
}

/** Level 1's whole lesson. It leaves as soon as the player has steered. */
function DragLesson(): ReactElement | null {
  const hasSteered = useGaugeState(Gauge.hasSteered, Boolean);
  if (hasSteered) return null;
  const hasKeys = IS_WEB && matchMedia('(pointer: fine)').matches;
  return (
    <View style={styles.lesson}>
      <View style={styles.rail} />
      <Motion move="sway" style={styles.finger}>
        <Icon name="finger" size={44} style={textGlow(INK.cyan, 14)} />
      </Motion>
      <Label kind="tag" color={INK.text} style={styles.caption}>
        {hasKeys ? 'Drag, or use the arrow keys' : 'Drag anywhere'}
      </Label>
    </View>
  );
}

/** The few words that appear in play: the level's name, a boss's, and how to steer. */
export function Callouts({
  mission,
  world,
}: {
  readonly mission: Mission;
  readonly world: WorldView;
}): ReactElement {
  const { level, bossRow } = world;
  const { origin } = mission;
  const isIntro = useGaugeState(Gauge.seconds, (seconds) => seconds < INTRO_SECONDS);
  const isFight = useGaugeState(Gauge.bossFight, Boolean);
  const warningEnds = (bossRow?.timeLimitSeconds ?? 0) - WARNING_SECONDS;
  const isWarning = useGaugeState(Gauge.bossSeconds, (left) => left > warningEnds);
  return (
    <View style={VEIL} aria-live="polite">
      {isIntro && !isFight && (
        <Banner
          tag={originLabel(origin)}
          title={level.name}
          line={level.idea}
          color={paletteOf(level.tier).accent}
        />
      )}
      {isFight && isWarning && bossRow !== null && (
        <Banner tag="Warning" title={bossRow.title} color={INK.magenta} />
      )}
      {origin.kind === 'level' && origin.levelNumber === 1 && <DragLesson />}
    </View>
  );
}
