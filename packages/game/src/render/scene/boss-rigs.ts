import { FULL_TURN, type BossRow } from '../../sim/index.ts';
import { SHAPES, type Shape } from '../meshes/shapes.ts';

/** Where a limb is, in the boss's radii and from its centre. */
export const Limb = { x: 0, y: 1, z: 2, length: 3, angle: 4 } as const;

interface BossRig {
  readonly body: Shape;
  readonly limb: Shape;
  readonly limbCount: number;
  /** Where its light gathers, in radii from its centre. */
  readonly eyeY: number;
  readonly eyeZ: number;
  readonly eyeRadius: number;
  /** Writes one limb's `Limb` fields. `charge` rises from 0 to 1 as an attack is announced. */
  readonly pose: (out: Float64Array, index: number, seconds: number, charge: number) => void;
}

function radial(out: Float64Array, angle: number, radius: number, z: number, length: number): void {
  out[Limb.x] = Math.cos(angle) * radius;
  out[Limb.y] = Math.sin(angle) * radius;
  out[Limb.z] = z;
  out[Limb.length] = length;
  out[Limb.angle] = angle;
}

const PLATES = { count: 8, turnRate: 0.7, radius: 1.08, chargedRadius: 0.3, z: -0.3, size: 1 };

/** Armour that circles the keep, and stands off from it to fire. */
function posePlate(out: Float64Array, index: number, seconds: number, charge: number): void {
  const angle = (index / PLATES.count) * FULL_TURN + seconds * PLATES.turnRate;
  radial(out, angle, PLATES.radius + PLATES.chargedRadius * charge, PLATES.z, PLATES.size);
}

const LEGS = {
  count: 8,
  hip: 0.42,
  thigh: 0.95,
  shin: 1,
  fan: 0.52,
  lift: 0.15,
  stride: 0.13,
  strideRate: 3.2,
  knee: 0.95,
  chargedKnee: 0.5,
};

/** Eight legs of two parts each. They tread in turn, and curl toward the rocket to fire. */
function poseLeg(out: Float64Array, index: number, seconds: number, charge: number): void {
  const leg = index % LEGS.count;
  const rank = leg >> 1;
  const tread = LEGS.stride * Math.sin(seconds * LEGS.strideRate + rank * 2 + (leg & 1) * Math.PI);
  const angle = (rank - 1.5) * LEGS.fan + LEGS.lift + tread;
  if (index < LEGS.count) {
    radial(out, angle, LEGS.hip, 0, LEGS.thigh);
  } else {
    radial(out, angle, LEGS.hip + LEGS.thigh, 0, LEGS.shin);
    out[Limb.angle] = angle - LEGS.knee - LEGS.chargedKnee * charge + tread;
  }
  if (leg % 2 === 0) return;
  out[Limb.x] = -out[Limb.x];
  out[Limb.angle] = Math.PI - out[Limb.angle];
}

const TEETH = {
  perRow: 10,
  root: 0.72,
  length: 0.46,
  innerLength: 0.56,
  gape: 0.35,
  chewRate: 2.6,
  chew: 0.1,
  turnRate: 0.5,
};

/** Two rows of teeth. The lower one grinds round, and both draw back to fire. */
function poseTooth(out: Float64Array, index: number, seconds: number, charge: number): void {
  const isLower = index >= TEETH.perRow;
  const angle =
    ((index + 0.5) / TEETH.perRow) * FULL_TURN + (isLower ? seconds * TEETH.turnRate : 0);
  const closed = 1 - TEETH.gape * charge - TEETH.chew * (1 + Math.sin(seconds * TEETH.chewRate));
  radial(
    out,
    angle,
    TEETH.root,
    isLower ? -0.14 : 0.08,
    (isLower ? TEETH.innerLength : TEETH.length) * closed,
  );
  out[Limb.angle] = angle + Math.PI;
}

// prettier-ignore
export const BOSS_RIGS: Readonly<Record<BossRow['name'], BossRig>> = {
  warden: { body: SHAPES.warden, limb: SHAPES.wardenPlate, limbCount: PLATES.count,     eyeY: 0,     eyeZ: 0.45, eyeRadius: 0.45, pose: posePlate },
  weaver: { body: SHAPES.weaver, limb: SHAPES.weaverLeg,   limbCount: 2 * LEGS.count,   eyeY: -0.45, eyeZ: 0.35, eyeRadius: 0.4,  pose: poseLeg },
  maw:    { body: SHAPES.maw,    limb: SHAPES.mawTooth,    limbCount: 2 * TEETH.perRow, eyeY: 0,     eyeZ: -0.1, eyeRadius: 0.7,  pose: poseTooth },
};
