'worklet';

import { hashState } from './hash.ts';
import { resolveTiming, type GameSpec, type Timing } from './spec.ts';
import type { Sim } from './state.ts';

const CHECKPOINT_SECONDS = 5;
/** Over two minutes of a command that changes on every tick at 120 ticks a second. */
const DEFAULT_LOG_CAPACITY = 16384;

/** The command log and the checkpoint hashes of a run. Both live outside the state buffer. */
export interface Recorder {
  readonly checkpointTicks: number;
  /** `(tick, command)` pairs, one for each change. */
  readonly commands: Int32Array;
  readonly commandCount: Uint32Array;
  readonly checkpoints: Uint32Array;
  readonly checkpointCount: Uint32Array;
  /** NaN until the first command, so that the first is always logged. */
  readonly lastCommand: Float64Array;
}

/** What has been moved out of a recorder. Plain arrays, so it can cross threads and grow. */
export interface Recording {
  readonly commands: number[];
  readonly checkpoints: number[];
}

export function checkpointTicksOf(timing: Timing): number {
  return Math.max(1, Math.round(CHECKPOINT_SECONDS * resolveTiming(timing).ticksPerSecond));
}

/** Holds at least `capacity` ticks between two drains. */
export function createRecorder(timing: Timing, capacity?: number): Recorder {
  const ticks = capacity ?? DEFAULT_LOG_CAPACITY;
  const checkpointTicks = checkpointTicksOf(timing);
  return {
    checkpointTicks,
    commands: new Int32Array(ticks * 2),
    commandCount: new Uint32Array(1),
    checkpoints: new Uint32Array(Math.floor(ticks / checkpointTicks) + 2),
    checkpointCount: new Uint32Array(1),
    lastCommand: new Float64Array(1).fill(NaN),
  };
}

/** True once either log is half full: the host then calls `drainRecorder`. */
export function needsDraining(recorder: Recorder): boolean {
  return (
    recorder.commandCount[0] * 4 >= recorder.commands.length ||
    recorder.checkpointCount[0] * 2 >= recorder.checkpoints.length
  );
}

/** Appends what was logged since the last drain to `recording`, and empties the logs. */
export function drainRecorder(recorder: Recorder, recording: Recording): Recording {
  for (let index = 0; index < recorder.commandCount[0] * 2; index++) {
    recording.commands.push(recorder.commands[index]);
  }
  for (let index = 0; index < recorder.checkpointCount[0]; index++) {
    recording.checkpoints.push(recorder.checkpoints[index]);
  }
  recorder.commandCount[0] = 0;
  recorder.checkpointCount[0] = 0;
  return recording;
}

/** One tick of live play: logs the command if it changed, steps, and hashes at a checkpoint. */
export function stepAndRecord<World extends Sim>(
  spec: Pick<GameSpec<World, never>, 'step' | 'isOver'>,
  sim: World,
  recorder: Recorder,
  command: number,
): void {
  if (spec.isOver(sim)) return;
  const { commands, commandCount, checkpoints, checkpointCount, lastCommand } = recorder;
  const tick = sim.tick[0];
  const isChange = command !== lastCommand[0];
  const isCheckpoint = (tick + 1) % recorder.checkpointTicks === 0;
  if ((command | 0) !== command) {
    throw new RangeError(`A command must be a 32-bit integer, not ${command}`);
  }
  if (
    (isChange && commandCount[0] * 2 === commands.length) ||
    (isCheckpoint && checkpointCount[0] === checkpoints.length)
  ) {
    throw new RangeError('The command log is full: call drainRecorder when needsDraining is true');
  }
  if (isChange) {
    commands[commandCount[0] * 2] = tick;
    commands[commandCount[0] * 2 + 1] = command;
    commandCount[0] += 1;
    lastCommand[0] = command;
  }
  // `| 0` turns -0 into the 0 that the log holds.
  spec.step(sim, command | 0);
  if (sim.tick[0] !== tick + 1) throw new Error('step must add exactly one to sim.tick[0]');
  if (isCheckpoint) {
    checkpoints[checkpointCount[0]] = hashState(sim);
    checkpointCount[0] += 1;
  }
}
