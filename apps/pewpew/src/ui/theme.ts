import { COLORS } from '@pewpew/game/render';
import { Platform, type TextStyle } from 'react-native';

export const IS_WEB = Platform.OS === 'web';

export const INK = {
  space: '#05060f',
  panel: '#0a0f24',
  raised: '#151d3d',
  line: '#2c3a6b',
  text: '#f0f5ff',
  muted: '#a5b3da',
  faint: '#5a6896',
  cyan: '#46e6ff',
  gold: '#ffd35a',
  magenta: '#ff5c9e',
  crystal: COLORS.crystal,
  shield: COLORS.shield,
} as const;

/** The smallest side of anything a finger must hit. */
export const TOUCH_SIZE = 44;
/** Buttons and bars lean like the logo. */
export const SLANT = '-12deg';

/** Letters that the subset lacks, as in a player's level name, fall back to the system's. */
const family = (name: string): string => (IS_WEB ? `${name}, system-ui, sans-serif` : name);

export const FONT = {
  regular: family('OxaniumMedium'),
  bold: family('OxaniumExtraBold'),
  icons: 'PewpewIcons',
} as const;

/** A `#rrggbb` colour at an opacity from 0 to 1. */
export function fade(color: string, opacity: number): string {
  return (
    color +
    Math.round(opacity * 255)
      .toString(16)
      .padStart(2, '0')
  );
}

export function textGlow(color: string, radius: number): TextStyle {
  return {
    textShadowColor: color,
    textShadowOffset: { width: 0, height: 0 },
    textShadowRadius: radius,
  };
}
