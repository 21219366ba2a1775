import { restore, snapshot, type GameSpec, type Sim } from '../core/index.ts';
import { commandAt, fastForward, startReplay } from './cursor.ts';
import type { Replay } from './replay.ts';

const SNAPSHOT_TICKS = 120;
/** Bounds memory: a longer replay spaces its snapshots further apart. */
const MOST_SNAPSHOTS = 1024;

export interface Playback<World extends Sim> {
  readonly sim: World;
  isAtEnd(): boolean;
  /** One tick, unless at the end. Its events stay queued for the caller. */
  step(): void;
  /** Goes to any tick from the snapshot before it. Snapshots are taken as seeks pass them. */
  seek(tick: number): void;
}

/** Plays a replay for watching. It compares no hashes: `verifyReplay` does. */
export function createPlayback<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  replay: Replay,
): Playback<World> {
  const sim = startReplay(spec, replay);
  const spacing = Math.max(SNAPSHOT_TICKS, Math.ceil(replay.ticks / MOST_SNAPSHOTS));
  const snapshots = [snapshot(sim)];
  const isAtEnd = (): boolean => sim.tick[0] >= replay.ticks || spec.isOver(sim);
  return {
    sim,
    isAtEnd,
    step() {
      if (!isAtEnd()) spec.step(sim, commandAt(replay, sim.tick[0]));
    },
    seek(tick) {
      const target = Math.min(Math.max(Math.round(tick) || 0, 0), replay.ticks);
      const wanted = Math.floor(target / spacing);
      restore(sim, snapshots[Math.min(wanted, snapshots.length - 1)]);
      while (snapshots.length <= wanted) {
        fastForward(spec, sim, replay, snapshots.length * spacing);
        snapshots.push(snapshot(sim));
      }
      fastForward(spec, sim, replay, target);
    },
  };
}
