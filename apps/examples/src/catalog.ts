import type { Palette } from '@pewpew/loop/native';
import type { GameProps } from '@pewpew/loop/skia';
import type { ComponentType } from 'react';
import chasePicture from './games/arena-chase/canvas/goldens/phone-middle.png';
import { palettes as chasePalettes } from './games/arena-chase/canvas/palette.ts';
import { ArenaChase } from './games/arena-chase/index.ts';
import bouncePicture from './games/bounce-arena/canvas/goldens/phone-middle.png';
import { palettes as bouncePalettes } from './games/bounce-arena/canvas/palette.ts';
import { BounceArena } from './games/bounce-arena/index.ts';
import volleyPicture from './games/ricochet-volley/canvas/goldens/phone-middle.png';
import { palettes as volleyPalettes } from './games/ricochet-volley/canvas/palette.ts';
import { RicochetVolley } from './games/ricochet-volley/index.ts';

export interface Entry {
  readonly title: string;
  readonly about: string;
  readonly picture: number;
  readonly palettes: Readonly<Record<'light' | 'dark', Palette>>;
  readonly Game: ComponentType<GameProps>;
}

export const CATALOG: readonly Entry[] = [
  {
    title: 'Bounce Arena',
    about: 'Catch the stars. Dodge what they leave behind.',
    picture: bouncePicture,
    palettes: bouncePalettes,
    Game: BounceArena,
  },
  {
    title: 'Arena Chase',
    about: 'Keep moving through eight waves of chasers.',
    picture: chasePicture,
    palettes: chasePalettes,
    Game: ArenaChase,
  },
  {
    title: 'Ricochet Volley',
    about: 'Find the angle, then watch the blocks go.',
    picture: volleyPicture,
    palettes: volleyPalettes,
    Game: RicochetVolley,
  },
];
