'worklet';

const dark = {
  background: '#07130f',
  panel: '#10241d',
  text: '#edfbf3',
  accent: '#a5f25c',
  line: '#27493c',
  drone: '#ff7a59',
  dart: '#ffd23f',
  brute: '#d98bff',
  gem: '#56d6ff',
};

export type Colors = typeof dark;

const light: Colors = {
  background: '#e9f3ea',
  panel: '#fcfffa',
  text: '#10241d',
  accent: '#2b7205',
  line: '#bfd8c4',
  drone: '#db431c',
  dart: '#ad7a00',
  brute: '#9235c9',
  gem: '#0583b8',
};

export const palettes = { light, dark };

export const contrastPairs: [keyof Colors, keyof Colors, number][] = [
  ['accent', 'panel', 3],
  ['drone', 'panel', 3],
  ['dart', 'panel', 3],
  ['brute', 'panel', 3],
  ['gem', 'panel', 3],
];
