import { d, std } from 'typegpu';
import { frame, type Shader, type Vertex } from './inputs.ts';
import { coverage, least, pixelsToEdges, placeVertex, Solid } from './solid.ts';

/** Unit vectors toward the sun, and toward the nebula's fill light. */
const KEY_LIGHT = d.vec3f(-0.58, 0.42, 0.7);
const FILL_LIGHT = d.vec3f(0.8, -0.56, 0.2);
const LIGHT = { ambient: 0.24, fill: 0.9, glint: 0.3, glintPower: 24, limb: 2, haze: 0.2 };
/** Each face draws half of an edge's line, and its light spills this many times as far. */
const EDGE = { halfPoints: 0.5, spillReach: 7, spill: 0.2, unlit: 0.7, lit: 1.25, white: 0.15 };

const Varyings = d.struct({
  position: d.vec4f,
  face: d.vec3f,
  opacity: d.f32,
  edge: d.vec3f,
  edgeStrength: d.f32,
  edgePixels: d.f32,
  distances: d.vec3f,
  outline: d.vec3f,
});

type Varyings = d.Infer<typeof Varyings>;

/** Far things have a harder night side than near ones. */
function lightOn(normal: d.v3f, key: number, remoteness: number): d.v3f {
  'use gpu';
  const fill = std.max(0, std.dot(normal, FILL_LIGHT)) * LIGHT.fill;
  const sunlight = key * std.mix(0.45 + key * 0.55, key * key * 1.5, remoteness);
  return frame.$.glow.mul(fill).add(LIGHT.ambient * (1 - remoteness) + sunlight);
}

/** Faces are flat, so they are lit here and not for each fragment. */
function vertex(corner: Vertex, solid: Solid): Varyings {
  'use gpu';
  const placed = placeVertex(corner, solid);
  const whiteness = std.max(0, solid.flash);
  const remoteness = std.max(0, -solid.flash);
  const key = std.max(0, std.dot(placed.normal, KEY_LIGHT));
  const mirroring = std.dot(placed.normal, std.normalize(placed.toEye.add(KEY_LIGHT)));
  const glint = std.pow(std.max(0.001, mirroring), LIGHT.glintPower) * LIGHT.glint;
  const slant = 1 - std.max(0, std.dot(placed.normal, placed.toEye));
  const limb = solid.tint.mul(slant * slant * key * remoteness * LIGHT.limb);

  const color = corner.color.add(solid.tint.mul(corner.tintShare));
  const lit = color.mul(lightOn(placed.normal, key, remoteness)).add(limb);
  const face = std.mix(lit.add(glint * corner.edgeStrength), color, corner.emission);
  const edge = solid.tint.mul(std.mix(EDGE.unlit, EDGE.lit, key)).add(key * key * EDGE.white);
  const haze = frame.$.space.add(frame.$.haze.mul(LIGHT.haze));
  return Varyings({
    position: placed.position,
    face: std.mix(std.mix(face, haze, remoteness), d.vec3f(1), whiteness),
    opacity: solid.opacity,
    edge: std.mix(edge, haze, remoteness).add(whiteness),
    edgeStrength: corner.edgeStrength * (1 - remoteness),
    edgePixels: EDGE.halfPoints * frame.$.pixelsPerPoint,
    distances: placed.distances,
    outline: placed.outline,
  });
}

function fragment(given: Varyings): d.v4f {
  'use gpu';
  const toEdges = pixelsToEdges(given.distances);
  // On the outline there is no second face to draw the other half of the line.
  const pixels = least(toEdges.sub(given.outline.mul(0.5 + 0.5 * given.edgePixels)));
  const line = std.saturate(given.edgePixels + 0.5 - pixels);
  const spill = std.saturate(1 - pixels / (given.edgePixels * EDGE.spillReach));
  const neon = std.max(line, spill * spill * EDGE.spill) * given.edgeStrength;
  const opacity = given.opacity * coverage(toEdges, given.outline);
  return d.vec4f(std.mix(given.face, given.edge, neon), 1).mul(opacity);
}

export const meshes: Shader = { Instance: Solid, Varyings, vertex, fragment };
