import { emit } from '@pewpew/loop';
import { ARMOURED, GUN_RANGE_Y } from '../constants.ts';
import { EventKind } from '../events.ts';
import { clamp } from '../math.ts';
import { addBody } from '../pool.ts';
import { Role } from '../rules/bodies.ts';
import { Outcome, type World } from '../world.ts';

const MUZZLE_Y = 0.5;
/** A homing shot takes no prey further to the side than this for each unit ahead. */
const HOMING_CONE = 0.7;
/** Sideways speed wanted for each unit between a homing shot and its prey. */
const HOMING_GAIN = 5;

/** The nearest body ahead of a shot that it could hurt, or -1. */
function findPrey({ bodies, rules }: World, shot: number): number {
  const { x, y, hp, kind } = bodies;
  const count = bodies.count[0];
  let prey = -1;
  let nearest = GUN_RANGE_Y;
  for (let slot = 0; slot < count; slot++) {
    if (hp[slot] <= ARMOURED) continue;
    const ahead = y[slot] - y[shot];
    const { role, radius } = rules.bodies[kind[slot]];
    const isInCone = Math.abs(x[slot] - x[shot]) < ahead * HOMING_CONE + radius;
    if (role === Role.hazard && isInCone && ahead < nearest) {
      prey = slot;
      nearest = ahead;
    }
  }
  return prey;
}

function guideShots(world: World, shotKind: number, homing: number): void {
  const { x, vx, kind, count } = world.bodies;
  for (let shot = 0; shot < count[0]; shot++) {
    if (kind[shot] !== shotKind) continue;
    const prey = findPrey(world, shot);
    if (prey === -1) continue;
    const wanted = (x[prey] - x[shot]) * HOMING_GAIN;
    vx[shot] += clamp(wanted - vx[shot], -homing, homing);
  }
}

/** The gun is always on. */
export function fire(world: World): void {
  const { player, run } = world;
  const { shot, speed, sideSpeeds, cooldownTicks, homing } = world.rules.weapons[player.weapon[0]];
  if (homing > 0) guideShots(world, shot, homing);
  if (player.cooldownTicks[0] > 0) player.cooldownTicks[0] -= 1;
  if (player.cooldownTicks[0] > 0 || run.outcome[0] !== Outcome.undecided) return;

  player.cooldownTicks[0] = cooldownTicks;
  for (let barrel = 0; barrel < sideSpeeds.length; barrel++) {
    addBody(world, shot, player.x[0], MUZZLE_Y, sideSpeeds[barrel], speed);
  }
  emit(world, EventKind.fire, player.weapon[0], player.x[0], MUZZLE_Y);
}
