import { frontierOf } from '@pewpew/game/flow';
import { totalStars } from '@pewpew/game/save';
import { LEVELS } from '@pewpew/game/sim';
import type { ReactElement } from 'react';
import { StyleSheet, useWindowDimensions, View } from 'react-native';
import { useHandlers, useSaved } from '../game/context.ts';
import { Button, Tile } from '../ui/button.tsx';
import { useInsetPadding, useShape } from '../ui/frame.tsx';
import { Icon } from '../ui/icon.tsx';
import { Label } from '../ui/label.tsx';
import { Column, COVER, Row } from '../ui/layout.tsx';
import { Motion } from '../ui/motion.tsx';
import { fade, INK } from '../ui/theme.ts';
import { Logo } from './logo.tsx';

const MENU_WIDTH = 380;
/** The logo is this many letter sizes wide. */
const LOGO_ASPECT = 3.5;

const dark = fade(INK.space, 0.88);
const clear = fade(INK.space, 0);

const styles = StyleSheet.create({
  tallShade: {
    ...COVER,
    backgroundImage: `linear-gradient(180deg, ${dark} 0%, ${fade(INK.space, 0.55)} 42%, ${clear} 68%)`,
  },
  wideShade: { ...COVER, backgroundImage: `linear-gradient(90deg, ${dark} 0%, ${clear} 48%)` },
  tall: { flex: 1, alignItems: 'center', paddingHorizontal: 18 },
  wide: { flex: 1, justifyContent: 'center', paddingLeft: '3.5%' },
});

function Standing(): ReactElement {
  const progress = useSaved('progress');
  const stars = totalStars(progress);
  if (stars === 0) {
    return (
      <Label kind="tag" color={INK.text} isCentred>
        One finger · {LEVELS.length} levels
      </Label>
    );
  }
  return (
    <Row gap={6} style={{ justifyContent: 'center' }}>
      <Icon name="star" size={14} color={INK.gold} />
      <Label kind="tag" color={INK.text}>
        {stars} of {LEVELS.length * 3} · {LEVELS[frontierOf(progress) - 1].name}
      </Label>
    </Row>
  );
}

/** The menu keeps to the top, or to the side, so that the bot can be seen flying. */
export function Title(): ReactElement {
  const { send, open } = useHandlers();
  const { width, height } = useWindowDimensions();
  const { isShort, isWide } = useShape();
  const isAside = isShort || (isWide && width > height);
  const menuWidth = Math.min(MENU_WIDTH, isAside ? Math.max(270, width * 0.29) : width - 36);
  const logoSize = Math.min(
    isAside ? menuWidth / 3.15 : width / LOGO_ASPECT,
    height * (isAside ? 0.19 : 0.135),
  );
  return (
    <View style={[isAside ? styles.wideShade : styles.tallShade, useInsetPadding()]}>
      <View style={isAside ? styles.wide : [styles.tall, { paddingTop: height * 0.07 }]}>
        <Column gap={isShort ? 8 : height * 0.03} style={{ width: menuWidth }}>
          <Column gap={2} style={{ alignItems: 'center' }}>
            <Logo size={Math.round(logoSize)} />
            <Standing />
          </Column>
          <Motion move="rise" style={{ gap: 12 }}>
            <Button
              tone="hero"
              icon="play"
              label="Play"
              isDefault
              onPress={send({ type: 'map' })}
            />
            <Row gap={7}>
              <Tile icon="daily" label="Daily" onPress={open({ name: 'daily' })} />
              <Tile icon="lab" label="Lab" onPress={open({ name: 'lab' })} />
              <Tile icon="replays" label="Replays" onPress={open({ name: 'replays' })} />
              <Tile icon="settings" label="Settings" onPress={open({ name: 'settings' })} />
            </Row>
          </Motion>
        </Column>
      </View>
    </View>
  );
}
