import { createPlayback, type Replay } from '@pewpew/loop/replay';
import { specFor, TICKS_PER_SECOND } from '../sim/index.ts';
import { FULL_SPEED, type Show } from './show.ts';
import { createSignal, type Signal } from './signal.ts';
import type { Theatre } from './theatre.ts';

export const VIEWER_SPEEDS = [0.25, 0.5, 1, 2, 4, 8] as const;

/** While it plays, the scrub bar moves twice for each second of wall time. */
const REPORT_TICKS = TICKS_PER_SECOND / 2;
/** Snapshots of this much are taken on opening. It covers any official level, and bounds the wait. */
const PREPARED_TICKS = 120 * TICKS_PER_SECOND;

interface ViewerState {
  readonly tick: number;
  readonly isPlaying: boolean;
  readonly speed: number;
}

/** A replay being watched. It has no way to reach the save. */
export interface Viewer extends Show {
  readonly replay: Replay;
  readonly state: Signal<ViewerState>;
  /** Playing from the end starts again. */
  setPlaying(isPlaying: boolean): void;
  setSpeed(speed: number): void;
  seek(tick: number): void;
  /** Pauses, and moves one tick either way. */
  nudge(direction: 1 | -1): void;
}

export function createViewer(replay: Replay, theatre: Pick<Theatre, 'cut' | 'stepOnce'>): Viewer {
  const playback = createPlayback(specFor(replay.rulesVersion), replay);
  playback.seek(PREPARED_TICKS);
  playback.seek(0);
  const world = playback.sim;
  const state = createSignal<ViewerState>({ tick: 0, isPlaying: !playback.isAtEnd(), speed: 1 });
  const report = (changes?: Partial<ViewerState>): void =>
    state.set({ ...state.get(), tick: world.tick[0], ...changes });
  const seek = (tick: number): void => {
    playback.seek(tick);
    theatre.cut();
    report(playback.isAtEnd() ? { isPlaying: false } : {});
  };

  return {
    world,
    replay,
    state,
    senses: 'heard',
    ghost: () => null,
    // At the end it runs on, with no ticks left, so that the last explosion can finish.
    speedPercent: () =>
      state.get().isPlaying || playback.isAtEnd() ? state.get().speed * FULL_SPEED : 0,
    isOver: () => playback.isAtEnd(),
    step() {
      playback.step();
      if (playback.isAtEnd()) report({ isPlaying: false });
      else if (world.tick[0] - state.get().tick >= REPORT_TICKS * state.get().speed) report();
    },
    setPlaying(isPlaying) {
      if (isPlaying && playback.isAtEnd()) seek(0);
      report({ isPlaying: isPlaying && !playback.isAtEnd() });
    },
    setSpeed: (speed) => report({ speed }),
    seek,
    nudge(direction) {
      if (direction === 1) theatre.stepOnce();
      else seek(world.tick[0] - 1);
      report({ isPlaying: false });
    },
  };
}
