import { eventKind, eventValue, eventX, eventY } from '@pewpew/loop';
import { EventKind, findBoss, Kind, Outcome, Role, type WorldView } from '../../sim/index.ts';
import { RGB, type Rgb } from './colors.ts';
import { explode, explodeHugely } from './explosions.ts';
import { Glow } from './glow-styles.ts';
import { flash, shake } from './jolts.ts';
import { colorOf } from './looks.ts';
import { addPuff, addSparks } from './particles.ts';
import { HIT_SLOTS, markNow, Value, type Scene } from './state.ts';

/** A small show of light: a puff, some sparks and a jolt. Any of them may be 0. */
interface Burst {
  readonly style: number;
  readonly radius: number;
  readonly life: number;
  readonly sparks: number;
  readonly reach: number;
  readonly shake: number;
  readonly flash: number;
}

const { fireball, shockwave } = Glow;

// prettier-ignore
const BURSTS = {
  muzzle:      { style: fireball,  radius: 0.4,  life: 0.09, sparks: 0,  reach: 0,   shake: 0,    flash: 0 },
  hit:         { style: fireball,  radius: 0.55, life: 0.16, sparks: 5,  reach: 1.2, shake: 0,    flash: 0 },
  deflect:     { style: shockwave, radius: 0.45, life: 0.22, sparks: 3,  reach: 0.9, shake: 0,    flash: 0 },
  graze:       { style: shockwave, radius: 0.9,  life: 0.3,  sparks: 8,  reach: 1.3, shake: 0,    flash: 0 },
  crystal:     { style: shockwave, radius: 1.1,  life: 0.4,  sparks: 12, reach: 1.7, shake: 0,    flash: 0 },
  upgrade:     { style: shockwave, radius: 2.6,  life: 0.6,  sparks: 30, reach: 3.2, shake: 0.15, flash: 0.1 },
  enemyMuzzle: { style: fireball,  radius: 0.8,  life: 0.18, sparks: 0,  reach: 0,   shake: 0,    flash: 0 },
  shieldBreak: { style: shockwave, radius: 2.6,  life: 0.5,  sparks: 30, reach: 3.5, shake: 0.55, flash: 0.14 },
  lifeLost:    { style: shockwave, radius: 3.2,  life: 0.55, sparks: 36, reach: 4,   shake: 0.9,  flash: 0.3 },
  bossEnter:   { style: shockwave, radius: 6,    life: 1.2,  sparks: 0,  reach: 0,   shake: 0.7,  flash: 0.12 },
  bossPhase:   { style: shockwave, radius: 5.5,  life: 0.8,  sparks: 50, reach: 6,   shake: 0.7,  flash: 0.2 },
  finish:      { style: shockwave, radius: 5,    life: 0.8,  sparks: 60, reach: 7,   shake: 0.2,  flash: 0.14 },
} satisfies Record<string, Burst>;

const SHAKE_PER_RADIUS = 0.3;
const ROCKET_WRECK_RADIUS = 0.8;
const NOSE_Y = 0.85;
/** The share of the way to full heat that one hit takes a boss. */
const HEAT_PER_HIT = 0.2;

function burst(scene: Scene, show: Burst, x: number, y: number, color: Rgb): void {
  addPuff(scene, show.style, x, y, show.radius, show.life, color, 1);
  addSparks(scene, x, y, show.sparks, show.reach, color);
  shake(scene, show.shake);
  if (show.flash > 0) flash(scene, show.flash);
}

function hit(scene: Scene, view: WorldView, serial: number, x: number, y: number): void {
  const { values } = scene;
  const boss = findBoss(view);
  scene.hitSerial[serial % HIT_SLOTS] = serial;
  scene.hitAt[serial % HIT_SLOTS] = values[Value.seconds];
  if (boss !== -1 && view.bodies.serial[boss] === serial) {
    values[Value.bossHeat] += (1 - values[Value.bossHeat]) * HEAT_PER_HIT;
  }
  burst(scene, BURSTS.hit, x, y, RGB.player);
}

function destroy(
  scene: Scene,
  { rules, bossRow }: WorldView,
  kind: number,
  x: number,
  y: number,
): void {
  const { role, radius } = rules.bodies[kind];
  if (role === Role.enemyShot) return;
  if (bossRow !== null && kind === bossRow.kind) {
    scene.isBossDying = true;
    scene.values[Value.bossX] = x;
    scene.values[Value.bossY] = y;
    markNow(scene, Value.bossDiedAt);
    burst(scene, BURSTS.bossPhase, x, y, colorOf(scene, kind));
    return;
  }
  explode(scene, x, y, radius, colorOf(scene, kind));
  shake(scene, radius * SHAKE_PER_RADIUS);
}

function react(
  scene: Scene,
  view: WorldView,
  event: number,
  value: number,
  x: number,
  y: number,
): void {
  switch (event) {
    case EventKind.fire:
      return burst(scene, BURSTS.muzzle, x, NOSE_Y, RGB.player);
    case EventKind.hit:
      return hit(scene, view, value, x, y);
    case EventKind.deflect:
      return burst(scene, BURSTS.deflect, x, y, RGB.shield);
    case EventKind.destroy:
      return destroy(scene, view, value, x, y);
    case EventKind.pickup:
      return burst(
        scene,
        value === Kind.crystal ? BURSTS.crystal : BURSTS.upgrade,
        x,
        y,
        colorOf(scene, value),
      );
    case EventKind.graze:
      return burst(scene, BURSTS.graze, (x + view.player.x[0]) / 2, y, RGB.weapon);
    case EventKind.shieldBreak:
      markNow(scene, Value.shieldBrokeAt);
      return burst(scene, BURSTS.shieldBreak, x, y, RGB.shield);
    case EventKind.lifeLost:
      if (value === 0) return explodeHugely(scene, x, y, ROCKET_WRECK_RADIUS, RGB.player);
      return burst(scene, BURSTS.lifeLost, x, y, RGB.enemy);
    case EventKind.enemyFire:
      return burst(scene, BURSTS.enemyMuzzle, x, y, RGB.danger);
    case EventKind.bossAttack:
      markNow(scene, Value.bossFiredAt);
      return burst(scene, BURSTS.enemyMuzzle, x, y, RGB.danger);
    case EventKind.bossEnter:
      return burst(scene, BURSTS.bossEnter, x, y, colorOf(scene, value));
    case EventKind.bossPhase:
      return burst(scene, BURSTS.bossPhase, x, y, RGB.enemy);
    case EventKind.decided:
      if (value === Outcome.won && view.bossRow === null)
        burst(scene, BURSTS.finish, x, y, scene.colors.accent);
  }
}

/** Turns the world's queued events into particles, flashes and shake. It leaves the queue alone. */
export function takeEvents(scene: Scene, view: WorldView): void {
  const { events } = view;
  for (let index = 0; index < events.count[0]; index++) {
    react(
      scene,
      view,
      eventKind(events, index),
      eventValue(events, index),
      eventX(events, index),
      eventY(events, index),
    );
  }
}
