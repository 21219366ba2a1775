import tgpu, { d, std } from 'typegpu';
import { Instance, Vertex, type Shader } from './inputs.ts';
import { coverage, least, pixelsToEdges, placeVertex } from './solid.ts';

const Varyings = d.struct({
  position: d.vec4f,
  /** Colour, and how squarely the face looks at the camera. */
  color: d.vec4f,
  distances: d.vec3f,
  outline: d.vec3f,
});

const vertex = tgpu.fn(
  [Vertex, Instance],
  Varyings,
)((corner, instance) => {
  'use gpu';
  const placed = placeVertex(corner, instance);
  return Varyings({
    position: placed.position,
    color: d.vec4f(instance.tint.xyz.mul(instance.tint.w), std.dot(placed.normal, placed.toEye)),
    distances: placed.distances,
    outline: placed.outline,
  });
});

/** Clear in the middle and bright at the rim, like a soap bubble. */
const fragment = tgpu.fn(
  [Varyings],
  d.vec4f,
)((given) => {
  'use gpu';
  const rim = 1 - std.saturate(given.color.w);
  const toEdges = pixelsToEdges(given.distances);
  const line = std.saturate(1 - least(toEdges));
  const strength = 0.05 + rim * rim * 1.3 + line * rim * 0.5;
  return d.vec4f(given.color.xyz.mul(strength * coverage(toEdges, given.outline)), 0);
});

export const shield: Shader = { Varyings, vertex, fragment };
