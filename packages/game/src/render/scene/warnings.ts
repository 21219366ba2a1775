import { BossMode, TRACK_HALF_WIDTH, type AttackRow, type WorldView } from '../../sim/index.ts';
import { RGB, type Rgb } from './colors.ts';
import { Glow } from './glow-styles.ts';
import { addGlow, addLine } from './instances.ts';
import { Value, type Scene } from './state.ts';

// Each shape of attack is announced by a mark of its own, drawn where the attack will be.

/** `ripeness` rises from 0 to 1, when the attack fires. (x, y) is the muzzle. */
type Mark = (
  scene: Scene,
  view: WorldView,
  attack: AttackRow,
  x: number,
  y: number,
  ripeness: number,
) => void;

/** Marks end just behind the rocket. */
const END_Y = -1.2;
const LINE_RADIUS = 0.07;
/** How quickly a mark runs out to its full length, as a multiple of the warning's pace. */
const UNROLL_RATE = 4;
const CHEVRON = { halfWidth: 0.3, depth: 0.24, radius: 0.1, spacing: 1.3, speed: 4 };
const DASH = { length: 0.5, spacing: 1, speed: 5 };
const WASH_STRENGTH = 0.2;
const LANE_STRENGTH = 0.8;
const BAR_RADIUS = 0.3;
/** In radii of the body that it announces. */
const TARGET = { radius: 3, shrink: 1.6, strength: 1.4 };

const strengthAt = (ripeness: number): number => 0.55 + 0.45 * ripeness;
const unrolled = (ripeness: number): number => Math.min(1, ripeness * UNROLL_RATE);

function addStroke(
  scene: Scene,
  x: number,
  y: number,
  spanX: number,
  spanY: number,
  color: Rgb,
  strength: number,
): void {
  addLine(scene, Glow.rail, x, y, spanX, spanY, LINE_RADIUS, color, strength);
}

/** An arrowhead whose tip is at (x, y), pointing along the unit vector (towardX, towardY). */
function addChevron(
  scene: Scene,
  x: number,
  y: number,
  towardX: number,
  towardY: number,
  color: Rgb,
  strength: number,
): void {
  for (let side = -1; side <= 1; side += 2) {
    const spanX = side * CHEVRON.halfWidth * towardY - CHEVRON.depth * towardX;
    const spanY = -side * CHEVRON.halfWidth * towardX - CHEVRON.depth * towardY;
    addLine(scene, Glow.rail, x, y, spanX, spanY, CHEVRON.radius, color, strength);
  }
}

/** A dashed sight line along each shot's path. */
const fan: Mark = (scene, { boss }, { count, spacing }, x, y, ripeness) => {
  const aim = Math.atan2(-y, boss.aimX[0] - x);
  const length = (y - END_Y) * unrolled(ripeness);
  const crawl = (scene.values[Value.seconds] * DASH.speed) % DASH.spacing;
  for (let shot = 0; shot < count; shot++) {
    const angle = aim + (shot - (count - 1) / 2) * spacing;
    const towardX = Math.cos(angle);
    const towardY = Math.sin(angle);
    for (let along = crawl; along < length; along += DASH.spacing) {
      const dashX = x + towardX * along;
      if (Math.abs(dashX) > TRACK_HALF_WIDTH) break;
      const spanX = towardX * DASH.length;
      const spanY = towardY * DASH.length;
      addStroke(scene, dashX, y + towardY * along, spanX, spanY, RGB.danger, strengthAt(ripeness));
    }
  }
};

