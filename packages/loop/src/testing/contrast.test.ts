import { expect, it } from 'vitest';
import { proveContrast } from './contrast.ts';

const plain = { background: '#ffffff', panel: '#ffffff', text: '#000000', accent: '#000000' };
const withGrey = (grey) => () =>
  proveContrast({
    palettes: { light: { ...plain, grey: '#000000' }, dark: { ...plain, grey } },
    contrastPairs: [['grey', 'panel', 4.5]],
  });

it('draws the line where WCAG does', () => {
  expect(withGrey('#767676')).not.toThrow();
  expect(withGrey('#777777')).toThrow('dark grey on panel is 4.48, not 4.5');
});

it('refuses a colour that it cannot measure', () => {
  expect(withGrey('grey')).toThrow('dark.grey must be a colour written #rrggbb, not grey');
});
