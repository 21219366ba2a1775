import tgpu, { d, std } from 'typegpu';
import { bindings, Instance, Vertex, type Shader } from './inputs.ts';
import { coverage, least, pixelsToEdges, placeVertex } from './solid.ts';

/** Unit vectors toward the sun, and toward the nebula's fill light. */
const KEY_LIGHT = d.vec3f(-0.58, 0.42, 0.7);
const FILL_LIGHT = d.vec3f(0.8, -0.56, 0.2);
const AMBIENT = 0.24;
/** Each face draws this much of an edge's width, in points. */
const EDGE_POINTS = 0.5;

const Varyings = d.struct({
  position: d.vec4f,
  /** Colour and opacity. */
  face: d.vec4f,
  /** Colour and strength. */
  edge: d.vec4f,
  /** The vertex's `distances`, and the edge's width in pixels. */
  distances: d.vec4f,
  outline: d.vec3f,
});

// Faces are flat, so they are lit for each vertex. A flash above 0 whitens, and one below 0 sinks
// the mesh into the haze of distance.
const vertex = tgpu.fn(
  [Vertex, Instance],
  Varyings,
)((corner, instance) => {
  'use gpu';
  const placed = placeVertex(corner, instance);
  const key = std.max(0, std.dot(placed.normal, KEY_LIGHT));
  const fill = std.max(0, std.dot(placed.normal, FILL_LIGHT));
  const facing = std.dot(placed.normal, std.normalize(placed.toEye.add(KEY_LIGHT)));
  const glint = std.pow(std.max(0.001, facing), 24) * 0.3 * corner.normal.w;
  const color = corner.color.xyz.add(instance.tint.xyz.mul(corner.color.w));
  const whiten = std.max(0, instance.state.w);
  const distance = std.max(0, -instance.state.w);
  // Far things have a harder night side, and a bright limb toward the sun.
  const sunlight = key * std.mix(0.45 + key * 0.55, key * key * 1.5, distance);
  const light = bindings.$.frame.glow.xyz.mul(fill * 0.9).add(AMBIENT * (1 - distance) + sunlight);
  const limb = 1 - std.max(0, std.dot(placed.normal, placed.toEye));
  const rim = instance.tint.xyz.mul(limb * limb * key * distance * 2);
  const face = std.mix(color.mul(light).add(rim).add(glint), color, corner.position.w);
  const edge = instance.tint.xyz.mul(0.7 + key * 0.55).add(key * key * 0.15);
  const haze = bindings.$.frame.space.xyz.add(bindings.$.frame.haze.xyz.mul(0.2));
  return Varyings({
    position: placed.position,
    face: d.vec4f(std.mix(std.mix(face, haze, distance), d.vec3f(1), whiten), instance.tint.w),
    edge: d.vec4f(std.mix(edge, haze, distance).add(whiten), corner.normal.w * (1 - distance)),
    distances: d.vec4f(placed.distances, EDGE_POINTS * bindings.$.frame.screen.w),
    outline: placed.outline,
  });
});

const fragment = tgpu.fn(
  [Varyings],
  d.vec4f,
)((given) => {
  'use gpu';
  const toEdges = pixelsToEdges(given.distances.xyz);
  // On the outline there is no second face to draw the other half of the line.
  const pixels = least(toEdges.sub(given.outline.mul(0.5 + 0.5 * given.distances.w)));
  const line = std.saturate(given.distances.w + 0.5 - pixels);
  const spill = std.saturate(1 - pixels / (given.distances.w * 7));
  const neon = std.max(line, spill * spill * 0.2) * given.edge.w;
  const opacity = given.face.w * coverage(toEdges, given.outline);
  return d.vec4f(std.mix(given.face.xyz, given.edge.xyz, neon), 1).mul(opacity);
});

export const meshes: Shader = { Varyings, vertex, fragment };
