import type { ReactElement, ReactNode } from 'react';
import { Platform, Pressable, StyleSheet, Text, View } from 'react-native';
import { Pressable as GesturePressable } from 'react-native-gesture-handler';
import { GameCard, type CardAction } from './game-card.tsx';
import type { Palette } from './palette.ts';
import type { GameControls } from './use-game-loop.ts';

/** While one finger steers on a phone, only a gesture handler is told of a second. */
const PauseButton = Platform.OS === 'web' ? Pressable : GesturePressable;

interface GameChromeProps {
  readonly game: GameControls;
  readonly title: string;
  /** The goal and the controls, shown before the game starts. */
  readonly help: string;
  readonly palette: Palette;
  /** From `useSaveSlot`. */
  readonly slot?: { readonly best: number; readonly notice: string | null };
  readonly onRestart: () => void;
  readonly onExit?: () => void;
  /** More buttons for the end of a game. */
  readonly endActions?: readonly CardAction[];
  readonly children: ReactNode;
}

function headingOf({ game, title }: GameChromeProps): string {
  if (game.status === 'ended') return game.isWon ? 'You win!' : 'Game over';
  return game.status === 'ready' ? title : 'Paused';
}

function linesOf({ game, help, slot }: GameChromeProps): string[] {
  return [
    game.status === 'ready' && help,
    game.error && `The game stopped on an error: ${game.error.message}`,
    slot && slot.best > 0 && `Best score: ${slot.best}`,
    slot?.notice,
  ].filter((line) => typeof line === 'string');
}

function actionsOf({ game, onRestart, onExit, endActions }: GameChromeProps): CardAction[] {
  const exit = onExit ? [{ label: 'Leave', onPress: onExit }] : [];
  if (game.status === 'ready') return [{ label: 'Play', onPress: game.resume }, ...exit];
  if (game.status === 'ended') {
    return [{ label: 'Play again', onPress: onRestart }, ...(endActions ?? []), ...exit];
  }
  return [
    { label: 'Resume', onPress: game.resume },
    { label: 'New game', onPress: onRestart },
    ...exit,
  ];
}

/** The HUD and pause button above a game, and its start, pause and end screens. */
export function GameChrome(props: GameChromeProps): ReactElement {
  const { game, palette, children } = props;
  const isRunning = game.status === 'running';
  const color = palette.text;
  return (
    <View style={[styles.fill, { backgroundColor: palette.background }]}>
      <View style={styles.hud}>
        {Object.entries(game.hud).map(([label, value]) => (
          <View key={label} accessible style={styles.fill} testID={`hud-${label}`}>
            <Text style={[styles.label, { color }]}>{label}</Text>
            <Text style={[styles.value, { color }]}>{value}</Text>
          </View>
        ))}
        <PauseButton
          accessibilityRole="button"
          accessibilityLabel="Pause"
          disabled={!isRunning}
          onPressIn={game.pause}
          onPress={game.pause}
          style={[styles.pause, { backgroundColor: palette.panel, opacity: isRunning ? 1 : 0 }]}
        >
          <View style={[styles.bar, { backgroundColor: color }]} />
          <View style={[styles.bar, { backgroundColor: color }]} />
        </PauseButton>
      </View>
      <View style={styles.fill}>
        {children}
        {!isRunning && (
          <GameCard
            heading={headingOf(props)}
            lines={linesOf(props)}
            actions={actionsOf(props)}
            palette={palette}
          />
        )}
      </View>
    </View>
  );
}

const styles = StyleSheet.create({
  fill: { flex: 1 },
  hud: {
    flexDirection: 'row',
    alignItems: 'center',
    alignSelf: 'center',
    width: '100%',
    maxWidth: 460,
    paddingHorizontal: 16,
    paddingVertical: 8,
    userSelect: 'none',
  },
  label: { fontSize: 11, fontWeight: '600', letterSpacing: 1, textTransform: 'uppercase' },
  value: { fontSize: 22, fontWeight: '800', fontVariant: ['tabular-nums'] },
  pause: {
    width: 48,
    height: 48,
    borderRadius: 24,
    flexDirection: 'row',
    alignItems: 'center',
    justifyContent: 'center',
    gap: 5,
  },
  bar: { width: 5, height: 16, borderRadius: 2 },
});
