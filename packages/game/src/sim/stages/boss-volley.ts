import { cosT, sinT } from '@pewpew/loop';
import { TRACK_HALF_WIDTH } from '../constants.ts';
import { addBody } from '../pool.ts';
import type { AttackRow, AttackShape } from '../rules/attacks.ts';
import type { World } from '../world.ts';

/** Too close for the rocket to slip between two orbs. */
const CURTAIN_STEP = 0.8;

type Volley = (world: World, attack: AttackRow, x: number, y: number) => void;

function fan(world: World, attack: AttackRow, x: number, y: number): void {
  const towardX = world.boss.aimX[0] - x;
  const scale = attack.speed / Math.sqrt(towardX * towardX + y * y);
  const vx = towardX * scale;
  const vy = -y * scale;
  for (let index = 0; index < attack.count; index++) {
    const angle = (index - (attack.count - 1) / 2) * attack.spacing;
    const sine = sinT(angle);
    const cosine = cosT(angle);
    addBody(world, attack.kind, x, y, vx * cosine - vy * sine, vx * sine + vy * cosine);
  }
}

function row(world: World, attack: AttackRow, _x: number, y: number): void {
  for (let index = 0; index < attack.count; index++) {
    const x = world.boss.aimX[0] + (index - (attack.count - 1) / 2) * attack.spacing;
    if (Math.abs(x) <= TRACK_HALF_WIDTH) addBody(world, attack.kind, x, y, 0, -attack.speed);
  }
}

function curtain(world: World, attack: AttackRow, _x: number, y: number): void {
  const firstOffset = attack.spacing / 2 + world.rules.bodies[attack.kind].radius;
  for (let side = -1; side <= 1; side += 2) {
    let x = world.boss.aimX[0] + side * firstOffset;
    for (; Math.abs(x) <= TRACK_HALF_WIDTH; x += side * CURTAIN_STEP) {
      addBody(world, attack.kind, x, y, 0, -attack.speed);
    }
  }
}

/** How each shape of attack places one volley, fired from (x, y). */
export const VOLLEYS: Readonly<Record<AttackShape, Volley>> = {
  fan,
  beam: row,
  drop: row,
  curtain,
};
