import { randomBetween, seedRandom } from '@pewpew/loop';
import { FrameAt, INSTANCE_FLOATS, NEBULA_ROWS } from '../layout.ts';
import { SHAPES } from '../meshes/shapes.ts';
import { addDraw } from './instances.ts';
import { Value, type Scene } from './state.ts';

const MAX_NEBULA_COLUMNS = 96;
/** Stars in a square as high as the screen. */
const STAR_DENSITY = 240;
const STAR_SEED = 7;
/** From the furthest star to the nearest. The brightest stays far below an enemy shot. */
const PARALLAX = { far: 0.006, near: 0.06 };
const RADIUS = { far: 0.003, near: 0.0042 };
const BRIGHTNESS = { far: 0.5, near: 0.6 };
const MAX_TWINKLE_RATE = 3;
/** The sky moves on at this many units a second even while the track stands still. */
const DRIFT_SPEED = 1.2;
/** A star's streak is as long as its travel in this time. */
const STREAK_SECONDS = 0.05;

/** Fills the star buffer for the camera's shape. The shaders do all the moving. */
export function layOutSky(scene: Scene): void {
  const { aspect } = scene.camera;
  const { stars } = scene.buffers;
  const put = (...fields: number[]): void =>
    stars.floats.set(fields, stars.count++ * INSTANCE_FLOATS);
  stars.count = 0;

  // A spare column on each side hides the grid's ragged edge.
  const half = Math.min(Math.ceil((aspect * NEBULA_ROWS) / 2), MAX_NEBULA_COLUMNS / 2 - 1);
  for (let column = -half - 1; column <= half; column++)
    put(column, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0);
  scene.nebulaColumns = stars.count;
  scene.frame[FrameAt.screen + 2] = Math.max(2 / NEBULA_ROWS, aspect / half);

  const random = seedRandom(new Uint32Array(4), STAR_SEED);
  const between = (min: number, max: number): number => randomBetween(random, min, max);
  const end = Math.min(stars.capacity, stars.count + STAR_DENSITY * aspect);
  while (stars.count < end) {
    const nearness = between(0, 1) ** 4;
    const at = ({ far, near }: typeof RADIUS): number => far + (near - far) * nearness;
    const light = at(BRIGHTNESS) * between(0.3, 1);
    const place = [between(-aspect, aspect), between(0, 1), at(PARALLAX), at(RADIUS)];
    put(
      ...place,
      0,
      between(0, MAX_TWINKLE_RATE),
      0,
      0,
      light * between(0.7, 1),
      light * 0.9,
      light,
      0,
    );
  }
}

export function drawSky(scene: Scene, tier: number): void {
  const { frame, values, colors, nebulaColumns } = scene;
  frame[FrameAt.motion] = values[Value.distance] + values[Value.seconds] * DRIFT_SPEED;
  frame[FrameAt.motion + 1] = scene.options.shake ? values[Value.speed] * STREAK_SECONDS : 0;
  frame[FrameAt.motion + 2] = values[Value.flash];
  for (let channel = 0; channel < 3; channel++) {
    frame[FrameAt.space + channel] = colors.space[channel];
    frame[FrameAt.haze + channel] = colors.haze[channel];
    frame[FrameAt.glow + channel] = colors.glow[channel];
  }
  frame[FrameAt.space + 3] = tier;
  addDraw(scene, 'stars', SHAPES.nebula, 'stars', 0, nebulaColumns);
  addDraw(scene, 'stars', SHAPES.quad, 'stars', nebulaColumns, scene.buffers.stars.count);
}
