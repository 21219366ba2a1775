import { d, std } from 'typegpu';
import { frame, type Vertex } from './inputs.ts';

// What the mesh and shield shaders share.

/** A face turned this far from the camera is too thin to see. */
const GRAZING = 0.03;
const TINY = 0.0001;

export const Solid = d.struct({
  place: d.vec3f,
  scale: d.f32,
  /** Yaw, roll and pitch. */
  turn: d.vec3f,
  /** Above 0 it whitens the mesh, and below 0 sinks it into the haze of distance. */
  flash: d.f32,
  tint: d.vec3f,
  opacity: d.f32,
});

const Placed = d.struct({
  position: d.vec4f,
  normal: d.vec3f,
  toEye: d.vec3f,
  /** Each falls to 0 at one edge of the triangle. */
  distances: d.vec3f,
  /** 1 for each edge that is on the mesh's outline, since the face across it looks away. */
  outline: d.vec3f,
});

export type Solid = d.Infer<typeof Solid>;

/** Pitch about x, then roll about y, then yaw about z. */
function rotate(point: d.v3f, sine: d.v3f, cosine: d.v3f): d.v3f {
  'use gpu';
  const y = point.y * cosine.z - point.z * sine.z;
  const pitchedZ = point.y * sine.z + point.z * cosine.z;
  const x = point.x * cosine.y + pitchedZ * sine.y;
  const z = pitchedZ * cosine.y - point.x * sine.y;
  return d.vec3f(x * cosine.x - y * sine.x, x * sine.x + y * cosine.x, z);
}

export function placeVertex(corner: Vertex, solid: Solid): d.Infer<typeof Placed> {
  'use gpu';
  const sine = std.sin(solid.turn);
  const cosine = std.cos(solid.turn);
  const world = rotate(corner.position, sine, cosine).mul(solid.scale).add(solid.place);
  const toEye = std.normalize(frame.$.eye.sub(world));
  const facing = d.vec3f(
    std.dot(toEye, rotate(corner.acrossA, sine, cosine)),
    std.dot(toEye, rotate(corner.acrossB, sine, cosine)),
    std.dot(toEye, rotate(corner.acrossC, sine, cosine)),
  );
  return Placed({
    position: frame.$.viewProjection.mul(d.vec4f(world, 1)),
    normal: rotate(corner.normal, sine, cosine),
    toEye,
    distances: d.vec3f(corner.distanceA, corner.distanceB, corner.distanceC),
    outline: std.step(facing, d.vec3f(GRAZING)),
  });
}

/** Pixels from a fragment to each edge of its triangle. */
export function pixelsToEdges(distances: d.v3f): d.v3f {
  'use gpu';
  const across = std.dpdx(distances);
  const down = std.dpdy(distances);
  return distances.div(std.sqrt(across.mul(across).add(down.mul(down))).add(TINY));
}

export function least(three: d.v3f): number {
  'use gpu';
  return std.min(three.x, std.min(three.y, three.z));
}

/** How much of its pixel a fragment covers. It smooths outlines for far less than multisampling. */
export function coverage(pixels: d.v3f, outline: d.v3f): number {
  'use gpu';
  return std.saturate(least(pixels.add(d.vec3f(1).sub(outline))));
}
