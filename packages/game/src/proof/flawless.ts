import { decodeReplay, ReplayError, type Replay } from '@pewpew/loop/replay';
import { LEVELS, RULES } from '../sim/index.ts';
import { FLAWLESS_CODES } from './flawless.gen.ts';
import { asPart, type Job } from './job.ts';
import { openReplay } from './open-replay.ts';

/** The committed run of an official level that takes no hit and earns three stars. */
export function flawlessReplay(levelNumber: number): Replay {
  return decodeReplay(FLAWLESS_CODES[levelNumber - 1]);
}

/** The score to beat. `pewpew verify` holds it to what the replay really scores. */
export function medalScore(levelNumber: number): number {
  return flawlessReplay(levelNumber).score;
}

/** Plays a level's flawless run on this engine. Returns what is wrong with it, or null. */
export function* checkFlawless(
  levelNumber: number,
  code = FLAWLESS_CODES[levelNumber - 1],
): Job<string | null> {
  try {
    const opened = yield* openReplay(code);
    const { stars, hits } = opened.result;
    if (opened.replay.rulesVersion !== RULES.version) return 'The flawless run has older rules.';
    if (opened.levelNumber !== levelNumber || opened.setup.startAtBoss) {
      return 'The flawless run is not of this level as it now stands.';
    }
    return stars === 3 && hits === 0 ? null : `The run has ${stars} stars and ${hits} hits.`;
  } catch (error) {
    if (error instanceof ReplayError) return error.message;
    throw error;
  }
}

export interface SelfTest {
  readonly passed: number;
  readonly total: number;
  readonly failures: readonly string[];
}

/** Replays every level's proof on this device, comparing each hash with the recorded one. */
export function* selfTest(): Job<SelfTest> {
  const total = LEVELS.length;
  const failures: string[] = [];
  for (let index = 0; index < total; index++) {
    const fault = yield* asPart(checkFlawless(index + 1), index, total);
    if (fault !== null) failures.push(`Level ${index + 1}: ${fault}`);
  }
  return { passed: total - failures.length, total, failures };
}
