import { clearEvents, hashState, type GameSpec, type Sim } from '../core/index.ts';
import { checkpointTicksOf } from '../core/recorder.ts';
import { checkLimit, malformed, ReplayError, type Replay } from './replay.ts';

/** Where the `(tick, command)` pair in force at a tick starts, by binary search. */
function changeAt({ commands }: Replay, tick: number): number {
  let low = 0;
  let high = (commands.length >> 1) - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (commands[middle * 2] <= tick) low = middle;
    else high = middle - 1;
  }
  return low * 2;
}

export function commandAt(replay: Replay, tick: number): number {
  return replay.commands[changeAt(replay, tick) + 1];
}

function checkBelongsTo<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  replay: Replay,
): void {
  if (replay.game !== spec.id) {
    throw new ReplayError('foreign', `The replay is of "${replay.game}", not of "${spec.id}".`);
  }
  if (replay.rulesVersion > spec.rulesVersion) {
    throw new ReplayError(
      'newer',
      `The replay needs newer rules (version ${replay.rulesVersion}; this release has ${spec.rulesVersion}). Update to open it.`,
    );
  }
  if (replay.rulesVersion < spec.rulesVersion) {
    throw new ReplayError(
      'foreign',
      `The replay needs rules version ${replay.rulesVersion}, not ${spec.rulesVersion}.`,
    );
  }
  checkLimit('ticks', replay.ticks, spec.maxTicks ?? Infinity);
  if (replay.checkpointTicks !== checkpointTicksOf(spec)) {
    throw malformed('its checkpoints are not 5 s apart');
  }
  const [lowest, highest] = spec.commandRange ?? [-Infinity, Infinity];
  for (let at = 1; at < replay.commands.length; at += 2) {
    const command = replay.commands[at];
    if (command < lowest || command > highest) {
      throw malformed(`command ${command} is outside ${lowest} to ${highest}`);
    }
  }
}

/** The replay's setup, once the spec has accepted the replay and checked the setup. */
export function setupOf<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  replay: Replay,
): Setup {
  checkBelongsTo(spec, replay);
  return guardSetup(
    () => (spec.parseSetup ? spec.parseSetup(replay.setup) : replay.setup) as Setup,
  );
}

function guardSetup<Result>(use: () => Result): Result {
  try {
    return use();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new ReplayError('setup', `The replay's setup is not valid: ${cause}`);
  }
}

/** A new world at the replay's tick 0. */
export function startReplay<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  replay: Replay,
): World {
  const setup = setupOf(spec, replay);
  return guardSetup(() => spec.createSim(setup));
}

/** Steps to `tick`, or to the run's end if that is sooner, discarding events. */
export function fastForward<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  sim: World,
  replay: Replay,
  tick: number,
): void {
  const { commands } = replay;
  let change = changeAt(replay, sim.tick[0]);
  for (let now = sim.tick[0]; now < tick && !spec.isOver(sim); now++) {
    while (change + 2 < commands.length && commands[change + 2] <= now) change += 2;
    spec.step(sim, commands[change + 1]);
    clearEvents(sim.events);
  }
}

/** Steps to `tick` and says whether the state there has the recorded hash. */
export function reaches<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  sim: World,
  replay: Replay,
  tick: number,
  hash: number,
): boolean {
  fastForward(spec, sim, replay, tick);
  return sim.tick[0] === tick && hashState(sim) === hash;
}
