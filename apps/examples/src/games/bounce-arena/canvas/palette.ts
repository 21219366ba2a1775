'worklet';

const dark = {
  background: '#0b0e1f',
  panel: '#161b36',
  text: '#f1f3ff',
  accent: '#4de3d0',
  line: '#2c3463',
  orb: '#ff5c8a',
  star: '#ffd24a',
  shine: '#ffffff',
};

export type Colors = typeof dark;

const light: Colors = {
  background: '#eef0fa',
  panel: '#ffffff',
  text: '#171b36',
  accent: '#00746b',
  line: '#ccd2ec',
  orb: '#e02963',
  star: '#c27c00',
  shine: '#ffffff',
};

export const palettes = { light, dark };

/** A colour, what it lies on, and the least contrast ratio. WCAG asks 3 of shapes. */
export const contrastPairs: [keyof Colors, keyof Colors, number][] = [
  ['accent', 'panel', 3],
  ['orb', 'panel', 3],
  ['star', 'panel', 3],
];
