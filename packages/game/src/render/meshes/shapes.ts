import { mapValues, NEBULA_ROWS, VERTEX_FLOATS } from '../layout.ts';
import { MATERIALS, STEPS_PER_UNIT, type PackedPart } from './materials.ts';
import { MESHES } from './meshes.gen.ts';
import { normalOf, type Point } from './vector.ts';

/** A run of triangles in the one vertex buffer. */
export interface Shape {
  readonly name: string;
  readonly index: number;
  readonly firstVertex: number;
  readonly vertexCount: number;
}

type Vertex = readonly number[];

/** Rows beyond the screen at each end, which scrolling and jitter bring into view. */
const SPARE_ROWS = 2;
// prettier-ignore
const QUAD = [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]];

/** Fans a face into triangles, with the cuts between them marked so that they draw no edge. */
function faceVertices([name, points]: PackedPart, face: readonly number[]): Vertex[] {
  const { color, tint, emission, edge } = MATERIALS[name];
  const corners = face.map((index): Point => {
    const [x, y, z] = points.slice(3 * index, 3 * index + 3);
    return [x / STEPS_PER_UNIT, y / STEPS_PER_UNIT, z / STEPS_PER_UNIT];
  });
  const normal = normalOf(corners[0], corners[1], corners[corners.length - 1]);
  const vertex = (corner: number, distances: Point): Vertex =>
    [corners[corner], emission, normal, edge, distances, 0, color, tint].flat();
  return corners.slice(2).flatMap((_, index) => {
    const cutBefore = index > 0 ? 1 : 0;
    const cutAfter = index < corners.length - 3 ? 1 : 0;
    return [
      vertex(0, [1, cutAfter, cutBefore]),
      vertex(index + 1, [0, 1, cutBefore]),
      vertex(index + 2, [0, cutAfter, 1]),
    ];
  });
}

/** Each vertex has its corner of the grid, then the centre of its triangle. */
function nebulaColumn(): Vertex[] {
  return Array.from({ length: NEBULA_ROWS + 2 * SPARE_ROWS }, (_, index) => {
    const row = index - SPARE_ROWS - NEBULA_ROWS / 2;
    return QUAD.map(([x, y], corner) => {
      const centre = corner < 3 ? [2 / 3, row + 1 / 3] : [1 / 3, row + 2 / 3];
      return [(x + 1) / 2, row + (y + 1) / 2, ...centre];
    });
  }).flat();
}

const GEOMETRY = {
  ...mapValues(MESHES, (parts: readonly PackedPart[]) => ({
    vertexCount: parts.flatMap(([, , faces]) => faces).reduce((sum, { length }) => sum + 3 * (length - 2), 0),
    unpack: () => parts.flatMap((part) => part[2].flatMap((face) => faceVertices(part, face))),
  })),
  quad: { vertexCount: QUAD.length, unpack: () => QUAD },
  nebula: { vertexCount: QUAD.length * (NEBULA_ROWS + 2 * SPARE_ROWS), unpack: nebulaColumn },
};

function placeShapes(): Record<keyof typeof GEOMETRY, Shape> {
  let index = 0;
  let end = 0;
  return mapValues(GEOMETRY, ({ vertexCount }, name) => {
    end += vertexCount;
    return { name, index: index++, firstVertex: end - vertexCount, vertexCount };
  });
}

export const SHAPES = placeShapes();

/** The contents of the vertex buffer, which a back end uploads once. */
export function buildVertices(): Float32Array<ArrayBuffer> {
  const vertices = Object.values(GEOMETRY).flatMap(({ unpack }): readonly Vertex[] => unpack());
  const floats = new Float32Array(vertices.length * VERTEX_FLOATS);
  vertices.forEach((vertex, index) => floats.set(vertex, index * VERTEX_FLOATS));
  return floats;
}
