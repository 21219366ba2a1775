'worklet';

export { DIRECTION_COUNT, directionCommand, directionX, directionY } from './directions.ts';
export {
  createSpatialHash,
  fillSpatialHash,
  findNear,
  findPairs,
  type SpatialHash,
} from './spatial-hash.ts';
export {
  beginSweep,
  createSweep,
  sweepBox,
  sweepCircle,
  sweepSegment,
  type Sweep,
} from './sweep.ts';
export {
  addScaled,
  clamp,
  copyVec2,
  dot,
  lengthOf,
  lerp,
  normalize,
  reflect,
  setVec2,
  vec2,
  type Vec2,
} from './vec2.ts';
