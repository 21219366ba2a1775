import { decodeReplay, encodeReplayCode, startRun, type Replay } from '@pewpew/loop/replay';
import { LevelError, parseLevel, pewpew, type Level, type Setup } from '../sim/index.ts';
import type { Job } from './job.ts';
import { playBack } from './open-replay.ts';
import { isProof, proveLevel } from './prove-level.ts';

// A level's code is a replay of it, since a replay already holds its whole level.
// The maker's win is the proof; a replay of no ticks says that the bot will supply one.

export interface ProvenLevel {
  readonly level: Level;
  readonly proof: Replay;
  readonly provenBy: 'maker' | 'bot';
}

export function encodeLevelCode(level: Level, makersWin: Replay | null): string {
  const checked = parseLevel(level);
  if (makersWin === null) return encodeReplayCode(startRun(pewpew, { level: checked }).toReplay());
  const played = parseLevel((makersWin.setup as Setup).level);
  if (JSON.stringify(played) !== JSON.stringify(checked)) {
    throw new LevelError('The winning run is of another level, so it proves nothing of this one.');
  }
  return encodeReplayCode(makersWin);
}

/** Checks the proof that a code or link carries. Throws a `ReplayError` or a `LevelError`. */
export function* openLevelCode(source: Uint8Array | string): Job<ProvenLevel> {
  const replay = decodeReplay(source);
  const world = yield* playBack(replay);
  const { level } = world;
  if (replay.ticks > 0) {
    if (isProof(world) && !(replay.setup as Setup).startAtBoss) {
      return { level, proof: replay, provenBy: 'maker' };
    }
    throw new LevelError("This level is not proven: its maker's run does not win the whole of it.");
  }
  const proof = yield* proveLevel(level);
  if (proof === null) throw new LevelError('This level is not proven: the bot does not win it.');
  return { level, proof, provenBy: 'bot' };
}
