import { DESPAWN_Y, HORIZON_Y, Role, TICK_SECONDS, type WorldView } from '../../sim/index.ts';
import { INSTANCE_FLOATS } from '../layout.ts';
import { SHAPES } from '../meshes/shapes.ts';
import { RGB } from './colors.ts';
import { Glow } from './glow-styles.ts';
import { addDraw, writeGlow } from './instances.ts';
import { LOOKS } from './looks.ts';
import { HIT_SLOTS, Value, type Scene } from './state.ts';

/** Bodies rise out of the dark over this many units past the horizon, and sink before they go. */
const ARRIVAL_LENGTH = 1.4;
const ARRIVAL_DEPTH = 2.5;
const HIT_SECONDS = 0.14;
/** How white a hit turns a body, with flashes on and off. */
const HIT_WHITENESS = { full: 0.85, gentle: 0.2 };
const WOBBLE_RATE = 3;
/** An enemy shot's glow is this much wider than the shot, so that its disc is a little wider too. */
const SHOT_SCALE = 2;

const SHAPE_LIST = Object.values(SHAPES);

/** The first half of a counting sort: gives each shape its run of the buffer, and its draw call. */
function reserveRuns(scene: Scene, { bodies }: WorldView): void {
  const { shapeCursor } = scene;
  const { meshes } = scene.buffers;
  const { kind } = bodies;
  const count = bodies.count[0];
  for (let index = 0; index < shapeCursor.length; index++) shapeCursor[index] = 0;
  for (let slot = 0; slot < count; slot++) {
    const { shape } = LOOKS[kind[slot]];
    if (shape !== null) shapeCursor[shape.index] += 1;
  }
  for (let index = 0; index < shapeCursor.length; index++) {
    const first = meshes.count;
    meshes.count += shapeCursor[index];
    shapeCursor[index] = first;
    addDraw(scene, 'meshes', SHAPE_LIST[index], 'meshes', first, meshes.count);
  }
}

/** Sorts the bodies by shape into the instance buffer, between their last two positions. */
export function drawBodies(scene: Scene, view: WorldView, alpha: number): void {
  reserveRuns(scene, view);
  const { shapeCursor, hitAt, hitSerial } = scene;
  const { floats } = scene.buffers.meshes;
  const { kind, x, y, previousX, previousY, vx, rotation, spin, serial, variant } = view.bodies;
  const rows = view.rules.bodies;
  const count = view.bodies.count[0];
  const now = scene.values[Value.seconds];
  const secondsBack = (1 - alpha) * TICK_SECONDS;
  const sway = Math.sin(now * WOBBLE_RATE);
  const whiteness = scene.options.flash ? HIT_WHITENESS.full : HIT_WHITENESS.gentle;

  for (let slot = 0; slot < count; slot++) {
    const look = LOOKS[kind[slot]];
    const { shape, shine } = look;
    const color = look.color ?? scene.colors.rock;
    const atX = previousX[slot] + (x[slot] - previousX[slot]) * alpha;
    const atY = previousY[slot] + (y[slot] - previousY[slot]) * alpha;
    const inside = (atY > 0 ? HORIZON_Y - atY : atY - DESPAWN_Y) / ARRIVAL_LENGTH;
    const presence = inside >= 1 ? 1 : inside > 0 ? inside * (2 - inside) : 0;
    if (shine !== null) shine(scene, view, slot, atX, atY, color, presence);
    if (shape === null) continue;

    const turn = rotation[slot] - spin[slot] * secondsBack + variant[slot];
    const hit = serial[slot] % HIT_SLOTS;
    const sting = 1 - (now - hitAt[hit]) / HIT_SECONDS;
    const at = shapeCursor[shape.index]++ * INSTANCE_FLOATS;
    floats[at] = atX;
    floats[at + 1] = atY;
    floats[at + 2] = (presence - 1) * ARRIVAL_DEPTH;
    floats[at + 3] = rows[kind[slot]].radius * look.size * (0.5 + 0.5 * presence);
    floats[at + 4] = turn * look.yaw;
    floats[at + 5] = turn * look.roll + vx[slot] * look.bank + sway * look.wobble;
    floats[at + 6] = turn * look.pitch;
    floats[at + 7] = sting > 0 && hitSerial[hit] === serial[slot] ? sting * whiteness : 0;
    floats[at + 8] = color[0];
    floats[at + 9] = color[1];
    floats[at + 10] = color[2];
    floats[at + 11] = presence;
  }
}

function drawShotLayer(scene: Scene, view: WorldView, alpha: number, style: number): void {
  const { glows } = scene.buffers;
  const { kind, x, y, previousX, previousY } = view.bodies;
  const rows = view.rules.bodies;
  const count = view.bodies.count[0];
  for (let slot = 0; slot < count; slot++) {
    const { role, radius } = rows[kind[slot]];
    if (role !== Role.enemyShot) continue;
    const atX = previousX[slot] + (x[slot] - previousX[slot]) * alpha;
    const atY = previousY[slot] + (y[slot] - previousY[slot]) * alpha;
    writeGlow(
      glows.floats,
      glows.count++,
      style,
      atX,
      atY,
      0,
      0,
      0,
      radius * SHOT_SCALE,
      RGB.danger,
      1,
    );
  }
}

/** Call last: enemy shots lie over everything, in room that is kept for them. */
export function drawEnemyShots(scene: Scene, view: WorldView, alpha: number): void {
  // All the dark goes first, so that shots which overlap merge and none dims another.
  drawShotLayer(scene, view, alpha, Glow.shade);
  drawShotLayer(scene, view, alpha, Glow.shot);
}
