import { cross, dot, minus, normalOf, type Point } from './vector.ts';

/** Points this near a face's plane are on it. */
const FLATNESS = 1e-4;

interface Face {
  readonly normal: Point;
  /** Indices of its points, anticlockwise from outside. */
  readonly corners: readonly number[];
}

/** The face in the plane with this normal through `origin`, or null if any point is outside it. */
function faceAt(points: readonly Point[], origin: Point, normal: Point): Face | null {
  const corners: number[] = [];
  for (const [index, point] of points.entries()) {
    const height = dot(minus(point, origin), normal);
    if (!(height <= FLATNESS)) return null;
    if (height >= -FLATNESS) corners.push(index);
  }
  // Seen from one corner of a convex face, the others span less than half a turn.
  const [first, ...rest] = corners;
  const from = (index: number): Point => minus(points[index], points[first]);
  rest.sort((a, b) => dot(cross(from(b), from(a)), normal));
  return { normal, corners: [first, ...rest] };
}

/** The convex hull, with coplanar triangles joined. It tries every triple: models are small. */
export function convexHull(points: readonly Point[]): Face[] {
  const faces = new Map<string, Face>();
  for (let a = 0; a < points.length; a++) {
    for (let b = a + 1; b < points.length; b++) {
      for (let c = a + 1; c < points.length; c++) {
        if (b === c) continue;
        const face = faceAt(points, points[a], normalOf(points[a], points[b], points[c]));
        if (face !== null) faces.set(face.corners.join(), face);
      }
    }
  }
  return [...faces.values()];
}
