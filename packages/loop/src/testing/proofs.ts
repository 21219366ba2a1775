import {
  advanceClock,
  clearEvents,
  createClock,
  hashState,
  randomBetween,
  randomInt,
  restore,
  seedRandom,
  snapshot,
  type GameSpec,
  type Sim,
} from '../core/index.ts';
import { commandAt, fastForward } from '../replay/cursor.ts';
import { decodeReplay, diffStates, encodeReplay, playRun, verifyReplay } from '../replay/index.ts';
import type { Replay } from '../replay/index.ts';

/** A run to prove things about. */
export interface Script<World extends Sim, Setup> {
  readonly setup: Setup;
  /** Gives the command for the next tick: a bot, or `randomPlayer`. */
  readonly player: (sim: World) => number;
  /** The run stops here if it is not over by then. */
  readonly ticks: number;
}

const STEADY_HERTZ = [30, 60, 90, 120, 144, 240];
const UNEVEN_SCHEDULES = 3;
const LONGEST_UNEVEN_FRAME_MS = 400;
const DEFAULT_SNAPSHOTS = 12;

function record<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  { setup, player, ticks }: Script<World, Setup>,
): [World, Replay] {
  const run = playRun(spec, setup, player, ticks);
  if (run.sim.tick[0] === 0) throw new Error('The script ran no tick, so it proves nothing');
  return [run.sim, run.toReplay()];
}

function assertSame(expected: Sim, actual: Sim, what: string): void {
  const difference = diffStates(expected, actual);
  if (difference === null) return;
  const { tick, field, a, b } = difference;
  throw new Error(`${what}: at tick ${tick}, ${field} is ${b} instead of ${a}`);
}

/** Records the script, stores it as a file, and plays that in a new world. Returns the hash. */
export function proveReplay<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  script: Script<World, Setup>,
): number {
  const [, replay] = record(spec, script);
  const first = spec.createSim(script.setup);
  const second = spec.createSim(script.setup);
  for (let tick = 0; tick <= replay.ticks; tick++) {
    fastForward(spec, first, replay, tick);
    fastForward(spec, second, replay, tick);
    assertSame(first, second, 'The same commands gave two states');
  }
  return hashState(verifyReplay(spec, decodeReplay(encodeReplay(replay))));
}

/** Plays the script at six display rates and with uneven, stalling frames. Returns the hash. */
export function proveFrameGrouping<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  script: Script<World, Setup>,
): number {
  const [expected, replay] = record(spec, script);
  const schedules = new Map(STEADY_HERTZ.map((hertz) => [`${hertz} Hz`, () => 1000 / hertz]));
  for (let seed = 1; seed <= UNEVEN_SCHEDULES; seed++) {
    const random = seedRandom(new Uint32Array(4), seed);
    schedules.set(`uneven frames ${seed}`, () => randomBetween(random, 0, LONGEST_UNEVEN_FRAME_MS));
  }
  for (const [name, nextFrameMs] of schedules) {
    const sim = spec.createSim(script.setup);
    const clock = createClock(spec);
    for (let tick = 0; tick < replay.ticks;) {
      const frameEnd = Math.min(tick + advanceClock(clock, nextFrameMs()), replay.ticks);
      for (; tick < frameEnd; tick++) spec.step(sim, commandAt(replay, tick));
      clearEvents(sim.events);
    }
    assertSame(expected, sim, `Grouping ticks into frames (${name}) changed the run`);
  }
  return hashState(expected);
}

/** Restores snapshots from seeded ticks into new worlds, and plays each on. Returns the hash. */
export function proveSnapshots<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  script: Script<World, Setup>,
  snapshots = DEFAULT_SNAPSHOTS,
): number {
  const [expected, replay] = record(spec, script);
  const random = seedRandom(new Uint32Array(4), replay.finalHash);
  const source = spec.createSim(script.setup);
  // One tick from each equal stretch of the run, so `snapshots = ticks` tries every tick.
  const stretch = Math.max(1, Math.floor(replay.ticks / snapshots));
  for (let start = 0; start < replay.ticks; start += stretch) {
    fastForward(spec, source, replay, Math.min(start + randomInt(random, stretch), replay.ticks));
    const copy = spec.createSim(script.setup);
    restore(copy, snapshot(source));
    fastForward(spec, copy, replay, replay.ticks);
    assertSame(expected, copy, `A snapshot from tick ${source.tick[0]} had another future`);
  }
  return hashState(expected);
}
