import { randomBetween } from '@pewpew/loop';
import { BOSS_ENTRANCE_TICKS, BossMode, findBoss, Outcome } from '../../sim/index.ts';
import type { BossRow, WorldView } from '../../sim/index.ts';
import { BOSS_RIGS, Limb } from './boss-rigs.ts';
import { RGB } from './colors.ts';
import { explode, explodeHugely } from './explosions.ts';
import { Glow } from './glow-styles.ts';
import { addGlow, addLine, addMesh, drawMeshes, turnMesh } from './instances.ts';
import { shake } from './jolts.ts';
import { LOOKS } from './looks.ts';
import { ease, markNow, since, Value, type Scene } from './state.ts';
import { drawWarning } from './warnings.ts';

/** It rises through a portal in the first part of its entrance, as its limbs close in. */
const ENTRANCE = { share: 0.6, depth: 9, limbSpread: 2.5, portalRadius: 2.4, hoops: 3 };
/** Hits warm it steadily, and never make it blink: it is too large, and hit too often. */
const HEAT = { whiteness: 0.22, coolRate: 2 };
const CHARGE_RATE = 7;
const RECOIL = { seconds: 0.25, length: 0.22 };
const BANK_PER_SPEED = 0.07;
const AURA = { radius: 2.1, strength: 0.55 };
const EYE = { swell: 0.6, strength: 0.3, chargedStrength: 0.3 };
const DEATH = {
  seconds: 1.5,
  blastSeconds: 0.11,
  blastRadius: 0.5,
  tremor: 0.07,
  tremorRate: 61,
  limbSpread: 0.5,
  rays: 9,
  rayLength: 5,
  rayRadius: 0.22,
  shake: 0.3,
};

const limb = new Float64Array(Object.keys(Limb).length);

/** `spread` pushes the limbs away from the body, as a share of their usual distance. */
function drawRig(
  scene: Scene,
  view: WorldView,
  row: BossRow,
  z: number,
  roll: number,
  spread: number,
  presence: number,
): void {
  const { values } = scene;
  const rig = BOSS_RIGS[row.name];
  const { radius } = view.rules.bodies[row.kind];
  const color = LOOKS[row.kind].color ?? RGB.enemy;
  const x = values[Value.bossX];
  const y = values[Value.bossY];
  const charge = values[Value.bossCharge];
  const whiteness = values[Value.bossHeat] * HEAT.whiteness;
  const first = scene.buffers.meshes.count;
  turnMesh(scene, addMesh(scene, x, y, z, radius, color, presence), 0, roll, 0, whiteness);
  drawMeshes(scene, rig.body, first);

  const reach = radius * (1 + spread);
  for (let index = 0; index < rig.limbCount; index++) {
    rig.pose(limb, index, values[Value.seconds], charge);
    const limbZ = z + (limb[Limb.z] - limb[Limb.x] * roll) * radius;
    const mesh = addMesh(
      scene,
      x + limb[Limb.x] * reach,
      y + limb[Limb.y] * reach,
      limbZ,
      limb[Limb.length] * radius,
      color,
      presence,
    );
    turnMesh(scene, mesh, limb[Limb.angle], 0, 0, whiteness);
  }
  drawMeshes(scene, rig.limb, first + 1);

  const eyeRadius = rig.eyeRadius * (1 + EYE.swell * charge) * radius;
  addGlow(
    scene,
    Glow.aura,
    x,
    y,
    z - radius / 2,
    AURA.radius * radius,
    color,
    AURA.strength * presence,
  );
  addGlow(
    scene,
    Glow.flare,
    x,
    y + rig.eyeY * radius,
    z + radius / 4,
    eyeRadius,
    color,
    (EYE.strength + EYE.chargedStrength * charge) * presence,
  );
}

function drawPortal(scene: Scene, radius: number, arrived: number): void {
  const { values } = scene;
  for (let hoop = 1; hoop <= ENTRANCE.hoops; hoop++) {
    const size = radius * ENTRANCE.portalRadius * Math.sqrt((arrived * hoop) / ENTRANCE.hoops);
    addGlow(
      scene,
      Glow.hoop,
      values[Value.bossX],
      values[Value.bossY],
      0,
      size,
      RGB.enemy,
      Math.sin(arrived * Math.PI),
    );
  }
}

