/** `#rrggbb`. */
type Hex = `#${string}`;

export interface Palette {
  readonly name: string;
  /** The darkest sky. */
  readonly space: Hex;
  /** The body of the nebula. */
  readonly haze: Hex;
  /** The nebula's bright veins. */
  readonly glow: Hex;
  /** The rails, and a menu's highlights. */
  readonly accent: Hex;
  /** The edges of asteroids. */
  readonly rock: Hex;
}

// prettier-ignore
export const PALETTES: readonly Palette[] = [
  { name: 'The Belt',    space: '#040816', haze: '#0d2a5e', glow: '#128a8f', accent: '#45d4ff', rock: '#ffa352' },
  { name: 'The Nebula',  space: '#090418', haze: '#2f1466', glow: '#93308c', accent: '#b98cff', rock: '#6fd2ff' },
  { name: 'The Furnace', space: '#0e0407', haze: '#470f16', glow: '#b0480f', accent: '#ff9a3d', rock: '#ffb84d' },
];

/** Colours that carry meaning, and so are the same in every tier. */
export const COLORS = {
  player: '#5fe6ff',
  engine: '#ff9440',
  danger: '#ff2d6f',
  enemy: '#ff5a4a',
  armour: '#dfe8f5',
  well: '#a98bff',
  crystal: '#4dffa6',
  shield: '#5ab4ff',
  weapon: '#ffd84d',
} as const satisfies Record<string, Hex>;

/** Tiers count from 1. */
export function paletteOf(tier: number): Palette {
  return PALETTES[tier - 1];
}
