import { cosT, emit, sinT } from '@pewpew/loop';
import { ROCKET_MAX_X } from '../constants.ts';
import { EventKind } from '../events.ts';
import { clamp } from '../math.ts';
import { addBody } from '../pool.ts';
import type { World } from '../world.ts';
import { Kind } from './bodies.ts';

// A pattern sets a drone's velocity from its age (`clock`) and the side it starts toward
// (`parameter`, -1 or 1). `integrate` does the moving.

const SWAY = { speed: 2.2, radiansPerTick: 0.04 };
const ORBIT = { speed: 2.3, radiansPerTick: 0.05 };
const CROSS_SPEED = 3.2;
const DIVE = { commitY: 8, chaseGain: 1.5, chaseSpeed: 2.6, stalkRate: 0.7, plungeRate: 1.5 };
const GUNSHIP = { holdY: 11.5, leaveTick: 130, leaveSpeed: 6 };
const GUNNER = { firstShotTick: 50, reloadTicks: 45 };
const PELLET_SPEED = 8.5;
const BOMBER = { speed: 2.4, reloadTicks: 32, bombRate: 1.15 };

function sway({ bodies, level }: World, slot: number): void {
  const angle = bodies.clock[slot] * SWAY.radiansPerTick;
  bodies.vx[slot] = bodies.parameter[slot] * SWAY.speed * cosT(angle);
  bodies.vy[slot] = -level.speed;
}

function orbit({ bodies, level }: World, slot: number): void {
  const angle = bodies.clock[slot] * ORBIT.radiansPerTick;
  bodies.vx[slot] = bodies.parameter[slot] * ORBIT.speed * cosT(angle);
  bodies.vy[slot] = -level.speed - ORBIT.speed * sinT(angle);
}

function turnAtWalls({ bodies }: World, slot: number): void {
  if (bodies.x[slot] * bodies.parameter[slot] > ROCKET_MAX_X) bodies.parameter[slot] *= -1;
}

function cross(world: World, slot: number): void {
  const { bodies, level } = world;
  turnAtWalls(world, slot);
  bodies.vx[slot] = bodies.parameter[slot] * CROSS_SPEED;
  bodies.vy[slot] = -level.speed;
}

/** Lines up on the rocket, then commits to a straight plunge that a late sidestep beats. */
function dive({ bodies, level, player }: World, slot: number): void {
  const isStalking = bodies.y[slot] > DIVE.commitY;
  const chase = (player.x[0] - bodies.x[slot]) * DIVE.chaseGain;
  bodies.vx[slot] = isStalking ? clamp(chase, -DIVE.chaseSpeed, DIVE.chaseSpeed) : 0;
  bodies.vy[slot] = -level.speed * (isStalking ? DIVE.stalkRate : DIVE.plungeRate);
}

function shoot(world: World, slot: number, kind: number, vx: number, vy: number): void {
  const { x, y } = world.bodies;
  addBody(world, kind, x[slot], y[slot], vx, vy);
  emit(world, EventKind.enemyFire, kind, x[slot], y[slot]);
}

/** A gunship holds its distance, then leaves the way it came, so it never sits in an opening. */
function holdStation({ bodies, level }: World, slot: number): boolean {
  const isOnStation = bodies.clock[slot] < GUNSHIP.leaveTick;
  const approach = -level.speed * clamp(bodies.y[slot] - GUNSHIP.holdY, 0, 1);
  bodies.vy[slot] = isOnStation ? approach : GUNSHIP.leaveSpeed;
  return isOnStation;
}

/** Takes aimed shots. */
function gun(world: World, slot: number): void {
  const { bodies, player } = world;
  const age = bodies.clock[slot];
  if (!holdStation(world, slot)) return;
  if (age < GUNNER.firstShotTick || (age - GUNNER.firstShotTick) % GUNNER.reloadTicks !== 0) return;
  const towardX = player.x[0] - bodies.x[slot];
  const towardY = -bodies.y[slot];
  const scale = PELLET_SPEED / Math.sqrt(towardX * towardX + towardY * towardY);
  shoot(world, slot, Kind.pellet, towardX * scale, towardY * scale);
}

/** Crosses the track, dropping orbs straight down. */
function bomb(world: World, slot: number): void {
  const { bodies, level } = world;
  turnAtWalls(world, slot);
  bodies.vx[slot] = bodies.parameter[slot] * BOMBER.speed;
  const isLoaded = (bodies.clock[slot] + 1) % BOMBER.reloadTicks === 0;
  if (holdStation(world, slot) && isLoaded) {
    shoot(world, slot, Kind.orb, 0, -level.speed * BOMBER.bombRate);
  }
}

export interface DronePattern {
  readonly name: string;
  readonly kind: number;
  /** Extra quiet after its formation, so that its last shots do not arrive inside the next one. */
  readonly clearSeconds: number;
  readonly fly: (world: World, slot: number) => void;
}

/** Indexed by a drone's variant. */
export const DRONE_PATTERNS: readonly DronePattern[] = [
  { name: 'swayer', kind: Kind.drone, clearSeconds: 0, fly: sway },
  { name: 'orbiter', kind: Kind.drone, clearSeconds: 0, fly: orbit },
  { name: 'crosser', kind: Kind.drone, clearSeconds: 0, fly: cross },
  { name: 'diver', kind: Kind.drone, clearSeconds: 0, fly: dive },
  { name: 'gunner', kind: Kind.gunship, clearSeconds: 1.1, fly: gun },
  { name: 'bomber', kind: Kind.gunship, clearSeconds: 1.1, fly: bomb },
];
