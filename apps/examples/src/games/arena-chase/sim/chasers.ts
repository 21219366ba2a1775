'worklet';

import { emit } from '@pewpew/loop';
import {
  clamp,
  fillSpatialHash,
  findPairs,
  lengthOf,
  lerp,
  normalize,
  setVec2,
} from '@pewpew/loop/geom';
import { dropGem } from './gems.ts';
import { CHASER_KINDS, CHASER_WAKE_TICKS, EVENT_KILL, HEIGHT, WALL, WIDTH } from './rules.ts';
import type { World } from './world.ts';

/** The share of an overlap that one tick pushes each of two chasers out by. */
const CROWD_PUSH = 0.15;

export function keepInside(position: Float32Array, body: number, radius: number): void {
  const margin = WALL + radius;
  position[body * 2] = clamp(position[body * 2], margin, WIDTH - margin);
  position[body * 2 + 1] = clamp(position[body * 2 + 1], margin, HEIGHT - margin);
}

export function addChaser({ chasers }: World, kind: number, x: number, y: number): void {
  const chaser = chasers.count[0]++;
  chasers.position[chaser * 2] = x;
  chasers.position[chaser * 2 + 1] = y;
  chasers.kind[chaser] = kind;
  chasers.health[chaser] = CHASER_KINDS[kind].health;
  chasers.wakeTicks[chaser] = CHASER_WAKE_TICKS;
  keepInside(chasers.position, chaser, CHASER_KINDS[kind].radius);
}

export function moveChasers({ chasers, player, scratch }: World): void {
  const { position, velocity, wakeTicks, flashTicks } = chasers;
  const { heading } = scratch;
  for (let chaser = 0; chaser < chasers.count[0]; chaser++) {
    if (flashTicks[chaser] > 0) flashTicks[chaser] -= 1;
    if (wakeTicks[chaser] > 0) {
      wakeTicks[chaser] -= 1;
      continue;
    }
    const { speed, grip } = CHASER_KINDS[chasers.kind[chaser]];
    const at = chaser * 2;
    setVec2(heading, player.position[0] - position[at], player.position[1] - position[at + 1]);
    normalize(heading);
    velocity[at] = lerp(velocity[at], heading[0] * speed, grip);
    velocity[at + 1] = lerp(velocity[at + 1], heading[1] * speed, grip);
    position[at] += velocity[at];
    position[at + 1] += velocity[at + 1];
  }
}

/** Pushes chasers apart, so that they come as a crowd and not as one dot. */
export function spreadChasers({ chasers, scratch }: World): void {
  const { position, kind, count } = chasers;
  const { hash, found } = scratch;
  fillSpatialHash(hash, position, count[0]);
  const pairCount = findPairs(hash, found);
  for (let pair = 0; pair < pairCount; pair++) {
    const a = found[pair * 2];
    const b = found[pair * 2 + 1];
    const dx = position[b * 2] - position[a * 2];
    const dy = position[b * 2 + 1] - position[a * 2 + 1];
    const distance = lengthOf(dx, dy);
    const overlap = CHASER_KINDS[kind[a]].radius + CHASER_KINDS[kind[b]].radius - distance;
    if (overlap <= 0 || distance === 0) continue;
    const push = (overlap * CROWD_PUSH) / distance;
    position[a * 2] -= dx * push;
    position[a * 2 + 1] -= dy * push;
    position[b * 2] += dx * push;
    position[b * 2 + 1] += dy * push;
  }
  for (let chaser = 0; chaser < count[0]; chaser++) {
    keepInside(position, chaser, CHASER_KINDS[kind[chaser]].radius);
  }
}

/** Moves the last slot of a field into `slot`, and zeroes the one that falls free. */
function fillGap(
  values: Float32Array | Uint8Array,
  stride: number,
  slot: number,
  last: number,
): void {
  for (let part = 0; part < stride; part++) {
    values[slot * stride + part] = values[last * stride + part];
    values[last * stride + part] = 0;
  }
}

/** Runs at the tick's end, so that no stage sees a slot change hands. */
export function removeDeadChasers(world: World): void {
  const { chasers, game } = world;
  for (let chaser = chasers.count[0] - 1; chaser >= 0; chaser--) {
    if (chasers.health[chaser] > 0) continue;
    const kind = chasers.kind[chaser];
    const x = chasers.position[chaser * 2];
    const y = chasers.position[chaser * 2 + 1];
    game.score[0] += CHASER_KINDS[kind].points;
    emit(world, EVENT_KILL, kind, x, y);
    dropGem(world, kind, x, y);
    const last = --chasers.count[0];
    fillGap(chasers.position, 2, chaser, last);
    fillGap(chasers.velocity, 2, chaser, last);
    fillGap(chasers.kind, 1, chaser, last);
    fillGap(chasers.health, 1, chaser, last);
    fillGap(chasers.wakeTicks, 1, chaser, last);
    fillGap(chasers.flashTicks, 1, chaser, last);
  }
}
