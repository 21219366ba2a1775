import { VIEWER_SPEEDS, type Viewer as ViewerShow } from '@pewpew/game/play';
import { TICKS_PER_SECOND, type Setup } from '@pewpew/game/sim';
import type { ReactElement } from 'react';
import { StyleSheet, useWindowDimensions, View } from 'react-native';
import { useGame, useHandlers } from '../game/context.ts';
import { saveReplay, share } from '../game/sharing.ts';
import { Hud } from '../hud/hud.tsx';
import { DECK_HEIGHT } from '../hud/metrics.ts';
import { IconButton } from '../ui/button.tsx';
import { Choice } from '../ui/fields.tsx';
import { formatSeconds } from '../ui/format.ts';
import { useInsetPadding } from '../ui/frame.tsx';
import { Heading, Label } from '../ui/label.tsx';
import { CENTRED, COVER, GROW, Row } from '../ui/layout.tsx';
import { Slider } from '../ui/slider';
import { Tappable } from '../ui/tappable.tsx';
import { INK, TOUCH_SIZE } from '../ui/theme.ts';
import { useSignal } from '../ui/use-signal.ts';
import { speedNote } from './wording.ts';

const styles = StyleSheet.create({
  layer: { ...COVER, justifyContent: 'flex-end', pointerEvents: 'box-none' },
  deck: {
    width: '100%',
    maxWidth: 760,
    height: DECK_HEIGHT,
    alignSelf: 'center',
    paddingHorizontal: 10,
    paddingTop: 6,
  },
});

/** From this width there is room for every speed at once. */
const ROOMY_WIDTH = 620;
const SPEED_OPTIONS = VIEWER_SPEEDS.map((speed) => [speed, `${speed}×`] as const);

function SpeedControl({
  speed,
  onChange,
}: {
  readonly speed: number;
  readonly onChange: (speed: number) => void;
}): ReactElement {
  if (useWindowDimensions().width >= ROOMY_WIDTH) {
    return (
      <View style={{ width: 300, marginLeft: 8 }}>
        <Choice label="Speed" options={SPEED_OPTIONS} value={speed} onChange={onChange} />
      </View>
    );
  }
  const next = VIEWER_SPEEDS.find((other) => other > speed) ?? VIEWER_SPEEDS[0];
  return (
    <Tappable
      aria-label={`Speed ${speed}×`}
      onPress={() => onChange(next)}
      style={{
        ...CENTRED,
        width: 52,
        height: TOUCH_SIZE,
        borderRadius: 14,
        backgroundColor: INK.raised,
      }}
    >
      {(isLit) => (
        <Label kind="strong" color={isLit ? INK.text : INK.cyan} style={{ fontSize: 15 }}>
          {speed}×
        </Label>
      )}
    </Tappable>
  );
}

function Deck({ viewer }: { readonly viewer: ViewerShow }): ReactElement {
  const { tick, isPlaying, speed } = useSignal(viewer.state);
  const { replay } = viewer;
  const time = `${formatSeconds(tick / TICKS_PER_SECOND)} / ${formatSeconds(replay.ticks / TICKS_PER_SECOND)}`;
  return (
    <View style={styles.deck}>
      <Row>
        <Heading kind="small" color={INK.text} numberOfLines={1} style={GROW}>
          {(replay.setup as Setup).level.name}
          {speedNote(replay.assists.speedPercent)}
        </Heading>
        <Label kind="small" color={INK.text}>
          {isPlaying ? time : `tick ${tick} · ${time}`}
        </Label>
      </Row>
      <View style={{ marginVertical: -4 }}>
        <Slider
          label="Position"
          valueText={time}
          min={0}
          max={replay.ticks}
          step={1}
          value={tick}
          onChange={viewer.seek}
        />
      </View>
      <Row gap={4}>
        <IconButton icon="stepBack" label="Step back" onPress={() => viewer.nudge(-1)} />
        <IconButton
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Pause' : 'Play'}
          isDefault
          onPress={() => viewer.setPlaying(!isPlaying)}
        />
        <IconButton icon="stepOn" label="Step forward" onPress={() => viewer.nudge(1)} />
        <SpeedControl speed={speed} onChange={viewer.setSpeed} />
        <View style={GROW} />
        <IconButton icon="download" label="Save as a file" onPress={() => saveReplay(replay)} />
        <IconButton icon="share" label="Share" onPress={() => share('replay', replay)} />
      </Row>
    </View>
  );
}

export function Viewer(): ReactElement | null {
  const viewer = useSignal(useGame().director.viewer);
  const { back } = useHandlers();
  const padding = useInsetPadding();
  if (viewer === null) return null;
  return (
    <>
      <Hud world={viewer.world} ghostLabel={null}>
        <IconButton icon="cross" label="Back" onPress={back} />
      </Hud>
      <View style={[styles.layer, padding]}>
        <Deck viewer={viewer} />
      </View>
    </>
  );
}
