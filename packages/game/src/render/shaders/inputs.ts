import tgpu, { d } from 'typegpu';
import { MAX_GLOW_STYLES } from '../layout.ts';

export const Vertex = d.struct({
  /** x, y, z and emission. */
  position: d.vec4f,
  /** The face's normal, and the strength of its edges. */
  normal: d.vec4f,
  /** The face's colour, and its share of the tint. */
  color: d.vec4f,
  /** For each edge of the triangle: the normal of the face across it, and a number that is 0 on it. */
  edgeA: d.vec4f,
  edgeB: d.vec4f,
  edgeC: d.vec4f,
});

/** `INSTANCE_FIELDS` names the twelve numbers for each buffer. */
export const Instance = d.struct({ place: d.vec4f, state: d.vec4f, tint: d.vec4f });

/** A row of `GLOW_STYLES`, in its order. */
const GlowStyle = d.struct({ shape: d.vec4f, light: d.vec4f, aging: d.vec4f });

export const Frame = d.struct({
  viewProjection: d.mat4x4f,
  /** The camera's position, and the scene's time in seconds. */
  eye: d.vec4f,
  /** Aspect ratio, points in a unit at depth 1, the nebula's cell width, pixels in a point. */
  screen: d.vec4f,
  /** How far the sky has scrolled, how long stars streak, and the flash. */
  motion: d.vec4f,
  /** The palette. The fourth number of `space` varies the nebula by tier. */
  space: d.vec4f,
  haze: d.vec4f,
  glow: d.vec4f,
  /** The light around the tier's largest world: its place on screen and its radius. */
  halo: d.vec4f,
  haloColor: d.vec4f,
  styles: d.arrayOf(GlowStyle, MAX_GLOW_STYLES),
});

export const bindings = tgpu.bindGroupLayout({ frame: { uniform: Frame } }).$idx(0);

/** A pipeline's two stages. The first field that the vertex stage returns is the clip position. */
export interface Shader {
  readonly Varyings: d.WgslStruct;
  readonly vertex: object;
  readonly fragment: object;
}
