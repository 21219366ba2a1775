import { clearEvents, readEvents, type GameEvent, type GameSpec, type Sim } from '../core/index.ts';
import {
  createRecorder,
  drainRecorder,
  needsDraining,
  stepAndRecord,
  type Recording,
} from '../core/recorder.ts';
import { resolveTiming } from '../core/spec.ts';
import { commandAt } from '../replay/cursor.ts';
import { playRun } from '../replay/index.ts';
import { loadSim, recordingOf, saveGame, type SavedGame } from '../save/saved-game.ts';

/** The command for every tick of a phase but its first, which gets the move. */
const WAIT = 0;

export interface TurnSpec<World extends Sim, Setup> extends GameSpec<World, Setup> {
  /** True between moves, when nothing is in motion. */
  readonly isSettled: (sim: World) => boolean;
}

export interface TimedEvent extends GameEvent {
  /** From the move to the end of the tick that emitted the event. */
  readonly atMs: number;
}

export interface Phase<Setup> {
  /** The game after the move. */
  readonly game: SavedGame<Setup>;
  readonly events: readonly TimedEvent[];
  readonly durationMs: number;
}

function checkMove<World extends Sim, Setup>(
  spec: TurnSpec<World, Setup>,
  sim: World,
  move: number,
  maxTicks: number,
): void {
  const [lowest, highest] = spec.commandRange ?? [-Infinity, Infinity];
  if (!Number.isInteger(maxTicks) || maxTicks < 1) {
    throw new RangeError(`maxTicks must be a whole number from 1 up, not ${maxTicks}`);
  }
  if (!Number.isInteger(move) || move === WAIT || move < lowest || move > highest) {
    throw new RangeError(
      `A move is a command from ${lowest} to ${highest} other than 0, not ${move}`,
    );
  }
  if (spec.isOver(sim)) throw new Error('The game is over, so there is no move to make');
}

/** Plays a move until the world settles. It is pure: `before` is not changed, even by a throw. */
export function simulatePhase<World extends Sim, Setup>(
  spec: TurnSpec<World, Setup>,
  before: SavedGame<Setup>,
  move: number,
  { maxTicks }: { readonly maxTicks: number },
): Phase<Setup> {
  const sim = loadSim(spec, before);
  checkMove(spec, sim, move, maxTicks);
  const { ticksPerSecond } = resolveTiming(spec);
  const recorder = createRecorder(spec);
  const recording = recordingOf(before);
  const events: TimedEvent[] = [];
  for (let ticks = 1; ticks <= maxTicks; ticks++) {
    if (needsDraining(recorder)) drainRecorder(recorder, recording);
    stepAndRecord(spec, sim, recorder, ticks === 1 ? move : WAIT);
    if (sim.events.dropped[0] > 0) {
      throw new RangeError('One tick overfilled the event queue: raise eventCapacity');
    }
    const atMs = (ticks * 1000) / ticksPerSecond;
    for (const event of readEvents(sim.events)) events.push({ ...event, atMs });
    clearEvents(sim.events);
    if (spec.isSettled(sim) || spec.isOver(sim)) {
      const game = saveGame(spec, before.setup, sim, drainRecorder(recorder, recording));
      return { game, events, durationMs: atMs };
    }
  }
  throw new RangeError(`Move ${move} has not settled after maxTicks (${maxTicks})`);
}

/** The game before its last move, or null if there was none. It plays the earlier moves again. */
export function undoMove<World extends Sim, Setup>(
  spec: TurnSpec<World, Setup>,
  { setup, replay }: SavedGame<Setup>,
): SavedGame<Setup> | null {
  let moveTick = replay.ticks - 1;
  while (moveTick >= 0 && commandAt(replay, moveTick) === WAIT) moveTick -= 1;
  if (moveTick < 0) return null;
  const run = playRun(spec, setup, (sim) => commandAt(replay, sim.tick[0]), moveTick);
  const { commands, checkpoints } = run.toReplay();
  const recording: Recording = { commands: [...commands], checkpoints: [...checkpoints] };
  return saveGame(spec, setup, run.sim, recording);
}
