import { useInterruptions, useTimeline, type GameControls } from '@pewpew/loop/native';
import { loadSim, newGame, type SavedGame, type SaveSlot } from '@pewpew/loop/save';
import type { GameProps } from '@pewpew/loop/skia';
import { undoMove } from '@pewpew/loop/turns';
import { useCallback, useState } from 'react';
import type { DerivedValue } from 'react-native-reanimated';
import { applyMove } from './apply-move.ts';
import { showOf, stillOf, type Show } from './show.ts';
import { ROWS_TO_CLEAR } from './sim/rules.ts';
import { isOver, isWon } from './sim/step.ts';
import type { Setup } from './sim/world.ts';
import { spec } from './game-spec.ts';

type Game = SavedGame<Setup>;

interface Turn {
  readonly id: number;
  /** The HUD shows `before` until the picture has caught up with `game`. */
  readonly before: Game;
  readonly game: Game;
  readonly show: Show;
}

export interface Volley extends GameControls {
  readonly timeline: DerivedValue<{ readonly scene: Show; readonly atMs: number }>;
  readonly launcherX: number;
  readonly canUndo: boolean;
  readonly fire: (aim: number) => void;
  readonly undo: () => void;
  readonly restart: () => void;
  readonly fail: (error: Error) => void;
}

const freshGame = (): Game => newGame(spec, { seed: Date.now() >>> 0 });
const atRest = (id: number, game: Game): Turn => ({ id, before: game, game, show: stillOf(game) });

/** A move is decided and saved at once. All that takes time is the picture of it. */
export function useVolley(slot: SaveSlot<Setup>, visibility: GameProps): Volley {
  const [turn, setTurn] = useState(() => atRest(0, slot.saved ?? freshGame()));
  const [playedId, setPlayedId] = useState(0);
  const [mode, setMode] = useState<GameControls['status']>(slot.saved ? 'paused' : 'ready');
  const [error, setError] = useState<Error | null>(null);
  const { id, game, show } = turn;
  const isFlying = show.durationMs > 0 && playedId !== id;
  const world = loadSim(spec, isFlying ? turn.before : game);
  const status = isOver(world) ? 'ended' : mode;

  const pause = useCallback(() => setMode('paused'), []);
  const fail = useCallback((thrown: Error) => {
    setError(thrown);
    setMode('paused');
  }, []);
  useInterruptions(status === 'running', pause, visibility);
  const timeline = useTimeline({
    scene: show,
    id,
    durationMs: show.durationMs,
    isPlaying: mode === 'running',
    onEnd: setPlayedId,
  });

  const resume = (): void => {
    setError(null);
    setMode('running');
  };
  const goTo = (next: Turn): void => {
    setTurn(next);
    resume();
    void slot.save(next.game);
  };
  const fire = (aim: number): void => {
    if (isFlying || status !== 'running') return;
    const phase = applyMove(game, aim);
    goTo({ id: id + 1, before: game, game: phase.game, show: showOf(game, phase) });
  };
  const undo = (): void => {
    const earlier = undoMove(spec, game);
    if (earlier !== null) goTo(atRest(id + 1, earlier));
  };
  return {
    status,
    error,
    isWon: isWon(world),
    hud: { Score: world.game.score[0], Row: `${world.board.rowsDealt[0]}/${ROWS_TO_CLEAR}` },
    timeline,
    launcherX: show.after.launcherX,
    canUndo: game.replay.ticks > 0,
    pause,
    resume,
    fire,
    undo,
    restart: () => goTo(atRest(id + 1, freshGame())),
    fail,
  };
}
