import { emit } from '@pewpew/loop';
import { ARMOURED, DEAD, INVULNERABLE_TICKS, PICKUP_REACH, ROCKET_RADIUS } from '../constants.ts';
import { EventKind } from '../events.ts';
import { closestSquared } from '../math.ts';
import { Role, type BodyRow } from '../rules/bodies.ts';
import { reward, SCORING, setStreak } from '../score.ts';
import { pullOf } from '../steering.ts';
import { Outcome, type World } from '../world.ts';

/** No two bodies close on each other by more than this in a tick. A test holds the tables to it. */
export const MAX_CLOSING = 1;
/** No hazard is wider than this, with a shot's radius added. Bosses are the widest. */
export const MAX_TOUCHING = 1.95;
const SHOT_RANGE_SQUARED = (MAX_TOUCHING + MAX_CLOSING) * (MAX_TOUCHING + MAX_CLOSING);
/** Beyond its own radius, the furthest that a body can be from the rocket and have just met it. */
const ROCKET_RANGE = ROCKET_RADIUS + SCORING.grazeDistance + MAX_CLOSING;

/** Lists the slots that a shot could hit, so that no shot need look at the rest. */
function listHazards({ bodies, rules, hazardSlots }: World): number {
  const { kind } = bodies;
  const rows = rules.bodies;
  const count = bodies.count[0];
  const hazard = Role.hazard;
  let listed = 0;
  for (let slot = 0; slot < count; slot++) {
    if (rows[kind[slot]].role === hazard) hazardSlots[listed++] = slot;
  }
  return listed;
}

/** A cheap first look, which rules out nearly every body. */
function isNearRocket({ bodies, player }: World, slot: number, row: BodyRow): boolean {
  const x = bodies.x[slot] - player.x[0];
  const y = bodies.y[slot];
  const range = row.radius + ROCKET_RANGE;
  return x * x + y * y < range * range;
}

function cameWithin({ bodies, player }: World, slot: number, distance: number): boolean {
  const fromX = bodies.previousX[slot] - player.previousX[0];
  const toX = bodies.x[slot] - player.x[0];
  return closestSquared(fromX, bodies.previousY[slot], toX, bodies.y[slot]) < distance * distance;
}

function announce(world: World, event: number, slot: number): void {
  const { kind, x, y } = world.bodies;
  emit(world, event, kind[slot], x[slot], y[slot]);
}

function hurtRocket(world: World, slot: number): void {
  const { player, run } = world;
  run.hits[0] += 1;
  player.invulnerableTicks[0] = INVULNERABLE_TICKS;
  setStreak(world, 0);
  if (player.hasShield[0] === 1) {
    player.hasShield[0] = 0;
    emit(world, EventKind.shieldBreak, world.bodies.kind[slot], player.x[0], 0);
  } else {
    player.lives[0] -= 1;
    emit(world, EventKind.lifeLost, player.lives[0], player.x[0], 0);
  }
}

/** A touch hurts, and a near miss pays. Both need a rocket that can be hurt. */
function meetDanger(world: World, slot: number, row: BodyRow): void {
  const { bodies, player } = world;
  const touching = row.radius + ROCKET_RADIUS;
  if (player.invulnerableTicks[0] > 0) return;
  if (cameWithin(world, slot, touching)) {
    hurtRocket(world, slot);
    if (row.role === Role.enemyShot || row.hp !== ARMOURED) {
      bodies.hp[slot] = DEAD;
      announce(world, EventKind.destroy, slot);
    }
    return;
  }
  // A body draws level with the rocket once, so a graze needs no memory.
  const drewLevel = bodies.previousY[slot] > 0 && bodies.y[slot] <= 0;
  if (drewLevel && cameWithin(world, slot, touching + SCORING.grazeDistance)) {
    announce(world, EventKind.graze, slot);
    reward(world, SCORING.grazePoints, true, slot);
  }
}