function drawLiving(
  scene: Scene,
  view: WorldView,
  row: BossRow,
  slot: number,
  alpha: number,
): void {
  const { values } = scene;
  const { x, y, previousX, previousY, vx } = view.bodies;
  const { mode, countdownTicks } = view.boss;
  const recoil = RECOIL.length * Math.max(0, 1 - since(scene, Value.bossFiredAt) / RECOIL.seconds);
  values[Value.bossX] = previousX[slot] + (x[slot] - previousX[slot]) * alpha;
  values[Value.bossY] = previousY[slot] + (y[slot] - previousY[slot]) * alpha + recoil;
  const entered = (BOSS_ENTRANCE_TICKS - countdownTicks[0] + alpha) / BOSS_ENTRANCE_TICKS;
  const arrived = mode[0] === BossMode.entering ? Math.min(1, entered / ENTRANCE.share) : 1;
  const away = (1 - arrived) * (1 - arrived);
  if (arrived < 1) drawPortal(scene, view.rules.bodies[row.kind].radius, arrived);
  drawRig(
    scene,
    view,
    row,
    -ENTRANCE.depth * away,
    vx[slot] * BANK_PER_SPEED,
    ENTRANCE.limbSpread * away,
    1 - away,
  );
}

/** The wreck trembles and comes apart as light breaks out of it, and then it goes all at once. */
function drawDying(scene: Scene, view: WorldView, row: BossRow): void {
  const { values, random } = scene;
  const { radius } = view.rules.bodies[row.kind];
  const color = LOOKS[row.kind].color ?? RGB.enemy;
  const x = values[Value.bossX];
  const y = values[Value.bossY];
  const progress = since(scene, Value.bossDiedAt) / DEATH.seconds;
  if (progress >= 1) {
    scene.isBossDying = false;
    explodeHugely(scene, x, y, radius, color);
    return;
  }
  if (since(scene, Value.bossBlastAt) >= DEATH.blastSeconds) {
    markNow(scene, Value.bossBlastAt);
    shake(scene, DEATH.shake);
    explode(
      scene,
      x + randomBetween(random, -radius, radius),
      y + randomBetween(random, -radius, radius),
      DEATH.blastRadius,
      color,
    );
  }
  for (let ray = 0; ray < DEATH.rays * progress; ray++) {
    const angle = ray * ray + ray + progress;
    const length = DEATH.rayLength * Math.sqrt(progress - ray / DEATH.rays);
    addLine(
      scene,
      Glow.flare,
      x,
      y,
      Math.cos(angle) * length,
      Math.sin(angle) * length,
      DEATH.rayRadius,
      color,
      0.5,
    );
  }
  values[Value.bossHeat] = 2 * progress;
  const tremor = DEATH.tremor * Math.sin(values[Value.seconds] * DEATH.tremorRate);
  drawRig(scene, view, row, 0, tremor, DEATH.limbSpread * progress, 1);
}

export function drawBoss(scene: Scene, view: WorldView, alpha: number, seconds: number): void {
  const { bossRow, boss, run } = view;
  if (bossRow === null) return;
  const slot = findBoss(view);
  const isAttacking =
    slot !== -1 &&
    run.outcome[0] === Outcome.undecided &&
    (boss.mode[0] === BossMode.warning || boss.mode[0] === BossMode.firing);
  ease(scene, Value.bossCharge, isAttacking ? 1 : 0, CHARGE_RATE, seconds);
  ease(scene, Value.bossHeat, 0, HEAT.coolRate, seconds);
  if (slot !== -1) drawLiving(scene, view, bossRow, slot, alpha);
  else if (scene.isBossDying) drawDying(scene, view, bossRow);
  if (isAttacking) {
    const muzzleY = view.bodies.y[slot] - view.rules.bodies[bossRow.kind].radius;
    drawWarning(scene, view, scene.values[Value.bossX], muzzleY, alpha);
  }
}
