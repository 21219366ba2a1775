import { randomBetween, randomInt } from '@pewpew/loop';
import { MAX_BODIES } from './constants.ts';
import type { World } from './world.ts';

const VARIANTS = 256;

/** Returns the new body's slot, or -1 if the pool is full, which is counted. */
export function addBody(
  { bodies, rules, run }: World,
  kind: number,
  x: number,
  y: number,
  vx: number,
  vy: number,
): number {
  const slot = bodies.count[0];
  if (slot === MAX_BODIES) {
    run.droppedSpawns[0] += 1;
    return -1;
  }
  const { hp, maxSpin } = rules.bodies[kind];
  bodies.count[0] += 1;
  bodies.serial[slot] = bodies.nextSerial[0]++;
  bodies.kind[slot] = kind;
  bodies.hp[slot] = hp;
  bodies.x[slot] = bodies.previousX[slot] = x;
  bodies.y[slot] = bodies.previousY[slot] = y;
  bodies.vx[slot] = vx;
  bodies.vy[slot] = vy;
  if (maxSpin > 0) {
    bodies.spin[slot] = randomBetween(run.random, -maxSpin, maxSpin);
    bodies.variant[slot] = randomInt(run.random, VARIANTS);
  }
  return slot;
}

function moveLast(column: Record<number, number>, last: number, slot: number): void {
  column[slot] = column[last];
  // A freed slot is zeroed, so that equal worlds have equal bytes.
  column[last] = 0;
}

/** Swaps the last body into the slot. */
export function removeBody({ bodies }: World, slot: number): void {
  const last = --bodies.count[0];
  moveLast(bodies.x, last, slot);
  moveLast(bodies.y, last, slot);
  moveLast(bodies.previousX, last, slot);
  moveLast(bodies.previousY, last, slot);
  moveLast(bodies.vx, last, slot);
  moveLast(bodies.vy, last, slot);
  moveLast(bodies.rotation, last, slot);
  moveLast(bodies.spin, last, slot);
  moveLast(bodies.parameter, last, slot);
  moveLast(bodies.clock, last, slot);
  moveLast(bodies.serial, last, slot);
  moveLast(bodies.hp, last, slot);
  moveLast(bodies.kind, last, slot);
  moveLast(bodies.variant, last, slot);
}
