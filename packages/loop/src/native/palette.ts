import { useColorScheme } from 'react-native';

/** The colours that the kit's own screens use, as `#rrggbb`. A game adds its own. */
export interface Palette {
  readonly background: string;
  readonly panel: string;
  readonly text: string;
  /** Buttons, whose labels have the background's colour. */
  readonly accent: string;
}

export type Palettes<Colors extends Palette> = Readonly<Record<'light' | 'dark', Colors>>;

/** The palette for the system's appearance. */
export function usePalette<Colors extends Palette>(palettes: Palettes<Colors>): Colors {
  return useColorScheme() === 'dark' ? palettes.dark : palettes.light;
}
