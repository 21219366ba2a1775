/** The page's own colours. They reach the style sheets as custom properties, with the game's. */
export const INK = {
  space: '#05060f',
  panel: '#0a0f24',
  raised: '#151d3d',
  line: '#2c3a6b',
  text: '#f0f5ff',
  prose: '#cfd8f2',
  muted: '#98a7d2',
  pink: '#ff6b9f',
} as const;

/** A `#rrggbb` colour at an opacity from 0 to 1. */
export function fade(colour: string, opacity: number): string {
  return colour + (256 + Math.round(opacity * 255)).toString(16).slice(1);
}
