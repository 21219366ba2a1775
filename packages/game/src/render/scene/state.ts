import {
  FRAME_FLOATS,
  FrameAt,
  INSTANCE_CAPACITY,
  INSTANCE_FLOATS,
  mapValues,
  MAX_DEBRIS,
  MAX_DRAWS,
  MAX_PARTICLES,
  PIPELINES,
} from '../layout.ts';
import type { BufferName, PipelineName } from '../layout.ts';
import { SHAPES, type Shape } from '../meshes/shapes.ts';
import { createCamera, DEFAULT_RIG, type Camera } from './camera.ts';
import { TIER_COLORS, type TierColors } from './colors.ts';
import { packGlowStyles } from './glow-styles.ts';

export const DEBRIS_FLOATS = 10;
/** Hits are remembered by a body's serial, modulo this. */
export const HIT_SLOTS = 256;

export interface InstanceBuffer {
  readonly floats: Float32Array<ArrayBuffer>;
  readonly capacity: number;
  count: number;
}

/** One draw call: a shape, repeated for a run of an instance buffer. */
interface Draw {
  pipeline: PipelineName;
  shape: Shape;
  buffer: BufferName;
  first: number;
  count: number;
}

interface SceneOptions {
  flash: boolean;
  /** Off, the camera holds still and the stars do not streak. */
  shake: boolean;
  readonly pipelines: Record<PipelineName, boolean>;
}

/** Indices into `Scene.values`. The last ones, ending in `At`, are times in the scene's seconds. */
export const Value = {
  seconds: 0,
  /** Along the track, between ticks. */
  distance: 1,
  speed: 2,
  rocketBank: 3,
  flash: 4,
  shake: 5,
  bossHeat: 6,
  bossCharge: 7,
  bossX: 8,
  bossY: 9,
  flashedAt: 10,
  exhaustAt: 11,
  wonAt: 12,
  shieldBrokeAt: 13,
  bossFiredAt: 14,
  bossDiedAt: 15,
  bossBlastAt: 16,
} as const;

/** A time that is long past. */
export const NEVER = -1000;

/** All that is drawn, as plain numbers. It knows no GPU, and a frame allocates nothing. */
export interface Scene {
  readonly options: SceneOptions;
  camera: Camera;
  colors: TierColors;
  /** The shaders' uniform. */
  readonly frame: Float32Array<ArrayBuffer>;
  readonly buffers: Readonly<Record<BufferName, InstanceBuffer>>;
  readonly draws: readonly Draw[];
  drawCount: number;
  /** Fractions that change sit here: on Hermes, storing one in an object allocates. */
  readonly values: Float64Array;
  readonly random: Uint32Array;
  /** Live particles fill the glow buffer from here to `MAX_PARTICLES`, where other glows begin. */
  firstParticle: number;
  readonly debris: Float32Array;
  nextDebris: number;
  readonly hitSerial: Uint16Array;
  readonly hitAt: Float32Array;
  /** The counting sort's next place for each shape. */
  readonly shapeCursor: Uint16Array;
  nebulaColumns: number;
  isBossDying: boolean;
}

function createBuffer(capacity: number): InstanceBuffer {
  return { floats: new Float32Array(capacity * INSTANCE_FLOATS), capacity, count: 0 };
}

export function allocateScene(): Scene {
  const frame = new Float32Array(FRAME_FLOATS);
  frame.set(packGlowStyles(), FrameAt.styles);
  const blank: Draw = {
    pipeline: 'stars',
    shape: SHAPES.quad,
    buffer: 'stars',
    first: 0,
    count: 0,
  };
  return {
    options: { flash: true, shake: true, pipelines: mapValues(PIPELINES, () => true) },
    camera: createCamera(DEFAULT_RIG, 1, 1),
    colors: TIER_COLORS[0],
    frame,
    buffers: mapValues(INSTANCE_CAPACITY, createBuffer),
    draws: Array.from({ length: MAX_DRAWS }, () => ({ ...blank })),
    drawCount: 0,
    values: new Float64Array(Object.keys(Value).length),
    random: new Uint32Array(4),
    firstParticle: MAX_PARTICLES,
    debris: new Float32Array(MAX_DEBRIS * DEBRIS_FLOATS),
    nextDebris: 0,
    hitSerial: new Uint16Array(HIT_SLOTS),
    hitAt: new Float32Array(HIT_SLOTS),
    shapeCursor: new Uint16Array(Object.keys(SHAPES).length),
    nebulaColumns: 0,
    isBossDying: false,
  };
}

/** Seconds since a time kept in `values`. */
export function since({ values }: Scene, moment: number): number {
  return values[Value.seconds] - values[moment];
}

export function markNow({ values }: Scene, moment: number): void {
  values[moment] = values[Value.seconds];
}

/** Moves a value toward a target, closing `rate` times the gap in a second at any frame rate. */
export function ease(
  { values }: Scene,
  value: number,
  target: number,
  rate: number,
  seconds: number,
): void {
  values[value] = target + (values[value] - target) * Math.exp(-rate * seconds);
}
