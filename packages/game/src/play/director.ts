import { resumeRun, startRun, type Replay, type Run } from '@pewpew/loop/replay';
import {
  baseOf,
  frontierOf,
  pausedAt,
  reduce,
  TITLE,
  type Action,
  type Mission,
  type Screen,
} from '../flow/index.ts';
import type { SaveStore } from '../save/index.ts';
import {
  LEVELS,
  pewpew,
  resultOf,
  specFor,
  TICKS_PER_SECOND,
  type Setup,
  type World,
  type WorldView,
} from '../sim/index.ts';
import { createAttract } from './attract.ts';
import { createControls } from './controls.ts';
import { ghostFor } from './ghosts.ts';
import { createLiveRun, type LiveRun } from './live-run.ts';
import { FULL_SPEED, type Show } from './show.ts';
import { createSignal } from './signal.ts';
import type { Theatre } from './theatre.ts';
import { createViewer, type Viewer } from './viewer.ts';

/** A run given up sooner than this is a slip of the thumb, and pushes no real one off the list. */
const SHORTEST_KEPT_TICKS = TICKS_PER_SECOND;

export interface DirectorOptions {
  readonly store: SaveStore;
  readonly theatre: Theatre;
  readonly loadFlawless: (levelNumber: number) => Promise<Replay>;
  /** Something went wrong that play can go on without. The message is for the player. */
  readonly onTrouble: (message: string) => void;
}

interface Attempt {
  readonly mission: Mission;
  readonly live: LiveRun;
  isRecorded: boolean;
}

/** Holds the current screen, and makes the theatre and the save follow it. */
export class Director {
  readonly screen = createSignal<Screen>(TITLE);
  readonly viewer = createSignal<Viewer | null>(null);
  /** Of the player's run, if there is one. */
  readonly world = createSignal<WorldView | null>(null);
  readonly ghostLabel = createSignal<string | null>(null);
  readonly controls = createControls();
  private readonly options: DirectorOptions;
  private attempt: Attempt | null = null;
  private attract: Show | null = null;
  private attractTurn = 0;

  constructor(options: DirectorOptions) {
    this.options = options;
    this.go(this.restore());
  }

  readonly dispatch = (action: Action): void => {
    const before = this.screen.get();
    const after = reduce(before, action, this.options.store.getState());
    if (after !== before) this.go(after);
  };

  /** The player's attention has gone elsewhere. Only they can undo this. */
  readonly interrupt = (): void => {
    this.dispatch({ type: 'pause' });
    this.viewer.get()?.setPlaying(false);
  };

  frame(frameMs: number): void {
    this.options.theatre.frame(frameMs);
    const { attempt, attract } = this;
    if (attempt?.live.isOver() && this.screen.get().name === 'play') {
      const { live } = attempt;
      this.dispatch({ type: 'finish', result: resultOf(live.world), replay: live.toReplay() });
      this.record(attempt);
    }
    if (attract?.isOver()) {
      this.attract = null;
      this.options.theatre.present(this.showFor(this.screen.get()));
    }
  }

  /** Picks up the run that a kill or a reload cut short. */
  private restore(): Screen {
    const { store, onTrouble } = this.options;
    const saved = store.getState().runInProgress;
    if (saved === null) return TITLE;
    try {
      const run = resumeRun(specFor(saved.replay.rulesVersion), saved.replay);
      const screen = pausedAt(saved.origin, {
        ...(saved.replay.setup as Setup),
        level: run.sim.level,
      });
      this.begin(screen.mission, run, saved.replay.assists);
      return screen;
    } catch (error) {
      onTrouble(`Your unfinished run could not be picked up. ${(error as Error).message}`);
      store.clearRunInProgress();
      return TITLE;
    }
  }

  private go(screen: Screen): void {
    const base = baseOf(screen);
    const mission = 'mission' in base ? base.mission : null;
    if (mission !== (this.attempt?.mission ?? null)) {
      this.abandon();
      if (mission !== null) this.begin(mission, startRun(pewpew, mission.setup), {});
    } else if (this.screen.get().name === 'play') {
      this.controls.releaseAll();
      this.saveRun();
    }
    const { speedPercent } = this.options.store.getState().settings;
    const isPaused = base.name === 'pause';
    this.attempt?.live.setSpeedPercent(
      isPaused ? 0 : base.name === 'play' ? speedPercent : FULL_SPEED,
    );
    this.options.theatre.present(this.showFor(screen));
    this.world.set(this.attempt?.live.world ?? null);
    this.screen.set(screen);
  }

  private showFor(screen: Screen): Show {
    const { theatre, store } = this.options;
    const replay = screen.name === 'viewer' ? screen.replay : null;
    if (replay !== (this.viewer.get()?.replay ?? null)) {
      this.viewer.set(replay === null ? null : createViewer(replay, theatre));
    }
    const show = this.viewer.get() ?? this.attempt?.live;
    if (show !== undefined) {
      this.attract = null;
      return show;
    }
    const { tier } = LEVELS[frontierOf(store.getState().progress) - 1];
    this.attract ??= createAttract(tier, this.attractTurn++);
    return this.attract;
  }

  private begin(mission: Mission, run: Run<World>, assists: Replay['assists']): void {
    const { store, loadFlawless, onTrouble } = this.options;
    const { origin } = mission;
    const live = createLiveRun({
      run,
      assists,
      controls: this.controls,
      onSavePoint: () => this.saveRun(),
      onBoss: () => origin.kind === 'level' && store.meetBoss(origin.levelNumber),
    });
    this.attempt = { mission, live, isRecorded: false };
    this.ghostLabel.set(null);
    ghostFor(mission, store.getState(), loadFlawless)
      .then((ghost) => {
        if (ghost === null || this.attempt?.live !== live) return;
        live.race(ghost.replay);
        this.ghostLabel.set(ghost.label);
      })
      .catch((error: Error) => onTrouble(`The ghost could not be loaded. ${error.message}`));
  }

  private saveRun(): void {
    if (this.attempt === null || this.attempt.live.isOver()) return;
    const { mission, live } = this.attempt;
    this.options.store.saveRunInProgress({ origin: mission.origin, replay: live.toReplay() });
  }

  private record(attempt: Attempt): void {
    const { mission, live } = attempt;
    attempt.isRecorded = true;
    const result = resultOf(live.world);
    this.options.store.recordRun({ origin: mission.origin, replay: live.toReplay(), result });
  }

  private abandon(): void {
    const { attempt } = this;
    this.attempt = null;
    if (attempt === null || attempt.isRecorded) return;
    attempt.live.skipOutro();
    if (attempt.live.world.tick[0] >= SHORTEST_KEPT_TICKS) this.record(attempt);
    else this.options.store.clearRunInProgress();
  }
}
