'worklet';

const dark = {
  background: '#150d1c',
  panel: '#24172f',
  text: '#fbf3ff',
  accent: '#ffb347',
  line: '#46305a',
  light: '#5fd4c4',
  medium: '#6fa8ff',
  heavy: '#c792ff',
  heaviest: '#ff7aa8',
};

export type Colors = typeof dark;

const light: Colors = {
  background: '#f8efe6',
  panel: '#fffcf8',
  text: '#2b1836',
  accent: '#a84a00',
  line: '#e3d0c0',
  light: '#0b7d70',
  medium: '#2765cf',
  heavy: '#8140cf',
  heaviest: '#c9245f',
};

export const palettes = { light, dark };

/** A block's number has the panel's colour, so blocks need the ratio of text. */
export const contrastPairs: [keyof Colors, keyof Colors, number][] = [
  ['accent', 'panel', 3],
  ['panel', 'light', 4.5],
  ['panel', 'medium', 4.5],
  ['panel', 'heavy', 4.5],
  ['panel', 'heaviest', 4.5],
];
