'worklet';

import type { Surface } from '@pewpew/loop/skia';
import { FLOOR, LEFT, RIGHT } from '../sim/rules.ts';
import { draw, type Scene } from './draw.ts';
import { contrastPairs, palettes, type Colors } from './palette.ts';

const ROOM_FOR_BALL_COUNT = 36;

export const surface: Surface<Scene, Colors> = {
  width: RIGHT + LEFT,
  height: FLOOR + ROOM_FOR_BALL_COUNT,
  palettes,
  contrastPairs,
  draw,
};
