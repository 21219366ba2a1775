import { Kind, type KindName } from '../../sim/index.ts';
import { SHAPES, type Shape } from '../meshes/shapes.ts';
import { RGB, toRgb, type Rgb } from './colors.ts';
import * as shines from './shine.ts';
import type { Scene } from './state.ts';

interface Look {
  /** Null for a body made of light, and for a boss, which `boss.ts` draws. */
  readonly shape: Shape | null;
  /** The mesh's scale, as a multiple of the body's radius. */
  readonly size: number;
  /** Null takes the tier's colour for rock. */
  readonly color: Rgb | null;
  /** Radians about each axis for each radian that the body has turned. */
  readonly yaw: number;
  readonly roll: number;
  readonly pitch: number;
  /** Radians of roll for each unit a second sideways. */
  readonly bank: number;
  /** Radians of roll that it rocks through by itself. */
  readonly wobble: number;
  readonly shine: shines.Shine | null;
}

function look(shape: Shape | null, color: Rgb | null, rest: Partial<Look> = {}): Look {
  return {
    shape,
    size: 1,
    color,
    yaw: 0,
    roll: 0,
    pitch: 0,
    bank: 0,
    wobble: 0,
    shine: null,
    ...rest,
  };
}

const TUMBLING = { yaw: 0.4, roll: 1, pitch: 0.7, size: 1.1 };
const FLYING = { bank: 0.14, size: 1.2, shine: shines.droneShine };
const UPGRADE = { wobble: 0.5, size: 1.15, shine: shines.beaconShine };

// prettier-ignore
const BY_NAME: Readonly<Record<KindName, Look>> = {
  pebble:  look(SHAPES.rock,    null,             { ...TUMBLING, size: 1.18 }),
  rock:    look(SHAPES.rock,    null,             TUMBLING),
  boulder: look(SHAPES.boulder, null,             { ...TUMBLING, size: 1.06 }),
  comet:   look(SHAPES.rock,    toRgb('#8fd8ff'), { ...TUMBLING, shine: shines.cometShine }),
  pylon:   look(SHAPES.pylon,   RGB.armour),
  mine:    look(SHAPES.mine,    RGB.enemy,        { yaw: 1, size: 1.05, shine: shines.mineShine }),
  drone:   look(SHAPES.drone,   RGB.enemy,        FLYING),
  gunship: look(SHAPES.gunship, toRgb('#ff6ad5'), FLYING),
  well:    look(null,           RGB.well,         { shine: shines.wellShine }),
  crystal: look(SHAPES.crystal, RGB.crystal,      { roll: 1, wobble: 0.8, shine: shines.crystalShine }),
  shield:  look(SHAPES.shield,  RGB.shield,       { ...UPGRADE, size: 1.45 }),
  spread:  look(SHAPES.spread,  RGB.weapon,       UPGRADE),
  lance:   look(SHAPES.lance,   RGB.weapon,       UPGRADE),
  seeker:  look(SHAPES.seeker,  RGB.weapon,       UPGRADE),
  bolt:    look(null,           RGB.player,       { shine: shines.boltShine }),
  spear:   look(null,           RGB.shield,       { shine: shines.spearShine }),
  missile: look(null,           RGB.weapon,       { shine: shines.missileShine }),
  pellet:  look(null,           RGB.danger,       { shine: shines.tailShine }),
  orb:     look(null,           RGB.danger,       { shine: shines.tailShine }),
  shard:   look(null,           RGB.danger,       { shine: shines.tailShine }),
  warden:  look(null,           toRgb('#ff8a3d')),
  weaver:  look(null,           toRgb('#b6ff45')),
  maw:     look(null,           toRgb('#c45cff')),
};

/** Indexed by `Kind`. */
export const LOOKS: readonly Look[] = (Object.keys(Kind) as KindName[])
  .sort((a, b) => Kind[a] - Kind[b])
  .map((name) => BY_NAME[name]);

export function colorOf(scene: Scene, kind: number): Rgb {
  return LOOKS[kind].color ?? scene.colors.rock;
}
