import { MAX_BODIES } from '../sim/index.ts';

// How the scene's numbers lie in memory. The shaders and both back ends read them so.

/** Four vectors: a `Vertex` of the shaders. */
export const VERTEX_FLOATS = 16;
/** Three vectors, whose meaning depends on the pipeline. */
export const INSTANCE_FLOATS = 12;

// prettier-ignore
export const INSTANCE_FIELDS = {
  stars:  ['x', 'y', 'parallax', 'radius', 'isNebula', 'twinkle', '', '', 'red', 'green', 'blue', ''],
  meshes: ['x', 'y', 'z', 'scale', 'yaw', 'roll', 'pitch', 'flash', 'red', 'green', 'blue', 'opacity'],
  glows:  ['x', 'y', 'z', 'radius', 'reachX', 'reachY', 'born', 'life', 'red', 'green', 'blue', 'style'],
} as const;

export type BufferName = keyof typeof INSTANCE_FIELDS;

export const BUFFER_NAMES = Object.keys(INSTANCE_FIELDS) as BufferName[];

export const MAX_PARTICLES = 768;
export const MAX_DEBRIS = 64;
/** The body and the tail of each of a pool full of enemy shots. Nothing else may take this room. */
export const RESERVED_GLOWS = 2 * MAX_BODIES;
const MAX_OTHER_GLOWS = 1024;
/** Scenery, posts, a boss's limbs, rockets and the bubble. */
const MAX_OTHER_MESHES = 160;

export const INSTANCE_CAPACITY: Readonly<Record<BufferName, number>> = {
  stars: 640,
  meshes: MAX_BODIES + MAX_DEBRIS + MAX_OTHER_MESHES,
  glows: MAX_PARTICLES + MAX_OTHER_GLOWS + RESERVED_GLOWS,
};

export const MAX_GLOW_STYLES = 16;
const GLOW_STYLE_FLOATS = 12;

/** Where each field of the shaders' `Frame` starts, in floats. */
export const FrameAt = {
  viewProjection: 0,
  eye: 16,
  screen: 20,
  motion: 24,
  space: 28,
  haze: 32,
  glow: 36,
  styles: 40,
} as const;

export const FRAME_FLOATS = FrameAt.styles + MAX_GLOW_STYLES * GLOW_STYLE_FLOATS;

/** The nebula is a grid of facets, drawn a column at a time. This many rows fill the screen. */
export const NEBULA_ROWS = 30;

/** The four pipelines, in drawing order. All blend premultiplied colour, so alpha 0 adds light. */
export const PIPELINES = {
  stars: { buffer: 'stars', testsDepth: false, writesDepth: false },
  meshes: { buffer: 'meshes', testsDepth: true, writesDepth: true },
  shield: { buffer: 'meshes', testsDepth: false, writesDepth: false },
  glows: { buffer: 'glows', testsDepth: true, writesDepth: false },
} as const satisfies Record<string, { buffer: BufferName; testsDepth: boolean; writesDepth: boolean }>;

export type PipelineName = keyof typeof PIPELINES;

export type ShaderSources = Readonly<Record<PipelineName, { vertex: string; fragment: string }>>;

export function mapValues<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const entries = Object.entries(record) as [Key, From][];
  const changed = entries.map(([key, value]) => [key, change(value, key)]);
  return Object.fromEntries(changed) as Record<Key, To>;
}
