import { expect, it } from 'vitest';
import { createApp, describeRule, inStep } from '../../../test/fixture.ts';
import { checkFolder } from '../../check.ts';

const BAD = 'function bad() { return {}; } //!\n';
const each = (...lines) => inStep(lines.map((line) => `${line}; //!`).join('\n'));

describeRule('no-allocation', {
  catches: {
    literals: each(
      'a = {}',
      'a = []',
      'a = /x/',
      'a = `${b}`',
      "a = 'b' + c",
      'a = new Thing()',
      'a = () => 1',
    ),
    iteration: each(
      'for (const a of b)',
      'for (const a in b)',
      'const [c] = b',
      'f(...b)',
      'const { ...d } = b',
    ),
    methods: each(
      'a.subarray(1)',
      "a['slice']()",
      'a?.map(f)',
      'a.push(1)',
      'a.toFixed(1)',
      'f.bind(a)',
    ),
    functions: each(
      'Object.keys(a)',
      'Array.from(a)',
      'JSON.stringify(a)',
      'String(a)',
      'Float32Array.of(1)',
    ),
    'an aliased built-in': inStep('keys(world); //!', 'const { keys } = Object;'),
    'a copy between views of the state': inStep(
      'const { x, random } = world.ball;\nx.set(random); //!',
    ),
    'a generator and a growing string': inStep(
      "g(); let s = '';\ns += command; //!",
      'function* g() {} //!',
    ),
    'a pipeline of stages': inStep(
      'run();',
      `${BAD}const pipe = (...all) => () => all[0](); const run = pipe(...[bad]);`,
    ),
    'entries of a table': inStep('T[0][1]();', `${BAD}const T = Object.entries({ bad });`),
    'a parameter property': inStep(
      's.run();',
      `${BAD}class S { constructor(private f) {} run() { this.f(); } } const s = new S(bad);`,
    ),
    'a table handed down 500 calls': inStep(
      'f500([bad]); //!',
      `${BAD}function f0(t) { t[0](); }${Array.from({ length: 500 }, (_, i) => `function f${i + 1}(t) { f${i}(t); }`).join('')}`,
    ),
    'a TypeScript namespace': inStep(
      'Moves.go();',
      'namespace Moves { export function go() { return []; } } //!',
    ),
    'a rest parameter': inStep('sum(1);', 'function sum(...all) {} //!'),
    'a map that grows': inStep('seen.set(1, 2); //!', 'const seen = new Map();'),
    'a cycle of helpers': inStep(
      'a();',
      `function a() { b(); } function b() { a(); bad(); }\n${BAD}`,
    ),
    'an object method and this': inStep(
      'o.a();',
      `const o = { a() { this.b(); }, b: bad };\n${BAD}`,
    ),
    'a getter': inStep('o.centre;', 'const o = { get centre() { return [0, 0]; } }; //!'),
    'an inherited method': inStep(
      'b.run();',
      'class A { run() { return []; } } //!\nclass B extends A {} const b = new B();',
    ),
    'a table of functions': inStep(
      'TABLE[command](world);',
      `${BAD}const TABLE = Object.freeze([() => 1, bad]);`,
    ),
    'rows with functions': inStep(
      'const { fly } = ROWS[command]; fly();',
      `${BAD}const ROWS = { a: { fly: bad } } as const;`,
    ),
    'a Map of functions': inStep('M.get(command)?.();', `${BAD}const M = new Map([[1, bad]]);`),
    'a table filled later': inStep(
      'T[command]();',
      `${BAD}const T = []; function add(f) { T.push(f); } add(bad);`,
    ),
    'a table made by map': inStep('T[0]();', `${BAD}const T = [{ f: bad }].map((row) => row.f);`),
    'a table passed down': inStep(
      'run(T, 0);',
      `${BAD}const T = [bad]; function run(t, i) { t[i](); }`,
    ),
    'a callback': inStep('visit(world, bad); ', `${BAD}function visit(w, f) { f(w); }`),
    'call and a condition': inStep('(command ? bad : f).call(null);', BAD),
    'a step made by a factory': {
      '~/sim/step.ts': `${BAD}const make = (move) => (world) => move(world); export const step = make(bad);`,
    },
    'a table that the world carries': {
      ...inStep('world.rules.moves[command].run();'),
      '~/sim/world.ts': `${BAD}const RULES = { moves: [{ run: bad }] };
        export const createSim = () => ({ ...other(), rules: RULES });`,
    },
    'a helper behind an alias, a namespace and a cycle of barrels': {
      ...inStep('lib.inner.go();', "import * as lib from '@/lib/a';"),
      'src/lib/a.ts': "export * from './b';",
      'src/lib/b.ts': "export * from './a'; export * as inner from './c';",
      'src/lib/c.ts': "export { default as go } from './d';",
      'src/lib/d.ts': 'export default function () { return []; } //!',
    },
    'a CommonJS helper': {
      ...inStep('lib.go();', "const lib = require('./lib.cjs');"),
      '~/sim/lib.cjs': 'exports.go = () => []; //!',
    },
    'kit functions that allocate, at the call': inStep(
      'vec2(1, 2); //!\nkit.snapshot(world); //!\nkit.readEvents(world.events); //!',
      "import * as kit from '@pewpew/loop'; import { vec2 } from '@pewpew/loop/geom';",
    ),
    'an installed package, at the call': {
      ...inStep('add(1); //!', "import { add } from 'vectors';"),
      'node_modules/vectors/index.js': 'export const add = (a) => [a];',
    },
    'a throw that is caught': inStep('try { throw new Error(); } catch {} //!'),
    'a block that may not throw': inStep('if (a) {\nconst b = []; //!\nif (c) return; throw b; }'),
    'a sim with no spec': { ...inStep('a = []; //!'), '~/spec.ts': null },
    'isOver, which the kit asks on every tick': {
      '~/spec.ts':
        "export const spec = { id: 'a', createSim, step, isOver: (w) => [...w.lives].length }; //!",
    },
  },
  passes: {
    'set-up': inStep(
      'TABLE[0];',
      'const TABLE = [1].map((a) => ({ a })); export const create = () => [];',
    ),
    'object destructuring and typed-array methods': inStep(
      'const { x } = world.ball; x.set(START); x.fill(0); x.copyWithin(0, 1);',
      'const START = new Float32Array(8);',
    ),
    'a throw': inStep(
      'if (a) throw new Error(`bad ${describe(a)}`);',
      'const describe = (a) => [a].join();',
    ),
    'a message built before a throw': inStep(
      'if (a) { const text = `bad ${a}`; throw new Error(text); }',
    ),
    'a helper that always throws': inStep(
      'if (a) fail(`bad ${a}`);',
      'function fail(t) { throw new Error(t); }',
    ),
    'methods of its own with built-in names': inStep(
      'pool.push(1); pool.map();',
      'const pool = { push() {}, map() {} };',
    ),
    'an unused neighbour in a table': inStep(
      'T.fast();',
      'const T = { fast() {}, slow: () => [] };',
    ),
    'a helper that set-up gives another callback': inStep(
      'visit(move);',
      'function visit(f) { f(); } function move() {} export function build() { visit(() => []); }',
    ),
    'a walk through a tree': inStep(
      'let n = world; while (n) n = n.a ?? n.b ?? n.c ?? n.d ?? n.e ?? n.f; n.go();',
    ),
    'a shadowed helper': inStep(
      'run(1);',
      'function make() { return []; } function run(make) { return make; }',
    ),
    'constant strings': inStep("a === `x`; b === 'x' + 'y';"),
    "the kit's tick functions": inStep(
      'emit(world, 1, 0, sinT(1), 0); snapshot(world, world.spare); sweepCircle(world.sweep, 0, 0, 1);',
      "import { emit, sinT, snapshot } from '@pewpew/loop'; import { sweepCircle } from '@pewpew/loop/geom';",
    ),
  },
});

it('shows the call path', () => {
  const app = createApp({
    ...inStep('moveAll(world);', "import { moveAll } from './move';"),
    '~/sim/move.ts': `'worklet'; const KINDS = { orb: { bounce: () => ({ at: [0, 0] }) } };
      export function moveAll(world) { KINDS.orb.bounce(); }`,
  });
  expect(checkFolder(app).findings.map(({ message }) => message)).toEqual([
    expect.stringContaining('an object literal allocates on a tick, in step → moveAll → bounce;'),
  ]);
});
