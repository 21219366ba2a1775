import { clearEvents, hashState, type GameSpec, type Sim } from '../core/index.ts';
import {
  checkpointTicksOf,
  createRecorder,
  drainRecorder,
  needsDraining,
  stepAndRecord,
  type Recording,
} from '../core/recorder.ts';
import { commandAt, setupOf } from './cursor.ts';
import type { Replay } from './replay.ts';
import { verifyReplay } from './verify.ts';

/** A run being recorded on the JS thread. */
export interface Run<World extends Sim> {
  readonly sim: World;
  /** One tick. Its events stay queued for the caller. A finished run ignores it. */
  step(command: number): void;
  /** The run so far. It can be taken at any tick, and any number of times. */
  toReplay(assists?: Replay['assists']): Replay;
}

/** A replay from a recording that starts at tick 0, and the world at its end. */
export function buildReplay<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  setup: Setup,
  sim: World,
  recording: Recording,
  assists: Replay['assists'] = {},
): Replay {
  return {
    game: spec.id,
    rulesVersion: spec.rulesVersion,
    setup,
    assists,
    ticks: sim.tick[0],
    score: spec.score?.(sim) ?? 0,
    commands: Int32Array.from(recording.commands),
    checkpointTicks: checkpointTicksOf(spec),
    checkpoints: Uint32Array.from(recording.checkpoints),
    finalHash: hashState(sim),
  };
}

function continueRun<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  setup: Setup,
  sim: World,
  recording: Recording,
  lastCommand: number,
): Run<World> {
  const recorder = createRecorder(spec);
  recorder.lastCommand[0] = lastCommand;
  return {
    sim,
    step(command) {
      if (needsDraining(recorder)) drainRecorder(recorder, recording);
      stepAndRecord(spec, sim, recorder, command);
    },
    toReplay: (assists) =>
      buildReplay(spec, setup, sim, drainRecorder(recorder, recording), assists),
  };
}

export function startRun<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  setup: Setup,
): Run<World> {
  return continueRun(spec, setup, spec.createSim(setup), { commands: [], checkpoints: [] }, NaN);
}

/** Picks up an unfinished run from its replay, which is verified on the way. */
export function resumeRun<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  replay: Replay,
): Run<World> {
  const sim = verifyReplay(spec, replay);
  const recording = {
    commands: Array.from(replay.commands),
    checkpoints: Array.from(replay.checkpoints),
  };
  const lastCommand = replay.ticks > 0 ? commandAt(replay, replay.ticks) : NaN;
  return continueRun(spec, setupOf(spec, replay), sim, recording, lastCommand);
}

/** Lets `player` play until the run is over, or for `ticks`, discarding events. */
export function playRun<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  setup: Setup,
  player: (sim: World) => number,
  ticks: number,
): Run<World> {
  const run = startRun(spec, setup);
  while (run.sim.tick[0] < ticks && !spec.isOver(run.sim)) {
    run.step(player(run.sim));
    clearEvents(run.sim.events);
  }
  return run;
}
