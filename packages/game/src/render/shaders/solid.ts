import tgpu, { d, std } from 'typegpu';
import { bindings, Instance, Vertex } from './inputs.ts';

// What the mesh and shield shaders share.

/** A face turned this far from the camera is too thin to see. */
const GRAZING = 0.03;

const Placed = d.struct({
  position: d.vec4f,
  normal: d.vec3f,
  toEye: d.vec3f,
  /** Each falls to 0 at one edge of the triangle. */
  distances: d.vec3f,
  /** 1 for each edge that is on the mesh's outline, since the face across it looks away. */
  outline: d.vec3f,
});

/** Pitch about x, then roll about y, then yaw about z. The vectors hold yaw, roll and pitch. */
const rotate = tgpu.fn(
  [d.vec3f, d.vec3f, d.vec3f],
  d.vec3f,
)((point, sine, cosine) => {
  'use gpu';
  const y = point.y * cosine.z - point.z * sine.z;
  const z = point.y * sine.z + point.z * cosine.z;
  const x = point.x * cosine.y + z * sine.y;
  return d.vec3f(
    x * cosine.x - y * sine.x,
    x * sine.x + y * cosine.x,
    z * cosine.y - point.x * sine.y,
  );
});

export const placeVertex = tgpu.fn(
  [Vertex, Instance],
  Placed,
)((corner, instance) => {
  'use gpu';
  const sine = std.sin(instance.state.xyz);
  const cosine = std.cos(instance.state.xyz);
  const world = rotate(corner.position.xyz, sine, cosine)
    .mul(instance.place.w)
    .add(instance.place.xyz);
  const toEye = std.normalize(bindings.$.frame.eye.xyz.sub(world));
  const facing = d.vec3f(
    std.dot(toEye, rotate(corner.edgeA.xyz, sine, cosine)),
    std.dot(toEye, rotate(corner.edgeB.xyz, sine, cosine)),
    std.dot(toEye, rotate(corner.edgeC.xyz, sine, cosine)),
  );
  return Placed({
    position: bindings.$.frame.viewProjection.mul(d.vec4f(world, 1)),
    normal: rotate(corner.normal.xyz, sine, cosine),
    toEye,
    distances: d.vec3f(corner.edgeA.w, corner.edgeB.w, corner.edgeC.w),
    outline: std.step(facing, d.vec3f(GRAZING)),
  });
});

/** Pixels from a fragment to each edge of its triangle. */
export const pixelsToEdges = tgpu.fn(
  [d.vec3f],
  d.vec3f,
)((distances) => {
  'use gpu';
  const across = std.dpdx(distances);
  const down = std.dpdy(distances);
  return distances.div(std.sqrt(across.mul(across).add(down.mul(down))).add(0.0001));
});

export const least = tgpu.fn(
  [d.vec3f],
  d.f32,
)((three) => {
  'use gpu';
  return std.min(three.x, std.min(three.y, three.z));
});

/** How much of its pixel a fragment covers. It smooths outlines for far less than multisampling. */
export const coverage = tgpu.fn(
  [d.vec3f, d.vec3f],
  d.f32,
)((pixels, outline) => {
  'use gpu';
  return std.saturate(least(pixels.add(d.vec3f(1).sub(outline))));
});
