import { d, std } from 'typegpu';
import { frame, GlowStyle, type Shader, type Vertex } from './inputs.ts';

const TINY = 0.00001;
/** A shadow fades over the outer third of the radius. */
const SHADOW_SHARPNESS = 3;

/**
 * A capsule of light, flat on the track. With no life, it stretches by `reach` to either side. With
 * one it is a particle, which travels `reach` as it fades.
 */
const Glow = d.struct({
  place: d.vec3f,
  radius: d.f32,
  reach: d.vec2f,
  born: d.f32,
  life: d.f32,
  color: d.vec3f,
  style: d.f32,
});

const Varyings = d.struct({
  position: d.vec4f,
  /** Along the capsule and across it, and half of its straight part, all in radii. */
  local: d.vec3f,
  radiusPixels: d.f32,
  color: d.vec3f,
  strength: d.f32,
  ring: d.f32,
  sharpness: d.f32,
  disc: d.f32,
  core: d.f32,
  halo: d.f32,
  heat: d.f32,
  shadow: d.f32,
});

type Varyings = d.Infer<typeof Varyings>;

function vertex(corner: Vertex, glow: d.Infer<typeof Glow>): Varyings {
  'use gpu';
  const style = GlowStyle(frame.$.styles[d.i32(glow.style)]);
  const isParticle = std.step(TINY, glow.life);
  const age = (isParticle * (frame.$.seconds - glow.born)) / std.max(glow.life, TINY);
  const left = std.saturate(1 - age);
  const progress = std.mix(1 - left, 1 - left * left * left, style.drag);
  const radius = glow.radius * std.mix(style.firstSize, style.lastSize, progress);

  const span = std.length(glow.reach);
  const along = glow.reach.add(d.vec2f(TINY, 0)).div(span + TINY);
  const stretch = span * std.mix(1, style.streak * left * left, isParticle);
  const offset = corner.position.xy.mul(d.vec2f(stretch + radius, radius));
  const centre = glow.place.xy.add(glow.reach.mul(progress));
  const world = centre.add(along.mul(offset.x)).add(d.vec2f(-along.y, along.x).mul(offset.y));
  const position = frame.$.viewProjection.mul(d.vec4f(world, glow.place.z, 1));

  const color = glow.color.mul(left * (2 - left) * std.mix(1, left, style.drag));
  return Varyings({
    position,
    local: d.vec3f(offset, stretch).div(std.max(radius, TINY)),
    radiusPixels: (radius * frame.$.focalPoints * frame.$.pixelsPerPoint) / position.w,
    color,
    strength: std.saturate(std.max(color.x, std.max(color.y, color.z))),
    ring: style.ring,
    sharpness: style.sharpness,
    disc: style.disc,
    core: style.core,
    halo: style.halo,
    heat: style.heat,
    shadow: style.shadow,
  });
}

function fragment(given: Varyings): d.v4f {
  'use gpu';
  const pastEnd = std.max(0, std.abs(given.local.x) - given.local.z);
  const radii = std.length(d.vec2f(pastEnd, given.local.y));
  const near = std.saturate(1 - std.abs(radii - given.ring) * given.sharpness);
  const halo = near * near;
  const disc = std.saturate((given.disc - radii) * given.radiusPixels);
  const core = std.saturate((given.core - radii) * given.radiusPixels);
  const white = (halo * halo * given.heat + core) * given.strength;
  const shadow = std.saturate((1 - radii) * SHADOW_SHARPNESS) * given.shadow * given.strength;
  return d.vec4f(given.color.mul(std.max(halo * given.halo, disc)).add(white), shadow);
}

export const glows: Shader = { Instance: Glow, Varyings, vertex, fragment };
