import { describe, expect, it } from 'vitest';
import {
  APP,
  createApp,
  createFolder,
  DEMO,
  describeRule,
  inScreen,
  inStep,
  reportedLines,
} from '../../../test/fixture.ts';

const PROOFS = "import * as kit from '@pewpew/loop/testing'; import { spec } from './spec';\n";
const MARKED_SPEC = { '~/spec.ts': `${DEMO['~/spec.ts']} //!` };
const testing = (code) => ({ '~/spec.test.ts': PROOFS + code });

describeRule('imports-resolve', {
  catches: {
    'a sim': inStep(
      '',
      "import './gone'; //!\nimport type { A } from './types'; //!\nimport '@pewpew/loop/nope'; //!",
    ),
    'a host and a draw file': {
      '~/screen.tsx': "import '@/gone'; //!",
      '~/canvas/a.ts': "require('not-installed'); //!",
    },
    'a type behind an alias': { '~/screen.tsx': "import type { A } from '@/gone'; //!" },
  },
  passes: {
    'aliases, platform files and assets': {
      '~/screen.tsx':
        "import '@/a'; import '#lib/b'; import './c'; import './d.png'; import type { E } from 'typed';",
      'loop-check.json': '{ "aliases": { "#lib/*": "lib/*" } }',
      ...Object.fromEntries(
        ['src/a/index.ts', 'lib/b.js', '~/c.native.tsx', '~/d.png'].map((path) => [path, '']),
      ),
    },
    'a file that has nothing to do with a game': { 'src/about.ts': "import './gone';" },
    'images that come only in scales, or for each platform': {
      '~/screen.tsx': "require('./a.png'); require('./b.png');",
      '~/a@2x.png': '',
      '~/b.ios.png': '',
    },
  },
});

describe('imports-resolve', () => {
  it('reports a kit that is not installed, once', () => {
    expect(reportedLines(createFolder({ ...APP, ...DEMO }, false), 'imports-resolve')).toEqual([
      'package.json:1',
    ]);
  });

  it('reports a kit that is there by luck', () => {
    expect(reportedLines(createApp({ 'package.json': '{}' }), 'imports-resolve')).toEqual([
      'package.json:1',
    ]);
  });
});

describeRule('replay-tests', {
  catches: {
    'no test': { ...MARKED_SPEC, '~/spec.test.ts': null },
    'only one of the two': { ...MARKED_SPEC, ...testing("it('a', () => kit.proveReplay(spec));") },
    'a skipped test': {
      ...MARKED_SPEC,
      ...testing(
        "it('a', () => kit.proveReplay(spec)); describe.skip('b', () => it('c', () => kit.proveFrameGrouping(spec)));",
      ),
    },
    'proofs that are named but never run': {
      ...MARKED_SPEC,
      ...testing(
        "function all() { kit.proveReplay(spec); kit.proveFrameGrouping(spec); } it('proveReplay', () => {});",
      ),
    },
    "another game's proofs": {
      ...MARKED_SPEC,
      ...testing(
        "const other = { step() {} }; it('a', () => { kit.proveReplay(other); kit.proveFrameGrouping(other); });",
      ),
    },
  },
  passes: {
    'a table of proofs': testing(
      "it.each([['a', kit.proveReplay], ['b', kit.proveFrameGrouping]])('%s', (_, prove) => prove(spec));",
    ),
    'a shared helper, from another folder': {
      '~/spec.test.ts': null,
      '__tests__/games.ts':
        "import { proveAll } from '../test/all'; import { spec } from '@/games/demo/spec'; proveAll({ ...spec });",
      'test/all.ts':
        "import { proveFrameGrouping as a, proveReplay as b } from '@pewpew/loop/testing'; export const proveAll = (s) => it('a', () => { a(s); b(s); });",
    },
  },
});

