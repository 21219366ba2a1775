import { INSTANCE_FLOATS, RESERVED_GLOWS, type BufferName, type PipelineName } from '../layout.ts';
import type { Shape } from '../meshes/shapes.ts';
import type { Rgb } from './colors.ts';
import { FIRST_STYLE_ON_TOP } from './glow-styles.ts';
import type { InstanceBuffer, Scene } from './state.ts';

// These take numbers, not option objects, because a frame may not allocate.

export function addDraw(
  scene: Scene,
  pipeline: PipelineName,
  shape: Shape,
  buffer: BufferName,
  first: number,
  end: number,
): void {
  if (end === first || !scene.options.pipelines[pipeline]) return;
  const draw = scene.draws[scene.drawCount++];
  draw.pipeline = pipeline;
  draw.shape = shape;
  draw.buffer = buffer;
  draw.first = first;
  draw.count = end - first;
}

/** Draws the meshes added since the buffer's count was `first`. */
export function drawMeshes(scene: Scene, shape: Shape, first: number): void {
  addDraw(scene, 'meshes', shape, 'meshes', first, scene.buffers.meshes.count);
}

/** Adds an upright mesh and returns where it starts, for `turnMesh`. */
export function addMesh(
  scene: Scene,
  x: number,
  y: number,
  z: number,
  scale: number,
  color: Rgb,
  opacity: number,
): number {
  const { meshes } = scene.buffers;
  const { floats } = meshes;
  const at = meshes.count++ * INSTANCE_FLOATS;
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = z;
  floats[at + 3] = scale;
  floats[at + 8] = color[0];
  floats[at + 9] = color[1];
  floats[at + 10] = color[2];
  floats[at + 11] = opacity;
  turnMesh(scene, at, 0, 0, 0, 0);
  return at;
}

/** A flash above 0 whitens the mesh, and one below 0 sinks it into the haze. */
export function turnMesh(
  scene: Scene,
  at: number,
  yaw: number,
  roll: number,
  pitch: number,
  flash: number,
): void {
  const { floats } = scene.buffers.meshes;
  floats[at + 4] = yaw;
  floats[at + 5] = roll;
  floats[at + 6] = pitch;
  floats[at + 7] = flash;
}

/** Writes a glow that lasts one frame at an index of the buffer. */
export function writeGlow(
  floats: Float32Array,
  index: number,
  style: number,
  x: number,
  y: number,
  z: number,
  reachX: number,
  reachY: number,
  radius: number,
  color: Rgb,
  strength: number,
): void {
  const at = index * INSTANCE_FLOATS;
  floats[at] = x;
  floats[at + 1] = y;
  floats[at + 2] = z;
  floats[at + 3] = radius;
  floats[at + 4] = reachX;
  floats[at + 5] = reachY;
  floats[at + 8] = color[0] * strength;
  floats[at + 9] = color[1] * strength;
  floats[at + 10] = color[2] * strength;
  floats[at + 11] = style;
}

/** The buffer that a style goes to, or null if that has no room but what is kept for enemy shots. */
function roomFor({ buffers: { auras, glows } }: Scene, style: number): InstanceBuffer | null {
  if (style < FIRST_STYLE_ON_TOP) return auras.count < auras.capacity ? auras : null;
  return glows.count < glows.capacity - RESERVED_GLOWS ? glows : null;
}

export function addGlow(
  scene: Scene,
  style: number,
  x: number,
  y: number,
  z: number,
  radius: number,
  color: Rgb,
  strength: number,
): void {
  const buffer = roomFor(scene, style);
  if (buffer === null) return;
  writeGlow(buffer.floats, buffer.count++, style, x, y, z, 0, 0, radius, color, strength);
}

/** A glow from (x, y) to (x + spanX, y + spanY) in the track's plane. */
export function addLine(
  scene: Scene,
  style: number,
  x: number,
  y: number,
  spanX: number,
  spanY: number,
  radius: number,
  color: Rgb,
  strength: number,
): void {
  const buffer = roomFor(scene, style);
  if (buffer === null) return;
  const reachX = spanX / 2;
  const reachY = spanY / 2;
  writeGlow(
    buffer.floats,
    buffer.count++,
    style,
    x + reachX,
    y + reachY,
    0,
    reachX,
    reachY,
    radius,
    color,
    strength,
  );
}
