export { createGovernor, drawingSize, governFrame, type Governor } from './governor.ts';
export { COLORS, paletteOf, PALETTES, type Palette } from './palettes.ts';
