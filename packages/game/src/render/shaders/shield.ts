import { d, std } from 'typegpu';
import type { Shader, Vertex } from './inputs.ts';
import { coverage, least, pixelsToEdges, placeVertex, Solid } from './solid.ts';

const STRENGTH = { middle: 0.05, rim: 1.3, edges: 0.5 };

const Varyings = d.struct({
  position: d.vec4f,
  color: d.vec3f,
  /** 0 where the face looks at the camera, and 1 at the rim. */
  slant: d.f32,
  distances: d.vec3f,
  outline: d.vec3f,
});

type Varyings = d.Infer<typeof Varyings>;

function vertex(corner: Vertex, solid: Solid): Varyings {
  'use gpu';
  const placed = placeVertex(corner, solid);
  return Varyings({
    position: placed.position,
    color: solid.tint.mul(solid.opacity),
    slant: 1 - std.saturate(std.dot(placed.normal, placed.toEye)),
    distances: placed.distances,
    outline: placed.outline,
  });
}

/** Clear in the middle and bright at the rim, like a soap bubble. */
function fragment(given: Varyings): d.v4f {
  'use gpu';
  const toEdges = pixelsToEdges(given.distances);
  const line = std.saturate(1 - least(toEdges)) * STRENGTH.edges;
  const strength = STRENGTH.middle + given.slant * (given.slant * STRENGTH.rim + line);
  return d.vec4f(given.color.mul(strength * coverage(toEdges, given.outline)), 0);
}

export const shield: Shader = { Instance: Solid, Varyings, vertex, fragment };
