import { emitVital } from '@pewpew/loop';
import { TICKS_PER_SECOND } from '../constants.ts';
import { EventKind } from '../events.ts';
import { addPoints, SCORING } from '../score.ts';
import { bossTicksLeft, findBoss } from '../view.ts';
import { BossMode, Outcome, type World } from '../world.ts';

const OUTRO_TICKS = { loss: 40, win: 60, bossWin: 170 };

function judge(world: World): number {
  const { player, run, level, boss, bossRow } = world;
  if (player.lives[0] === 0) return Outcome.destroyed;
  if (bossRow === null) return run.distance[0] >= level.length ? Outcome.won : Outcome.undecided;
  if (boss.mode[0] === BossMode.absent) return Outcome.undecided;
  if (findBoss(world) === -1) return Outcome.won;
  return bossTicksLeft(world) <= 0 ? Outcome.timedOut : Outcome.undecided;
}

function payForWin(world: World): void {
  const { player, bossRow, rules } = world;
  const bossPoints = bossRow === null ? 0 : rules.bodies[bossRow.kind].points;
  const secondsLeft = Math.floor(bossTicksLeft(world) / TICKS_PER_SECOND);
  const timePoints = secondsLeft * SCORING.pointsPerBossSecond;
  const lifePoints = player.lives[0] * SCORING.pointsPerLife;
  addPoints(world, bossPoints + timePoints + lifePoints, player.x[0], 0);
}

/** Decides the run, then counts down a short outro in which nothing can change the result. */
export function outcome(world: World): void {
  const { run, player, bossRow } = world;
  if (run.outcome[0] !== Outcome.undecided) {
    if (--run.outroTicks[0] === 0) emitVital(world, EventKind.end, run.outcome[0], player.x[0], 0);
    return;
  }
  const verdict = judge(world);
  if (verdict === Outcome.undecided) return;
  run.outcome[0] = verdict;
  run.outroTicks[0] = OUTRO_TICKS.loss;
  if (verdict === Outcome.won) {
    run.outroTicks[0] = bossRow === null ? OUTRO_TICKS.win : OUTRO_TICKS.bossWin;
    payForWin(world);
  }
  emitVital(world, EventKind.decided, verdict, player.x[0], 0);
}