function meetPickup(world: World, slot: number, row: BodyRow): void {
  const { bodies, player, run } = world;
  if (!cameWithin(world, slot, row.radius + ROCKET_RADIUS + PICKUP_REACH)) return;
  bodies.hp[slot] = DEAD;
  if (row.gives === 'crystal') run.crystals[0] += 1;
  else if (row.gives === 'shield') player.hasShield[0] = 1;
  else player.weapon[0] = row.weapon;
  announce(world, EventKind.pickup, slot);
  reward(world, row.points, true, slot);
}

function meetField(world: World, slot: number, row: BodyRow): void {
  const { bodies, player } = world;
  player.pull[0] += pullOf(row, bodies.x[slot] - player.x[0], bodies.y[slot]);
  meetDanger(world, slot, row);
}

function strike(world: World, shot: number, target: number, shotRow: BodyRow): void {
  const { hp, kind, serial, x, y } = world.bodies;
  if (hp[target] === ARMOURED) {
    hp[shot] = DEAD;
    emit(world, EventKind.deflect, kind[target], x[shot], y[shot]);
  } else if (hp[target] > shotRow.damage) {
    hp[shot] = DEAD;
    hp[target] -= shotRow.damage;
    emit(world, EventKind.hit, serial[target], x[shot], y[shot]);
  } else {
    if (!shotRow.pierces) hp[shot] = DEAD;
    hp[target] = DEAD;
    announce(world, EventKind.destroy, target);
    const isClose = y[target] < SCORING.closeKillY;
    const { points } = world.rules.bodies[kind[target]];
    reward(world, isClose ? points * SCORING.closeKillFactor : points, isClose, target);
  }
}

function meetHazards(world: World, shot: number, shotRow: BodyRow, hazardCount: number): void {
  const { x, y, previousX, previousY, hp, kind } = world.bodies;
  const { hazardSlots } = world;
  const rows = world.rules.bodies;
  const shotX = x[shot];
  const shotY = y[shot];
  const rangeSquared = SHOT_RANGE_SQUARED;
  for (let listed = 0; listed < hazardCount; listed++) {
    const target = hazardSlots[listed];
    const toX = x[target] - shotX;
    const toY = y[target] - shotY;
    const squared = toX * toX + toY * toY;
    if (squared > rangeSquared) continue;
    const row = rows[kind[target]];
    const touching = row.radius + shotRow.radius;
    if (squared > (touching + MAX_CLOSING) * (touching + MAX_CLOSING)) continue;
    if (hp[target] === DEAD) continue;
    const fromX = previousX[target] - previousX[shot];
    const fromY = previousY[target] - previousY[shot];
    if (closestSquared(fromX, fromY, toX, toY) >= touching * touching) continue;
    strike(world, shot, target, shotRow);
    if (hp[shot] === DEAD) return;
  }
}

/** Resolves every contact by role. Slots must hold still here, so the dead are only flagged. */
export function collide(world: World): void {
  const { player, run } = world;
  const { hp, kind } = world.bodies;
  const rows = world.rules.bodies;
  const count = world.bodies.count[0];
  const wasPulled = player.pull[0] !== 0;
  player.pull[0] = 0;
  if (player.invulnerableTicks[0] > 0) player.invulnerableTicks[0] -= 1;
  if (run.outcome[0] !== Outcome.undecided) return;

  const hazardCount = listHazards(world);
  for (let slot = 0; slot < count; slot++) {
    const row = rows[kind[slot]];
    if (row.role === Role.playerShot) meetHazards(world, slot, row, hazardCount);
    else if (row.role === Role.field) meetField(world, slot, row);
    else if (!isNearRocket(world, slot, row) || hp[slot] === DEAD) continue;
    else if (row.role === Role.pickup) meetPickup(world, slot, row);
    else meetDanger(world, slot, row);
  }
  if (!wasPulled && player.pull[0] !== 0) emit(world, EventKind.pull, 0, player.x[0], 0);
}
