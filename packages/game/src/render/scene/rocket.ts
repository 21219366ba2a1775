import { randomBetween } from '@pewpew/loop';
import { FULL_TURN, Outcome, TOP_SPEED, type WorldView } from '../../sim/index.ts';
import { SHAPES } from '../meshes/shapes.ts';
import { RGB } from './colors.ts';
import { Glow } from './glow-styles.ts';
import { addDraw, addGlow, addLine, addMesh, drawMeshes, turnMesh } from './instances.ts';
import { addParticle } from './particles.ts';
import { ease, markNow, NEVER, since, Value, type Scene } from './state.ts';

const SIZE = 0.64;
/** Radians at top speed. */
const BANK = { roll: 0.75, yaw: -0.2, easeRate: 16 };
const NOZZLE_Y = -0.62;
const FLAME = { length: 0.55, flicker: 0.12, flickerRate: 47, radius: 0.27, heartOffset: 0.08 };
const AURA = { radius: 1.1, strength: 0.3 };
const TRAIL = {
  everySeconds: 0.015,
  life: 0.42,
  length: 3.2,
  scatter: 0.08,
  radius: 0.34,
  strength: 0.26,
};
/** While it cannot be hurt, it fades in and out: slowly enough not to be a flash. */
const MERCY = { hertz: 2.5, opacity: 0.62, swing: 0.28 };
/** After a win it leaves up the screen, later if there is a boss's death to watch. */
const EXIT = { acceleration: 34, bossDelaySeconds: 1.9, longestSeconds: 2 };
/** The ghost is dim, and just below the track so that the rocket always covers it. */
const GHOST = { opacity: 0.42, z: -0.45, flash: 0.4 };
const BUBBLE = { radius: 0.98, centreY: 0.08, spinRate: 0.9, burstSeconds: 0.4, burstRadius: 2.3 };

function xOf({ player }: WorldView, alpha: number): number {
  return player.previousX[0] + (player.x[0] - player.previousX[0]) * alpha;
}

/** 0 until the run is won. */
function exitY(scene: Scene, { run, bossRow }: WorldView): number {
  if (run.outcome[0] !== Outcome.won) return 0;
  if (scene.values[Value.wonAt] === NEVER) markNow(scene, Value.wonAt);
  const waited = since(scene, Value.wonAt) - (bossRow === null ? 0 : EXIT.bossDelaySeconds);
  const seconds = Math.max(0, Math.min(waited, EXIT.longestSeconds));
  return (EXIT.acceleration * seconds * seconds) / 2;
}

function drawEngine(scene: Scene, x: number, y: number, bank: number): void {
  const nozzleX = x + bank * BANK.yaw * -NOZZLE_Y;
  const nozzleY = y + NOZZLE_Y;
  const flicker = FLAME.flicker * Math.sin(scene.values[Value.seconds] * FLAME.flickerRate);
  const spanY = -(FLAME.length + flicker + y / 4);
  const spanX = -bank * BANK.yaw * spanY;
  const heartY = nozzleY - FLAME.heartOffset;
  addGlow(scene, Glow.aura, x, y, -SIZE, AURA.radius, RGB.player, AURA.strength);
  addLine(scene, Glow.aura, nozzleX, nozzleY, spanX, spanY, FLAME.radius, RGB.engine, 1);
  addLine(
    scene,
    Glow.flare,
    nozzleX,
    heartY,
    spanX / 2,
    spanY / 2,
    FLAME.radius / 2,
    RGB.engine,
    1,
  );
  if (since(scene, Value.exhaustAt) >= TRAIL.everySeconds)
    addExhaust(scene, nozzleX + spanX, nozzleY + spanY);
}

function addExhaust(scene: Scene, x: number, y: number): void {
  const { scatter, length, radius, life, strength } = TRAIL;
  const reachX = randomBetween(scene.random, -scatter, scatter);
  markNow(scene, Value.exhaustAt);
  addParticle(scene, Glow.exhaust, x, y, reachX, -length, radius, life, RGB.engine, strength);
}

function addRocket(
  scene: Scene,
  x: number,
  y: number,
  z: number,
  bank: number,
  opacity: number,
  flash: number,
): void {
  const mesh = addMesh(scene, x, y, z, SIZE, RGB.player, opacity);
  turnMesh(scene, mesh, bank * BANK.yaw, bank * BANK.roll, 0, flash);
}

/** Draw it after every other mesh: the ghost, and a rocket just hit, let them show through. */
export function drawRocket(
  scene: Scene,
  view: WorldView,
  ghost: WorldView | null,
  alpha: number,
  seconds: number,
): void {
  const { values } = scene;
  const { player } = view;
  const first = scene.buffers.meshes.count;
  const x = xOf(view, alpha);
  const y = exitY(scene, view);
  ease(scene, Value.rocketBank, player.vx[0] / TOP_SPEED, BANK.easeRate, seconds);
  if (ghost !== null && ghost.player.lives[0] > 0) {
    const bank = ghost.player.vx[0] / TOP_SPEED;
    addRocket(scene, xOf(ghost, alpha), 0, GHOST.z, bank, GHOST.opacity, GHOST.flash);
  }
  if (player.lives[0] > 0) {
    const swing = scene.options.flash
      ? Math.sin(values[Value.seconds] * MERCY.hertz * FULL_TURN)
      : 0;
    const opacity = player.invulnerableTicks[0] > 0 ? MERCY.opacity + MERCY.swing * swing : 1;
    addRocket(scene, x, y, 0, values[Value.rocketBank], opacity, 0);
    drawEngine(scene, x, y, values[Value.rocketBank]);
  }
  drawMeshes(scene, SHAPES.rocket, first);
  drawBubble(scene, player.hasShield[0] === 1, x, y);
}

/** The shield, or for a moment its bursting. */
function drawBubble(scene: Scene, hasShield: boolean, x: number, y: number): void {
  const burst = hasShield ? 0 : since(scene, Value.shieldBrokeAt) / BUBBLE.burstSeconds;
  if (burst >= 1) return;
  const first = scene.buffers.meshes.count;
  const radius = BUBBLE.radius + (BUBBLE.burstRadius - BUBBLE.radius) * Math.sqrt(burst);
  const turn = scene.values[Value.seconds] * BUBBLE.spinRate;
  const mesh = addMesh(scene, x, y + BUBBLE.centreY, 0, radius, RGB.shield, 1 - burst);
  turnMesh(scene, mesh, 0, turn, turn / 2, 0);
  addDraw(scene, 'shield', SHAPES.globe, 'meshes', first, scene.buffers.meshes.count);
}