/** A lit column that fills from its middle, with arrows to the side if the beam will sweep. */
const beam: Mark = (scene, { boss, rules }, attack, muzzleX, y, ripeness) => {
  const x = boss.aimX[0];
  const halfWidth = ((attack.count - 1) * attack.spacing) / 2 + rules.bodies[attack.kind].radius;
  const spanY = (END_Y - y) * unrolled(ripeness);
  addLine(scene, Glow.band, x, y, 0, spanY, halfWidth, RGB.danger, WASH_STRENGTH);
  addLine(scene, Glow.aura, x, y, 0, spanY, halfWidth * ripeness, RGB.danger, ripeness / 2);
  addStroke(scene, x - halfWidth, y, 0, spanY, RGB.danger, 1);
  addStroke(scene, x + halfWidth, y, 0, spanY, RGB.danger, 1);
  addLine(scene, Glow.flare, muzzleX, y, x - muzzleX, 0, 2 * LINE_RADIUS, RGB.danger, ripeness);
  addGlow(scene, Glow.flare, x, y, 0, 2 * halfWidth * ripeness, RGB.danger, ripeness);
  const side = boss.aimSide[0];
  const sweep = attack.drift * (boss.volleysLeft[0] - 1);
  const crawl = (scene.values[Value.seconds] * CHEVRON.speed) % (CHEVRON.spacing / 2);
  for (let rowY = CHEVRON.spacing; rowY < y; rowY += 2 * CHEVRON.spacing) {
    for (let across = crawl; across < sweep; across += CHEVRON.spacing / 2) {
      const tipX = x + side * (halfWidth + across);
      addChevron(scene, tipX, rowY, side, 0, RGB.danger, strengthAt(ripeness));
    }
  }
};

/** A bar across the track, and a lane of safe colour that leads to its opening. */
const curtain: Mark = (scene, { boss }, { spacing }, _x, y, ripeness) => {
  const x = boss.aimX[0];
  const spanY = (END_Y - y) * unrolled(ripeness);
  for (let side = -1; side <= 1; side += 2) {
    const edgeX = x + (side * spacing) / 2;
    const spanX = side * TRACK_HALF_WIDTH - edgeX;
    addStroke(scene, edgeX, y, 0, spanY, RGB.crystal, strengthAt(ripeness) * LANE_STRENGTH);
    if (spanX * side <= 0) continue;
    const barX = edgeX + side * BAR_RADIUS;
    addLine(scene, Glow.band, barX, y, spanX, 0, BAR_RADIUS, RGB.danger, 2 * WASH_STRENGTH);
    addLine(scene, Glow.flare, edgeX, y, spanX * ripeness, 0, 2 * LINE_RADIUS, RGB.danger, 1);
  }
  const crawl = (scene.values[Value.seconds] * CHEVRON.speed) % CHEVRON.spacing;
  for (let along = CHEVRON.spacing - crawl; along < -spanY; along += CHEVRON.spacing) {
    addChevron(scene, x, y - along, 0, 1, RGB.crystal, strengthAt(ripeness) * LANE_STRENGTH);
  }
};

/** A ring that closes on each place where something will appear, and arrows down from it. */
const drop: Mark = (scene, { boss, rules }, { count, spacing, kind }, _x, y, ripeness) => {
  const radius = rules.bodies[kind].radius * (TARGET.radius - TARGET.shrink * ripeness);
  const length = (y - END_Y) * unrolled(ripeness);
  const crawl = (scene.values[Value.seconds] * CHEVRON.speed) % CHEVRON.spacing;
  for (let index = 0; index < count; index++) {
    const x = boss.aimX[0] + (index - (count - 1) / 2) * spacing;
    if (Math.abs(x) > TRACK_HALF_WIDTH) continue;
    addGlow(
      scene,
      Glow.target,
      x,
      y,
      0,
      radius,
      RGB.danger,
      TARGET.strength * strengthAt(ripeness),
    );
    for (let along = crawl + 1; along < length; along += CHEVRON.spacing) {
      const strength = strengthAt(ripeness) * (1 - along / (2 * length));
      addChevron(scene, x, y - along, 0, -1, RGB.danger, strength);
    }
  }
};

const MARKS: Readonly<Record<AttackRow['shape'], Mark>> = { fan, beam, curtain, drop };
/** Between volleys at least this many ticks apart, the next one is announced too. */
const ANNOUNCED_GAP_TICKS = 30;

export function drawWarning(
  scene: Scene,
  view: WorldView,
  x: number,
  y: number,
  alpha: number,
): void {
  const { mode, countdownTicks } = view.boss;
  const attack = view.rules.attacks[view.boss.attack[0]];
  const ticks = mode[0] === BossMode.warning ? attack.warningTicks : attack.volleyTicks;
  const mark = MARKS[attack.shape];
  if (ticks >= ANNOUNCED_GAP_TICKS || mode[0] === BossMode.warning) {
    mark(scene, view, attack, x, y, Math.min(1, (ticks - countdownTicks[0] + alpha) / ticks));
  } else if (attack.shape === 'beam') {
    mark(scene, view, attack, x, y, 1);
  }
}
