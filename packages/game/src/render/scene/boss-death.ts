import { randomBetween } from '@pewpew/loop';
import type { BossRow, WorldView } from '../../sim/index.ts';
import { drawBossBody } from './boss-body.ts';
import { explode, explodeHugely } from './explosions.ts';
import { Glow } from './glow-styles.ts';
import { addLine } from './instances.ts';
import { shake } from './jolts.ts';
import { colorOf } from './looks.ts';
import { markNow, since, Value, type Scene } from './state.ts';

const DEATH_SECONDS = 1.5;
const WRECK = { tremor: 0.07, tremorRate: 61, limbSpread: 0.5, heat: 2 };
const BLASTS = { everySeconds: 0.11, radius: 0.5, shake: 0.3 };
const RAYS = { count: 9, length: 5, radius: 0.22, strength: 0.5 };

/** The wreck trembles and comes apart as light breaks out of it, and then it goes all at once. */
export function drawBossDeath(scene: Scene, view: WorldView, row: BossRow): void {
  const { values, random } = scene;
  const { radius } = view.rules.bodies[row.kind];
  const color = colorOf(scene, row.kind);
  const x = values[Value.bossX];
  const y = values[Value.bossY];
  const progress = since(scene, Value.bossDiedAt) / DEATH_SECONDS;
  if (progress >= 1) {
    scene.isBossDying = false;
    explodeHugely(scene, x, y, radius, color);
    return;
  }
  if (since(scene, Value.bossBlastAt) >= BLASTS.everySeconds) {
    const blastX = x + randomBetween(random, -radius, radius);
    const blastY = y + randomBetween(random, -radius, radius);
    markNow(scene, Value.bossBlastAt);
    shake(scene, BLASTS.shake);
    explode(scene, blastX, blastY, BLASTS.radius, color);
  }
  for (let ray = 0; ray < RAYS.count * progress; ray++) {
    const angle = ray * ray + ray + progress;
    const length = RAYS.length * Math.sqrt(Math.max(0, progress - ray / RAYS.count));
    const spanX = Math.cos(angle) * length;
    const spanY = Math.sin(angle) * length;
    addLine(scene, Glow.flare, x, y, spanX, spanY, RAYS.radius, color, RAYS.strength);
  }
  values[Value.bossHeat] = WRECK.heat * progress;
  const tremor = WRECK.tremor * Math.sin(values[Value.seconds] * WRECK.tremorRate);
  drawBossBody(scene, view, row, 0, tremor, WRECK.limbSpread * progress, 1);
}
