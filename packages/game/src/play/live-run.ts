import { clearEvents, eventKind } from '@pewpew/loop';
import { createPlayback, type Playback, type Replay, type Run } from '@pewpew/loop/replay';
import {
  EventKind,
  isOver,
  Outcome,
  RELEASED,
  specFor,
  TICKS_PER_SECOND,
  type World,
} from '../sim/index.ts';
import type { Controls } from './controls.ts';
import { FULL_SPEED, type Show } from './show.ts';

const SAVE_POINT_TICKS = 5 * TICKS_PER_SECOND;

/** The player's run. It starts frozen. */
export interface LiveRun extends Show {
  setSpeedPercent(percent: number): void;
  /** Flies a replay alongside, from wherever the run has got to. */
  race(replay: Replay): void;
  /** A run left in its outro is played to its end, so that its replay is a finished one. */
  skipOutro(): void;
  toReplay(): Replay;
}

interface LiveRunOptions {
  readonly run: Run<World>;
  /** Of the replay that the run was resumed from, or none. */
  readonly assists: Replay['assists'];
  readonly controls: Controls;
  readonly onSavePoint: () => void;
  readonly onBoss: () => void;
}

function hasEvent({ events }: World, kind: number): boolean {
  for (let index = 0; index < events.count[0]; index++) {
    if (eventKind(events, index) === kind) return true;
  }
  return false;
}

export function createLiveRun(options: LiveRunOptions): LiveRun {
  const { run, controls, onSavePoint, onBoss } = options;
  const world = run.sim;
  let speedPercent = 0;
  let slowestPercent = options.assists.speedPercent ?? FULL_SPEED;
  let ghost: Playback<World> | null = null;
  controls.attach(world.player.x);

  return {
    world,
    senses: 'felt',
    ghost: () => ghost?.sim ?? null,
    speedPercent: () => speedPercent,
    isOver: () => isOver(world),
    step() {
      if (speedPercent < slowestPercent) slowestPercent = speedPercent;
      run.step(controls.nextCommand());
      if (ghost !== null) {
        ghost.step();
        clearEvents(ghost.sim.events);
      }
      const hasBossEntered = hasEvent(world, EventKind.bossEnter);
      if (hasBossEntered) onBoss();
      if (hasBossEntered || world.tick[0] % SAVE_POINT_TICKS === 0) onSavePoint();
    },
    setSpeedPercent(percent) {
      speedPercent = percent;
    },
    race(replay) {
      ghost = createPlayback(specFor(replay.rulesVersion), replay);
      ghost.seek(world.tick[0]);
    },
    skipOutro() {
      while (world.run.outcome[0] !== Outcome.undecided && !isOver(world)) {
        run.step(RELEASED);
        clearEvents(world.events);
      }
    },
    toReplay: () =>
      run.toReplay(slowestPercent < FULL_SPEED ? { speedPercent: slowestPercent } : {}),
  };
}
