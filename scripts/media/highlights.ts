import { flawlessReplay } from '@pewpew/game/proof';
import {
  BossMode,
  EventKind,
  Outcome,
  pewpew,
  Role,
  type Setup,
  type World,
} from '@pewpew/game/sim';
import { clearEvents, readEvents } from '@pewpew/loop';

/** An explosion looks its best this many ticks in. */
const BLOOM_TICKS = 9;
const WORTH = { kind: 3, body: 0.15, enemyShot: 0.3, warning: 8, blastRadius: 16 };

function interestOf({ bodies, boss, bossRow, rules, run }: World): number {
  if (run.outcome[0] !== Outcome.undecided) return -Infinity;
  if (bossRow !== null && boss.mode[0] <= BossMode.entering) return -Infinity;
  const kinds = [...bodies.kind.subarray(0, bodies.count[0])].filter(
    (_, slot) => bodies.y[slot] > 1 && bodies.y[slot] < 14,
  );
  const shots = kinds.filter((kind) => rules.bodies[kind].role === Role.enemyShot);
  const isWarning = boss.mode[0] === BossMode.warning && boss.countdownTicks[0] < 20;
  return (
    new Set(kinds).size * WORTH.kind +
    kinds.length * WORTH.body +
    shots.length * WORTH.enemyShot +
    (isWarning ? WORTH.warning : 0)
  );
}

/** The first tick of the liveliest `span` ticks in a level's flawless run. */
export function findHighlight(levelNumber: number, span: number): number {
  const { setup, commands, ticks } = flawlessReplay(levelNumber);
  const world = pewpew.createSim(setup as Setup);
  const interest = new Array<number>(ticks + BLOOM_TICKS).fill(0);
  // The rest is earned on every tick of a span, and an explosion only once.
  const blastWorth = WORTH.blastRadius * Math.max(1, span / BLOOM_TICKS);
  for (let tick = 0, next = 0; tick < ticks; tick++) {
    if (commands[next] === tick) next += 2;
    pewpew.step(world, commands[next - 1]);
    interest[tick] += interestOf(world);
    for (const { kind, value } of readEvents(world.events)) {
      if (kind !== EventKind.destroy) continue;
      interest[tick + BLOOM_TICKS] += world.rules.bodies[value].radius * blastWorth;
    }
    clearEvents(world.events);
  }
  const totals = interest
    .slice(0, ticks - span)
    .map((_, from) => interest.slice(from, from + span).reduce((sum, value) => sum + value));
  return totals.indexOf(Math.max(...totals)) + 1;
}
