import tgpu, { d, std } from 'typegpu';
import { bindings, Instance, Vertex, type Shader } from './inputs.ts';

// A glow is a capsule of light in the track's plane. With no life it stretches by `reach` to either
// side. With one it is a particle that travels `reach` as it fades, and is moved here, not on the CPU.

const Varyings = d.struct({
  position: d.vec4f,
  /** Along and across, in radii; the half length of the straight part; pixels in a radius. */
  local: d.vec4f,
  color: d.vec3f,
  shape: d.vec4f,
  light: d.vec4f,
});

const vertex = tgpu.fn(
  [Vertex, Instance],
  Varyings,
)((corner, instance) => {
  'use gpu';
  const style = d.i32(instance.tint.w);
  const aging = bindings.$.frame.styles[style].aging.xyzw;
  const light = bindings.$.frame.styles[style].light.xyzw;
  const reach = instance.state.xy;
  const isParticle = std.step(0.001, instance.state.w);
  const age =
    (isParticle * (bindings.$.frame.eye.w - instance.state.z)) / std.max(instance.state.w, 0.001);
  const left = std.saturate(1 - age);
  const progress = std.mix(1 - left, 1 - left * left * left, aging.w);
  const radius = instance.place.w * std.mix(aging.x, aging.y, progress);

  const span = std.length(reach);
  const along = reach.add(d.vec2f(0.00001, 0)).div(span + 0.00001);
  const stretch = span * std.mix(1, aging.z * left * left, isParticle);
  const offset = corner.position.xy.mul(d.vec2f(stretch + radius, radius));
  const centre = instance.place.xy.add(reach.mul(progress));
  const world = centre.add(along.mul(offset.x)).add(d.vec2f(-along.y, along.x).mul(offset.y));
  const clip = bindings.$.frame.viewProjection.mul(d.vec4f(world, instance.place.z, 1));

  const color = instance.tint.xyz.mul(left * (2 - left) * std.mix(1, left, aging.w));
  const strength = std.saturate(std.max(color.x, std.max(color.y, color.z)));
  const pixels = (radius * bindings.$.frame.screen.y * bindings.$.frame.screen.w) / clip.w;
  return Varyings({
    position: clip,
    local: d.vec4f(d.vec3f(offset, stretch).div(std.max(radius, 0.0001)), pixels),
    color,
    shape: bindings.$.frame.styles[style].shape.xyzw,
    light: d.vec4f(light.x, light.y * strength, light.z * strength, strength),
  });
});

const fragment = tgpu.fn(
  [Varyings],
  d.vec4f,
)((given) => {
  'use gpu';
  const radii = std.length(
    d.vec2f(std.max(0, std.abs(given.local.x) - given.local.z), given.local.y),
  );
  const near = std.saturate(1 - std.abs(radii - given.shape.x) * given.shape.y);
  const halo = near * near;
  const disc = std.saturate((given.shape.z - radii) * given.local.w);
  const core = std.saturate((given.shape.w - radii) * given.local.w);
  const white = halo * halo * given.light.y + core * given.light.w;
  const shadow = std.saturate(3 - 3 * radii) * given.light.z;
  return d.vec4f(given.color.mul(std.max(halo * given.light.x, disc)).add(white), shadow);
});

export const glows: Shader = { Varyings, vertex, fragment };
