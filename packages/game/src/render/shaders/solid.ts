import tgpu, { d, std } from 'typegpu';
import { bindings, Instance, Vertex } from './inputs.ts';

// What the mesh and shield shaders share.

const Placed = d.struct({ position: d.vec4f, normal: d.vec3f, toEye: d.vec3f });

/** Pitch about x, then roll about y, then yaw about z. The vectors hold yaw, roll and pitch. */
const rotate = tgpu.fn([d.vec3f, d.vec3f, d.vec3f], d.vec3f)((point, sine, cosine) => {
  'use gpu';
  const y = point.y * cosine.z - point.z * sine.z;
  const z = point.y * sine.z + point.z * cosine.z;
  const x = point.x * cosine.y + z * sine.y;
  return d.vec3f(x * cosine.x - y * sine.x, x * sine.x + y * cosine.x, z * cosine.y - point.x * sine.y);
});

export const placeVertex = tgpu.fn([Vertex, Instance], Placed)((corner, instance) => {
  'use gpu';
  const sine = std.sin(instance.state.xyz);
  const cosine = std.cos(instance.state.xyz);
  const world = rotate(corner.position.xyz, sine, cosine).mul(instance.place.w).add(instance.place.xyz);
  return Placed({
    position: bindings.$.frame.viewProjection.mul(d.vec4f(world, 1)),
    normal: rotate(corner.normal.xyz, sine, cosine),
    toEye: std.normalize(bindings.$.frame.eye.xyz.sub(world)),
  });
});

/** Pixels from a fragment to its face's nearest edge. */
export const pixelsToEdge = tgpu.fn([d.vec3f], d.f32)((distances) => {
  'use gpu';
  const pixels = distances.div(std.fwidth(distances).add(0.0001));
  return std.min(pixels.x, std.min(pixels.y, pixels.z));
});
