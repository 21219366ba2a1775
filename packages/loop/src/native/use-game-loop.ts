import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { useFrameCallback, type SharedValue } from 'react-native-reanimated';
import type { RealtimeSpec, Sim } from '../core/index.ts';
import { newGame, type SavedGame } from '../save/index.ts';
import type { Frame, FrameTimeHook, LoopLink } from './frame.ts';
import { Session, type GameView, type LoopCallbacks } from './session.ts';
import { mayRun, useInterruptions, type Visibility } from './use-interruptions.ts';

export interface LoopOptions<World extends Sim, Setup> extends LoopCallbacks<Setup>, Visibility {
  /** `spec`, `setup` and `saved` are read once. For another game, give the screen another `key`. */
  readonly spec: RealtimeSpec<World, Setup>;
  readonly setup: Setup;
  /** A game to go on with, in place of a new one from `setup`. It opens paused. */
  readonly saved?: SavedGame<Setup> | null;
  readonly onFrameTime?: FrameTimeHook;
  /** Set it if you have a frame callback already, and call `runLoopFrame(link, …)` from that. */
  readonly hasOwnFrameCallback?: boolean;
}

export interface GameControls extends GameView {
  readonly pause: () => void;
  /** Call it only when the player asks. It does nothing while the game may not run. */
  readonly resume: () => void;
}

export interface GameLoop<World extends Sim, Setup> extends GameControls {
  /** Starts a new game at once. */
  readonly restart: (setup: Setup) => void;
  /** Pauses the game and reports an error from outside the loop, such as from drawing. */
  readonly fail: (error: Error) => void;
  /** The command for the coming ticks. Input writes it. */
  readonly command: SharedValue<number>;
  /** The live world, for worklets to read. */
  readonly frame: Pick<SharedValue<Frame<World> | null>, 'get'>;
  readonly link: LoopLink<World, Setup>;
}

/** Runs a game on the UI thread. */
export function useGameLoop<World extends Sim, Setup>(
  options: LoopOptions<World, Setup>,
): GameLoop<World, Setup> {
  const { spec, setup, saved, onEvents, onSave, onError, onFrameTime } = options;
  const [session] = useState(() => new Session(spec, saved ?? newGame(spec, setup)));
  const { link, pause, fail, subscribe, getView } = session;
  const view = useSyncExternalStore(subscribe, getView, getView);
  const isRunning = view.status === 'running';

  useLayoutEffect(() => {
    session.setCallbacks({ onEvents, onSave, onError });
  }, [session, onEvents, onSave, onError]);
  useEffect(() => {
    link.hooks.set({ onFrameTime });
  }, [link, onFrameTime]);
  useEffect(() => {
    session.open();
    return session.pause;
  }, [session]);
  useInterruptions(isRunning, pause, options);

  const { setActive } = useFrameCallback(session.onFrame, false);
  const wantsFrames = isRunning && !options.hasOwnFrameCallback;
  useEffect(() => {
    setActive(wantsFrames);
  }, [setActive, wantsFrames]);

  const resume = (): void => {
    if (mayRun(options)) session.resume();
  };
  const restart = (next: Setup): void => {
    session.restart(next);
    resume();
  };
  return { ...view, pause, resume, restart, fail, command: link.command, frame: link.state, link };
}
