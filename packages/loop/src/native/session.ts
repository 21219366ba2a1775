import { Platform } from 'react-native';
import { makeMutable, type FrameInfo } from 'react-native-reanimated';
import { scheduleOnUI } from 'react-native-worklets';
import type { GameEvent, Hud, RealtimeSpec, Sim } from '../core/index.ts';
import type { Recording } from '../core/recorder.ts';
import { loadSim, newGame, recordingOf, saveGame, type SavedGame } from '../save/saved-game.ts';
import {
  loadLoop,
  pauseLoop,
  progressOf,
  resumeLoop,
  runLoopFrame,
  type Batch,
  type LoopLink,
} from './frame.ts';

export interface GameView {
  /** `ready` is a new game that the player has not started yet. */
  readonly status: 'ready' | 'running' | 'paused' | 'ended';
  readonly hud: Hud;
  readonly isWon: boolean;
  /** What paused the game, if a throw did. Resuming then goes on from the last save. */
  readonly error: Error | null;
}

export interface LoopCallbacks<Setup> {
  /** One frame's events, in order. */
  readonly onEvents?: (events: readonly GameEvent[]) => void;
  /** At each save point, pause and end. `game.replay` is the run so far. */
  readonly onSave?: (game: SavedGame<Setup>) => void;
  /** Default: `console.error`. */
  readonly onError?: (error: Error) => void;
}

/** On the web there is one thread, and `scheduleOnUI` waits for a frame that a hidden tab lacks. */
function onUiThread<Args extends unknown[]>(worklet: (...args: Args) => void, ...args: Args): void {
  if (Platform.OS === 'web') worklet(...args);
  else scheduleOnUI(worklet, ...args);
}

function frameCallbackOf<World extends Sim, Setup>(
  link: LoopLink<World, Setup>,
): (frame: FrameInfo) => void {
  return (frame) => {
    'worklet';
    runLoopFrame(link, frame.timeSincePreviousFrame);
  };
}

/** The JS thread's half of a loop: what the screen shows, the input log, and the last save. */
export class Session<World extends Sim, Setup> {
  readonly link: LoopLink<World, Setup>;
  /** A new one would lose a frame, and React Compiler drops a `useCallback` around it. */
  readonly onFrame: (frame: FrameInfo) => void;
  private view: GameView;
  private lastSave: SavedGame<Setup>;
  private recording: Recording;
  /** Tells this run's messages from those that an earlier run still has on their way. */
  private runId = 0;
  private callbacks: LoopCallbacks<Setup> = {};
  private readonly listeners = new Set<() => void>();

  constructor(spec: RealtimeSpec<World, Setup>, game: SavedGame<Setup>) {
    this.link = {
      spec,
      state: makeMutable<ReturnType<LoopLink<World, Setup>['state']['get']>>(null),
      command: makeMutable(0),
      hooks: makeMutable({}),
      deliver: (batch) => this.receive(batch),
      report: (runId, message, stack) => {
        if (runId === this.runId) this.fail(Object.assign(new Error(message), { stack }));
      },
    };
    this.onFrame = frameCallbackOf(this.link);
    this.lastSave = game;
    this.recording = recordingOf(game);
    this.view = this.viewOf(game);
  }

  readonly getView = (): GameView => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  setCallbacks(callbacks: LoopCallbacks<Setup>): void {
    this.callbacks = callbacks;
  }

  /** Safe to call again, as React's strict mode does. */
  open(): void {
    if (this.runId === 0) this.load(this.lastSave);
  }

  readonly pause = (): void => {
    if (this.view.status !== 'running') return;
    this.show({ status: 'paused' });
    onUiThread(pauseLoop, this.link);
  };

  resume(): void {
    if (this.view.error !== null) this.load(this.lastSave);
    if (this.view.status === 'running' || this.view.status === 'ended') return;
    this.show({ status: 'running' });
    onUiThread(resumeLoop, this.link);
  }

  restart(setup: Setup): void {
    this.load(newGame(this.link.spec, setup));
  }

  readonly fail = (error: Error): void => {
    if (this.view.error !== null) return;
    // If the loop itself threw, it has stopped already, and its torn state is not saved.
    onUiThread(pauseLoop, this.link);
    this.show({ status: this.view.status === 'ended' ? 'ended' : 'paused', error });
    (this.callbacks.onError ?? console.error)(error);
  };

  private viewOf(game: SavedGame<Setup>): GameView {
    const { hud, isOver, isWon } = progressOf(this.link.spec, loadSim(this.link.spec, game));
    const status = isOver ? 'ended' : game.replay.ticks === 0 ? 'ready' : 'paused';
    return { status, hud, isWon, error: null };
  }

  private show(change: Partial<GameView>): void {
    this.view = { ...this.view, ...change };
    for (const listener of this.listeners) listener();
  }

  private load(game: SavedGame<Setup>): void {
    this.runId += 1;
    this.lastSave = game;
    this.recording = recordingOf(game);
    this.show(this.viewOf(game));
    // Copies for the other runtime are cached by identity, so each load sends fresh bytes.
    onUiThread(loadLoop, this.link, this.runId, game.setup, game.snapshot.slice());
  }

  private receive({ runId, hud, isOver, isWon, events, recording, snapshot }: Batch): void {
    if (runId !== this.runId) return;
    try {
      for (const number of recording?.commands ?? []) this.recording.commands.push(number);
      for (const hash of recording?.checkpoints ?? []) this.recording.checkpoints.push(hash);
      if (isOver) this.show({ status: 'ended', hud, isWon });
      else if (JSON.stringify(hud) !== JSON.stringify(this.view.hud)) this.show({ hud });
      if (snapshot !== null) this.save(snapshot);
      if (events.length > 0) this.callbacks.onEvents?.(events);
    } catch (error) {
      this.fail(error instanceof Error ? error : new Error(String(error)));
    }
  }

  private save(snapshot: Uint8Array): void {
    const { spec } = this.link;
    const { setup } = this.lastSave;
    this.lastSave = saveGame(spec, setup, loadSim(spec, { setup, snapshot }), this.recording);
    this.callbacks.onSave?.(this.lastSave);
  }
}
