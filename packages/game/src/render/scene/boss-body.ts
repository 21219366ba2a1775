import type { BossRow, WorldView } from '../../sim/index.ts';
import { BOSS_RIGS, Limb } from './boss-rigs.ts';
import { Glow } from './glow-styles.ts';
import { addGlow, addMesh, drawMeshes, turnMesh } from './instances.ts';
import { colorOf } from './looks.ts';
import { Value, type Scene } from './state.ts';

/** Hits warm it steadily, and never make it blink: it is too large, and hit too often. */
const WHITENESS_PER_HEAT = 0.22;
const AURA = { radius: 2.1, strength: 0.55 };
const EYE = { swell: 0.6, strength: 0.3, chargedStrength: 0.3 };

const limb = new Float64Array(Object.keys(Limb).length);

/** `spread` pushes the limbs away from the body, as a share of their usual distance. */
export function drawBossBody(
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
  const color = colorOf(scene, row.kind);
  const x = values[Value.bossX];
  const y = values[Value.bossY];
  const charge = values[Value.bossCharge];
  const whiteness = values[Value.bossHeat] * WHITENESS_PER_HEAT;
  const first = scene.buffers.meshes.count;
  turnMesh(scene, addMesh(scene, x, y, z, radius, color, presence), 0, roll, 0, whiteness);
  drawMeshes(scene, rig.body, first);

  const reach = radius * (1 + spread);
  for (let index = 0; index < rig.limbCount; index++) {
    rig.pose(limb, index, values[Value.seconds], charge);
    const limbX = x + limb[Limb.x] * reach;
    const limbY = y + limb[Limb.y] * reach;
    const limbZ = z + (limb[Limb.z] - limb[Limb.x] * roll) * radius;
    const mesh = addMesh(scene, limbX, limbY, limbZ, limb[Limb.length] * radius, color, presence);
    turnMesh(scene, mesh, limb[Limb.angle], 0, 0, whiteness);
  }
  drawMeshes(scene, rig.limb, first + 1);

  const eyeY = y + rig.eyeY * radius;
  const eyeRadius = rig.eyeRadius * (1 + EYE.swell * charge) * radius;
  const glare = (EYE.strength + EYE.chargedStrength * charge) * presence;
  addGlow(scene, Glow.aura, x, y, z, AURA.radius * radius, color, AURA.strength * presence);
  addGlow(scene, Glow.flare, x, eyeY, z + rig.eyeZ * radius, eyeRadius, color, glare);
}
