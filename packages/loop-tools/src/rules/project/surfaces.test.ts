import { describeRule } from '../../../test/fixture.ts';

const goldens = (names) =>
  Object.fromEntries(names.map((name) => [`~/canvas/goldens/${name}.png`, '.PNG']));
const NINE = goldens(
  ['small', 'phone', 'wide'].flatMap((size) =>
    ['start', 'middle', 'end'].map((at) => `${size}-${at}`),
  ),
);
const BUDGET = "it('a', async () => expect(await countDrawCalls(surface, w)).toBeLessThan(1000));";
const GOLDENS = "it('b', () => proveGoldens(surface));";
const CONTRAST = "it('c', () => proveContrast(surface));";
const PALETTES = "palettes: { light: { ...dark }, dark }, contrastPairs: [['orb', 'panel', 3]]";

function surface({ parts = PALETTES, tests = BUDGET + GOLDENS + CONTRAST, mark = '//!' }) {
  return {
    ...NINE,
    '~/canvas/surface.ts': `const dark = { orb: '#ffffff', panel: '#000000' };
      export const surface = { width: 1, height: 1, draw() {}, ${mark}\n${parts}\n};`,
    '~/canvas/surface.test.ts': `import { countDrawCalls, proveGoldens } from '@pewpew/loop/headless';
      import { proveContrast } from '@pewpew/loop/testing'; import { surface } from './surface'; ${tests}`,
  };
}

const OWN_RENDERER = {
  ...NINE,
  '~/canvas/gl.ts': 'export const draw = () => {};',
  '~/canvas/gl.test.ts':
    "it('needs few draw calls', () => expect(n).toBeLessThan(24)); it('matches its goldens', () => {});",
};
const MARKED_RENDERER = { ...OWN_RENDERER, '~/canvas/gl.ts': 'export const draw = () => {}; //!' };

describeRule('surface-tests', {
  catches: {
    'no budget': surface({ tests: GOLDENS }),
    'a count with no limit': surface({
      tests: `${GOLDENS}it('a', () => countDrawCalls(surface, w));`,
    }),
    'goldens that no test reads': surface({ tests: BUDGET }),
    'eight goldens': { ...surface({}), '~/canvas/goldens/wide-end.png': null },
    'an empty golden': { ...surface({}), '~/canvas/goldens/wide-end.png': '' },
    "a renderer of the user's own with no tests": {
      ...MARKED_RENDERER,
      '~/canvas/gl.test.ts': null,
    },
    "a renderer of the user's own with too few goldens": {
      ...MARKED_RENDERER,
      '~/canvas/goldens/wide-end.png': null,
    },
  },
  passes: {
    'a tested surface': surface({ mark: '' }),
    "a tested renderer of the user's own": OWN_RENDERER,
    'a game with no surface': {},
    'a count made in a helper': surface({
      mark: '',
      tests: `${GOLDENS}const count = () => countDrawCalls(surface, w);
        it('a', async () => expect(await count()).toBeLessThan(1000));`,
    }),
  },
});

describeRule('palettes', {
  catches: {
    'no palettes': surface({ parts: "contrastPairs: [['a', 'b', 3]]" }),
    'no light palette': surface({
      parts: "palettes: { dark }, contrastPairs: [['orb', 'panel', 3]]",
    }),
    'no pairs': surface({ parts: 'palettes: { light: { ...dark }, dark }, contrastPairs: []' }),
    'a pair with an unknown colour': surface({
      mark: '',
      parts: `${PALETTES.replace('orb', 'star')} //!`,
    }),
    'pairs that no test checks': surface({ tests: BUDGET }),
    "a renderer of the user's own without them": MARKED_RENDERER,
    'one palette under both names': surface({ parts: PALETTES.replace('{ ...dark }', 'dark') }),
  },
  passes: {
    'both palettes': surface({ mark: '' }),
    'computed palettes and pairs': surface({
      mark: '',
      parts: 'palettes: makePalettes(), contrastPairs: NAMES.map(toPair)',
    }),
    "a renderer of the user's own with them": {
      '~/canvas/gl.ts':
        "export const PALETTES = { light: { a, b }, dark: { a, b } }, CONTRAST_PAIRS = [['a', 'b', 3]];",
    },
    'two palettes from one function': surface({
      mark: '',
      parts:
        "palettes: ((of) => ({ light: of(1), dark: of(0) }))((orb) => ({ orb, panel })), contrastPairs: [['orb', 'panel', 3]]",
    }),
  },
});
