import { clearEvents, randomBetween, randomInt, restore, seedRandom, snapshot } from '@pewpew/loop';
import {
  commandToward,
  createWorld,
  isOver,
  Outcome,
  resultOf,
  step,
  type Level,
  type World,
} from '../sim/index.ts';
import type { Temperament } from './forecast.ts';
import { cheapestAnywhere } from './planner.ts';
import { createSight, look } from './sight.ts';

/** A command is held for this long, which keeps the replays small. */
const DECISION_TICKS = 5;
const MOST_FAILURES = 4000;
/** A rewind goes back up to this many decisions, and further the longer one spot resists. */
const REWIND = { base: 10, perFailure: 1 };
const DETOUR = { mostDecisions: 8, mostUnits: 2.5 };
const TEMPERAMENTS: readonly Temperament[] = [
  { margin: 0.4, greed: 0.25 },
  { margin: 0.3, greed: 0.5 },
  { margin: 0.2, greed: 1 },
];

function hold(world: World, command: number): void {
  for (let tick = 0; tick < DECISION_TICKS; tick++) step(world, command);
  clearEvents(world.events);
}

/** Plays on until hit, then rewinds to a snapshot and tries a random detour from there. */
function searchUnhurt(world: World, temperament: Temperament): number[] | null {
  const random = seedRandom(new Uint32Array(4), world.level.seed);
  const sight = createSight();
  const snapshots: Uint8Array[] = [];
  const commands: number[] = [];
  let detour = { command: 0, decisions: 0 };
  let furthest = 0;
  let failuresHere = 0;
  for (let failures = 0; failures < MOST_FAILURES;) {
    snapshots[commands.length] = snapshot(world, snapshots[commands.length]);
    const command =
      detour.decisions-- > 0
        ? detour.command
        : commandToward(cheapestAnywhere(look(sight, world), temperament));
    commands.push(command);
    hold(world, command);
    if (world.run.hits[0] === 0 && world.run.outcome[0] !== Outcome.timedOut) {
      if (isOver(world)) return commands;
      continue;
    }
    failures += 1;
    failuresHere = commands.length > furthest ? 0 : failuresHere + 1;
    furthest = Math.max(furthest, commands.length);
    const rewind = 1 + randomInt(random, REWIND.base + REWIND.perFailure * failuresHere);
    commands.length = Math.max(0, commands.length - rewind);
    restore(world, snapshots[commands.length]);
    const x = world.player.x[0] + randomBetween(random, -DETOUR.mostUnits, DETOUR.mostUnits);
    detour = { command: commandToward(x), decisions: 1 + randomInt(random, DETOUR.mostDecisions) };
  }
  return null;
}

/** The command for each tick of a run that takes no hit and earns three stars, or null. */
export function searchFlawless(level: Level): number[] | null {
  for (const temperament of TEMPERAMENTS) {
    const world = createWorld({ level });
    const decisions = searchUnhurt(world, temperament);
    if (decisions === null || resultOf(world).stars < 3) continue;
    return Array.from(
      { length: world.tick[0] },
      (_, tick) => decisions[Math.floor(tick / DECISION_TICKS)],
    );
  }
  return null;
}
