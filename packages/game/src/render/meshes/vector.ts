export type Point = readonly [x: number, y: number, z: number];

export function minus(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function dot(a: Point, b: Point): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Point, b: Point): Point {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** The unit normal of a triangle whose corners run anticlockwise. NaN if they are in a line. */
export function normalOf(a: Point, b: Point, c: Point): Point {
  const [x, y, z] = cross(minus(b, a), minus(c, a));
  const length = Math.sqrt(x * x + y * y + z * z);
  return [x / length, y / length, z / length];
}
