import { hashU32 } from '@pewpew/loop';
import { FULL_TURN } from '../../sim/index.ts';
import { convexHull } from './hull.ts';
import { STEPS_PER_UNIT, type MaterialName, type PackedPart } from './materials.ts';
import type { Point } from './vector.ts';

// A model is a list of convex parts, each given by its corners alone. x is across the track, y is
// ahead and z is toward the camera. A body's model has a radius of about 1.

export interface Part {
  readonly material: MaterialName;
  readonly points: readonly Point[];
  /** Only for a part that is not convex. */
  readonly faces?: readonly (readonly number[])[];
}

export interface Model {
  readonly parts: readonly Part[];
  /** If not, the camera never sees its underside, which is left out. */
  readonly tumbles?: boolean;
}

/** A face whose normal points further down than this is an underside. */
const UNDERSIDE_Z = -0.75;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function part(material: MaterialName, ...points: readonly Point[]): Part {
  return { material, points };
}

/** A part with each point on both sides of x = 0. */
export function symmetric(material: MaterialName, ...points: readonly Point[]): Part {
  return part(material, ...points, ...points.filter(([x]) => x !== 0).map(mirror));
}

function mirror([x, y, z]: Point): Point {
  return [-x, y, z];
}

export function moved(piece: Part, move: (point: Point) => Point): Part {
  return { ...piece, points: piece.points.map(move) };
}

export function turned(piece: Part, angle: number): Part {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return moved(piece, ([x, y, z]) => [x * cos - y * sin, x * sin + y * cos, z]);
}

/** The parts, and their mirror images across x = 0. */
export function pair(...parts: readonly Part[]): Part[] {
  return [...parts, ...parts.map((piece) => moved(piece, mirror))];
}

/** Copies of the parts, evenly spaced around z. */
export function around(count: number, ...parts: readonly Part[]): Part[] {
  return Array.from({ length: count }, (_, index) =>
    parts.map((piece) => turned(piece, (index / count) * FULL_TURN)),
  ).flat();
}

/** A regular polygon at height z. `phase` turns it by a share of one side. */
export function ring(sides: number, radius: number, z: number, phase = 0): Point[] {
  return Array.from({ length: sides }, (_, index) => {
    const angle = ((index + phase) / sides) * FULL_TURN;
    return [radius * Math.cos(angle), radius * Math.sin(angle), z];
  });
}

/** A hexagonal cross-section of a tube that runs along y. */
export function section(y: number, radius: number, centreX = 0): Point[] {
  return ring(6, radius, 0, 0.5).map(([x, z]) => [centreX + x, y, z]);
}

/** One of the `sides` segments of a flat ring, as four corners. */
export function segment(sides: number, inner: number, outer: number, z: number): Point[] {
  return [inner, outer].flatMap((radius) => ring(sides, radius, z).slice(0, 2));
}

/** A flat ring that faces up, in one piece so that it shows no seams. */
export function annulus(
  material: MaterialName,
  sides: number,
  inner: number,
  outer: number,
  z: number,
): Part {
  const faces = Array.from({ length: sides }, (_, side) => {
    const next = (side + 1) % sides;
    return [side, sides + side, sides + next, next];
  });
  return { material, points: [...ring(sides, inner, z), ...ring(sides, outer, z)], faces };
}

/** Points spread over the unit sphere, each nudged by up to `roughness`. */
export function sphere(count: number, roughness = 0): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const nudge = (axis: number): number => roughness * (hashU32(count, index, axis) / 2 ** 31 - 1);
    const z = 1 - (2 * index + 1) / count;
    const radius = Math.sqrt(1 - z * z);
    const angle = index * GOLDEN_ANGLE;
    return [radius * Math.cos(angle) + nudge(0), radius * Math.sin(angle) + nudge(1), z + nudge(2)];
  });
}

export function pack({ parts, tumbles = false }: Model): PackedPart[] {
  return parts.map(({ material, points, faces }) => [
    material,
    points.flat().map((value) => Math.round(value * STEPS_PER_UNIT)),
    faces ??
      convexHull(points)
        .filter(({ normal }) => tumbles || normal[2] > UNDERSIDE_Z)
        .map(({ corners }) => corners),
  ]);
}
