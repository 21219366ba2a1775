'worklet';

import type { Sim } from './state.ts';

export interface Timing {
  /** Default: 120. */
  readonly ticksPerSecond?: number;
  /** A longer frame counts as this long. Default: 250. */
  readonly maxFrameMs?: number;
  /** Ticks past this many in a frame are dropped. Default: as many as `maxFrameMs` holds. */
  readonly maxTicksPerFrame?: number;
}

/** All that the kit knows of a game. Live play, bots and replays call this one `step`. */
export interface GameSpec<World extends Sim, Setup> extends Timing {
  readonly id: string;
  /** Goes up whenever the same setup and commands would give another state. */
  readonly rulesVersion: number;
  /** `setup` is plain JSON data, and is stored whole in each replay. */
  readonly createSim: (setup: Setup) => World;
  /** Applies one integer command and adds one to `sim.tick[0]`. */
  readonly step: (sim: World, command: number) => void;
  readonly isOver: (sim: World) => boolean;
  /** Lets the kit catch a replay whose stated score is not the true one. */
  readonly score?: (sim: World) => number;
  /** Checks a setup read from a replay, and throws an error that names what is wrong. */
  readonly parseSetup?: (data: unknown) => Setup;
  /** Lowest and highest command. A replay with any other is refused. */
  readonly commandRange?: readonly [number, number];
  /** A longer replay is refused without being played. */
  readonly maxTicks?: number;
}

const DEFAULT_TICKS_PER_SECOND = 120;
const DEFAULT_MAX_FRAME_MS = 250;

function checkPositive(name: string, value: number): number {
  if (!(value > 0 && value < Infinity)) {
    throw new RangeError(`${name} must be a positive number, not ${value}`);
  }
  return value;
}

export function resolveTiming(timing: Timing): Required<Timing> {
  const ticksPerSecond = timing.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND;
  const maxFrameMs = timing.maxFrameMs ?? DEFAULT_MAX_FRAME_MS;
  // Multiply first: 250 / (1000 / 120) falls just short of 30.
  const ticksInLongestFrame = -Math.floor((-maxFrameMs * ticksPerSecond) / 1000);
  return {
    ticksPerSecond: checkPositive('ticksPerSecond', ticksPerSecond),
    maxFrameMs: checkPositive('maxFrameMs', maxFrameMs),
    maxTicksPerFrame: checkPositive(
      'maxTicksPerFrame',
      timing.maxTicksPerFrame ?? ticksInLongestFrame,
    ),
  };
}