describeRule('spec-and-snapshots', {
  catches: {
    'no snapshot test': {
      ...MARKED_SPEC,
      ...testing("it('a', () => kit.proveReplay(spec)); xit('b', () => kit.proveSnapshots(spec));"),
    },
    'no spec': { '~/spec.ts': null, '~/sim/step.ts': 'export function step() {} //!' },
    'a hand-written loop': {
      'src/games/pong/play.ts': 'function frame() {\nrequestAnimationFrame(frame); } //!',
    },
    'a game outside the known folders': {
      'src/pong.ts':
        "import '@pewpew/loop';\nexport const pong = { id: 'pong', createSim() {}, step() {} }; //!",
    },
  },
  passes: {
    'a spec made by a function': {
      '~/spec.ts':
        "import { step } from './sim/step'; const make = () => ({ id: 'a', createSim, step }); export const spec = make();",
    },
    'a game with no real-time code beside it': {
      'src/games/chess/board.ts': 'export const step = () => [];',
    },
  },
});

const TURNS = {
  ...inStep('emit(world, 1, 0, 0, 0);', "import { emit } from '@pewpew/loop';"),
  '~/spec.ts':
    "import { step } from './sim/step'; export const spec = { id: 'a', createSim, step, isSettled };",
};
const moving = (body) => ({
  ...TURNS,
  '~/move.ts': `import { simulatePhase as run } from '@pewpew/loop/turns'; import { spec } from './spec';
    export function applyMove(game, move) {\n${body}\n}`,
});
const CAPPED = 'run(spec, game, move, { maxTicks: 600 })';

describeRule('replay-phase', {
  catches: {
    'no cap': moving('a = run(spec, game, move); //!\na = run(spec, game, move, {}); //!'),
    'an endless cap': moving(
      'const maxTicks = Infinity;\nreturn run(spec, game, move, { maxTicks }); //!',
    ),
    'a sim with no events': { ...moving(`return ${CAPPED}; //!`), ...inStep('') },
    'dropped events': moving(`return ${CAPPED}.game; //!`),
    'a hand-written phase': moving('while (!settled(game)) spec.step(game, 0); //!'),
    'a phase in a frame': {
      ...moving(`return ${CAPPED}; //!`),
      ...inScreen('useFrameCallback(() => applyMove());', "import { applyMove } from './move';"),
    },
    'a turn spec in the game loop': { ...TURNS, ...inScreen('useGameLoop({ spec }); //!') },
    'events left in a variable': moving(`const phase = ${CAPPED}; //!\nreturn phase.game;`),
    'a hand-written phase by another name': {
      ...TURNS,
      '~/shoot.ts':
        "import { spec } from './spec';\nexport function shoot(w) { while (!spec.isSettled(w)) spec.step(w, 0); } //!",
    },
  },
  passes: {
    'a capped phase, run from a press': {
      ...moving(`const { game: next, events } = ${CAPPED}; return { next, events };`),
      ...inScreen(
        'return <B onPress={() => applyMove()} />;',
        "import { applyMove } from './move';",
      ),
    },
    'options from a constant': moving(
      'const LIMITS = { maxTicks: 5 * 120 }; return run(spec, game, move, LIMITS);',
    ),
    'a look ahead beside the real move': {
      ...moving(`const phase = ${CAPPED}; return phase;`),
      '~/hint.ts': `import { simulatePhase as run } from '@pewpew/loop/turns'; import { spec } from './spec';
        export const worth = (game, move) => ${CAPPED}.game.replay.score;
        export function settle(w) { while (!spec.isSettled(w)) spec.step(w, 0); }`,
    },
  },
});

describeRule('no-placeholder', {
  catches: {
    tokens: {
      '~/a.tsx':
        "const a = '__GAME_ID__'; //!\nconst b = `{{gameName}}`; //!\nfunction __GAME_NAME__() {} //!",
    },
    "the template's names": {
      '~/a.tsx':
        "const id = 'bounce-arena'; //!\nfunction BounceArenaScreen() { //!\nreturn <T>Bounce Arena</T>; } //!",
    },
    "another game's id": {
      'src/games/more/spec.ts': "export const spec = { id: 'demo', createSim, step }; //!",
    },
  },
  passes: {
    'comments, sentences and look-alikes': {
      '~/a.tsx':
        "// From bounce-arena. YOUR MOVEMENT\nconst a = __DEV__ && 'Like Bounce Arena, but faster'; <T style={{ gameId }} />;",
    },
    'the template itself': {
      'src/games/bounce-arena/sim/a.ts': "export const BounceArena = 'bounce-arena';",
    },
    'a slot in a translation': { '~/en.ts': "export const share = 'I won at {{gameName}}!';" },
  },
});
