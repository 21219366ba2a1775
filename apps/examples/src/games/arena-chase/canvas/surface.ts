'worklet';

import type { Surface } from '@pewpew/loop/skia';
import { HEIGHT, WIDTH } from '../sim/rules.ts';
import type { World } from '../sim/world.ts';
import { draw } from './draw.ts';
import { contrastPairs, palettes, type Colors } from './palette.ts';

export const surface: Surface<World, Colors> = {
  width: WIDTH,
  height: HEIGHT,
  palettes,
  contrastPairs,
  draw,
};
