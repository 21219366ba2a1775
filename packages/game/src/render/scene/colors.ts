import { mapValues } from '../layout.ts';
import { COLORS, PALETTES, type Palette } from '../palettes.ts';

/** Red, green and blue, from 0 to 1. */
export type Rgb = Float32Array;

export type TierColors = Readonly<Record<Exclude<keyof Palette, 'name'>, Rgb>>;

export function toRgb(hex: string): Rgb {
  const packed = parseInt(hex.slice(1), 16);
  return Float32Array.of(packed >> 16, (packed >> 8) & 255, packed & 255).map((byte) => byte / 255);
}

export function writeColor(floats: Float32Array, at: number, color: Rgb): void {
  floats[at] = color[0];
  floats[at + 1] = color[1];
  floats[at + 2] = color[2];
}

export const RGB = mapValues(COLORS, toRgb);

export const TIER_COLORS: readonly TierColors[] = PALETTES.map(
  ({ space, haze, glow, accent, rock }) => mapValues({ space, haze, glow, accent, rock }, toRgb),
);
