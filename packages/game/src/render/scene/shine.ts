import { FULL_TURN, GUN_RANGE_Y, type WorldView } from '../../sim/index.ts';
import { RGB, type Rgb } from './colors.ts';
import { Glow } from './glow-styles.ts';
import { addGlow, addLine } from './instances.ts';
import { Value, type Scene } from './state.ts';

/** The light that a body gives off. `presence` rises from 0 to 1 as the body arrives. */
export type Shine = (
  scene: Scene,
  view: WorldView,
  slot: number,
  x: number,
  y: number,
  color: Rgb,
  presence: number,
) => void;

/** From 0 to 1 and back, `hertz` times a second. */
function pulse({ values }: Scene, hertz: number): number {
  return 0.5 + 0.5 * Math.sin(values[Value.seconds] * hertz * FULL_TURN);
}

const MINE = { hertz: 1.6, radius: 0.85, lampRadius: 0.34 };

export const mineShine: Shine = (scene, _view, _slot, x, y, color, presence) => {
  const beat = pulse(scene, MINE.hertz);
  addGlow(scene, Glow.aura, x, y, 0, MINE.radius, color, (0.35 + 0.65 * beat) * presence);
  addGlow(scene, Glow.flare, x, y, 0, MINE.lampRadius, color, 0.7 * beat * presence);
};

const COMET = { tailLength: 2.2, tailRadius: 0.5, coreLength: 1.1, coreRadius: 0.42 };

export const cometShine: Shine = (scene, _view, _slot, x, y, color, presence) => {
  addLine(scene, Glow.aura, x, y, 0, COMET.tailLength, COMET.tailRadius, color, 0.3 * presence);
  addLine(scene, Glow.aura, x, y, 0, COMET.coreLength, COMET.coreRadius, color, 0.4 * presence);
  addGlow(scene, Glow.aura, x, y, 0, 2 * COMET.coreRadius, color, presence);
};

const ENGINE = { length: 0.5, radius: 0.22, offsetY: 0.3, auraRadius: 0.95 };

export const droneShine: Shine = (scene, _view, _slot, x, y, color, presence) => {
  addGlow(scene, Glow.aura, x, y, 0, ENGINE.auraRadius, color, 0.45 * presence);
  addLine(
    scene,
    Glow.rail,
    x,
    y + ENGINE.offsetY,
    0,
    ENGINE.length,
    ENGINE.radius,
    color,
    presence,
  );
};

const CRYSTAL = { hertz: 1.2, radius: 0.8 };

export const crystalShine: Shine = (scene, _view, _slot, x, y, color, presence) => {
  const strength = 0.45 + 0.25 * pulse(scene, CRYSTAL.hertz);
  addGlow(scene, Glow.aura, x, y, 0, CRYSTAL.radius, color, strength * presence);
};

const BEACON = { hertz: 0.9, fromRadius: 0.6, toRadius: 1.35, auraRadius: 1.2 };

/** Rings that spread from an upgrade. */
export const beaconShine: Shine = (scene, _view, _slot, x, y, color, presence) => {
  const spread = (scene.values[Value.seconds] * BEACON.hertz) % 1;
  const radius = BEACON.fromRadius + (BEACON.toRadius - BEACON.fromRadius) * spread;
  addGlow(scene, Glow.aura, x, y, 0, BEACON.auraRadius, color, 0.7 * presence);
  addGlow(scene, Glow.hoop, x, y, 0, radius, color, (1 - spread) * presence);
};

const WELL = {
  streaks: 18,
  fallHertz: 0.55,
  swirl: 2.2,
  streakShare: 0.09,
  streakRadius: 0.07,
  holeRadius: 0.66,
  auraRadius: 1.7,
};
/** Scatters the streaks' starts evenly, however many there are. */
const GOLDEN_SHARE = 0.618;

/** A black hole, with light spiralling in from the edge of its reach. */
export const wellShine: Shine = (scene, view, slot, x, y, color, presence) => {
  const { reach } = view.rules.bodies[view.bodies.kind[slot]];
  const cycle = scene.values[Value.seconds] * WELL.fallHertz;
  addGlow(scene, Glow.aura, x, y, 0, WELL.auraRadius, color, presence);
  for (let streak = 0; streak < WELL.streaks; streak++) {
    const fallen = (cycle + streak * GOLDEN_SHARE) % 1;
    const next = fallen + WELL.streakShare;
    const start = (streak / WELL.streaks) * FULL_TURN;
    const fromAngle = start + WELL.swirl * fallen * fallen;
    const toAngle = start + WELL.swirl * next * next;
    const from = WELL.holeRadius + (reach - WELL.holeRadius) * (1 - fallen);
    const to = WELL.holeRadius + (reach - WELL.holeRadius) * (1 - next);
    const fromX = Math.cos(fromAngle) * from;
    const fromY = Math.sin(fromAngle) * from;
    const spanX = Math.cos(toAngle) * to - fromX;
    const spanY = Math.sin(toAngle) * to - fromY;
    addLine(
      scene,
      Glow.rail,
      x + fromX,
      y + fromY,
      spanX,
      spanY,
      WELL.streakRadius,
      color,
      1.5 * fallen * presence,
    );
  }
  const closing = cycle % 1;
  const hoopRadius = WELL.holeRadius + (WELL.auraRadius - WELL.holeRadius) * (1 - closing);
  addGlow(scene, Glow.hoop, x, y, 0, hoopRadius, color, 0.6 * closing * presence);
  addGlow(scene, Glow.void, x, y, 0, WELL.holeRadius, color, presence);
};

const TAIL = { seconds: 0.07, radius: 0.3, strength: 0.7 };

/** Shows which way an enemy shot is going. `drawEnemyShots` draws the shot itself. */
export const tailShine: Shine = (scene, { bodies }, slot, x, y, color) => {
  const spanX = -bodies.vx[slot] * TAIL.seconds;
  const spanY = -bodies.vy[slot] * TAIL.seconds;
  addLine(scene, Glow.aura, x, y, spanX, spanY, TAIL.radius, color, TAIL.strength);
};

/** The player's shots fade over the last of their range. */
const FADE_LENGTH = 1.5;

/** A streak as long as the shot's travel in `seconds`, but never back past the muzzle. */
function tracer(seconds: number, radius: number): Shine {
  return (scene, { bodies }, slot, x, y, color) => {
    const strength = Math.max(0, Math.min(1, (GUN_RANGE_Y - y) / FADE_LENGTH));
    const back = -Math.max(0, Math.min(seconds, (y - 1) / bodies.vy[slot]));
    const spanX = bodies.vx[slot] * back;
    const spanY = bodies.vy[slot] * back;
    addLine(scene, Glow.aura, x, y, spanX, spanY, radius * 1.6, color, 0.5 * strength);
    addLine(scene, Glow.flare, x, y, spanX / 2, spanY / 2, radius, RGB.player, strength);
  };
}

export const boltShine = tracer(0.036, 0.12);
export const spearShine = tracer(0.075, 0.2);
export const missileShine = tracer(0.05, 0.19);
