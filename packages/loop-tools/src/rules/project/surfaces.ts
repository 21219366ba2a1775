import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { functionsAt, type Analysis, type RealtimeGame } from '../../analysis/analysis.ts';
import { testsOf } from '../../analysis/tests.ts';
import type { Flow, Value } from '../../flow/flow.ts';
import { isInside } from '../../project/paths.ts';
import { constantOf, keyOf } from '../../syntax/constants.ts';
import { moduleOf, nodesIn } from '../../syntax/module.ts';
import { enclosingFunction, is, unwrap, writtenName } from '../../syntax/nodes.ts';
import type { Call, Node } from '../../syntax/nodes.ts';
import type { Report, Rule } from '../rule.ts';

const GOLDENS = ['small', 'phone', 'wide'].flatMap((size) =>
  ['start', 'middle', 'end'].map((moment) => `${size}-${moment}.png`),
);
const SCHEMES = ['light', 'dark'];

/** The kit's `Surface`, or the draw folder of a game that has a renderer of its own. */
interface Surface {
  readonly game: RealtimeGame;
  readonly at: Node | string;
  /** Calls of a proof on this surface. Null for a renderer that the kit's proofs cannot run. */
  readonly proofs: ((proof: string) => Call[]) | null;
  readonly part: (key: string) => readonly Value[];
}

function surfacesOf(analysis: Analysis): Surface[] {
  const { flow, games, modules } = analysis;
  return games.flatMap((game): Surface[] => {
    if (game.surfaces.length > 0) {
      return game.surfaces.map((at) => ({
        game,
        at,
        proofs: (proof) =>
          testsOf(analysis).proofs(proof, game, 'draw', functionsAt(flow, [at], 'draw')),
        part: (key) => flow.members([at], key),
      }));
    }
    const own = modules.filter(({ path }) => isInside(game.drawFolder, path));
    const part = (key: string): Value[] =>
      own
        .flatMap(({ variables }) => [...variables.values()])
        .filter(({ name }) => name.replaceAll('_', '').toLowerCase() === key.toLowerCase())
        .flatMap(({ identifiers }) => identifiers.flatMap((id) => flow.values(id)));
    const entry =
      own.find(
        ({ path }) => dirname(path) === game.drawFolder && basename(path).startsWith('index.'),
      ) ?? own.at(0);
    return entry ? [{ game, at: entry.path, proofs: null, part }] : [];
  });
}

function isPng(path: string): boolean {
  return existsSync(path) && readFileSync(path).subarray(1, 4).toString() === 'PNG';
}

function setsLimit(test: Node): boolean {
  return nodesIn(test).some(
    (node) =>
      /^toBeLessThan(OrEqual)?$/.test(writtenName(node) ?? '') ||
      (is(node, 'BinaryExpression') &&
        /^[<>]=?$/.test(node.operator) &&
        !is(node.parent, 'ForStatement')),
  );
}

function* kitSurfaceTests(
  analysis: Analysis,
  at: Node | string,
  proofs: (proof: string) => Call[],
): Generator<Report> {
  if (!proofs('countDrawCalls').some((call) => testsOf(analysis).around(call).some(setsLimit))) {
    yield [
      at,
      'this surface has no draw-call budget; test that countDrawCalls(surface, fullWorld) is under a limit',
    ];
  }
  const folders = proofs('proveGoldens').map((call) =>
    join(dirname(moduleOf(call).path), 'goldens'),
  );
  const missing = folders.map((folder) => GOLDENS.filter((name) => !isPng(join(folder, name))));
  if (missing.length === 0) {
    yield [
      at,
      'this surface has no test of its goldens; add one that calls proveGoldens from @pewpew/loop/headless',
    ];
  } else if (missing.every((names) => names.length > 0)) {
    yield [
      at,
      `goldens/ lacks ${missing[0].join(', ')}; run the tests with UPDATE_GOLDENS=1, and look at the pictures`,
    ];
  }
}

function* ownRendererTests(analysis: Analysis, { game, at }: Surface): Generator<Report> {
  const tests = testsOf(analysis);
  if (!tests.titled(game, /draw[- ]calls?/i).some(setsLimit)) {
    yield [
      at,
      'this surface has no draw-call budget; add a test with "draw calls" in its title that sets a limit',
    ];
  }
  const goldens = analysis.project.files.filter(
    (path) =>
      isInside(game.drawFolder, path) && /[\\/]goldens[\\/].*\.png$/.test(path) && isPng(path),
  );
  if (goldens.length < GOLDENS.length || tests.titled(game, /golden/i).length === 0) {
    yield [
      at,
      `this surface needs ${GOLDENS.length} PNG files in goldens/ (it has ${goldens.length}) and a test with "golden" in its title`,
    ];
  }
}

export const surfaceTests: Rule = {
  name: 'surface-tests',
  summary: 'Each surface has a draw-call budget test and nine goldens.',
  *check(analysis) {
    for (const surface of surfacesOf(analysis)) {
      yield* surface.proofs
        ? kitSurfaceTests(analysis, surface.at, surface.proofs)
        : ownRendererTests(analysis, surface);
    }
  },
};

/** The keys of the object literals in `values`. Null if they cannot all be read. */
function keysOf(flow: Flow, values: readonly Value[]): string[] | null {
  const objects = new Set(values.filter((value) => !is(value, 'Identifier')));
  const keys: string[] = [];
  for (const object of objects) {
    if (!is(object, 'ObjectExpression')) return null;
    for (const property of object.properties) {
      const key = is(property, 'Property') ? keyOf(property) : undefined;
      if (key === null) return null;
      if (key !== undefined) keys.push(key);
      if (!is(property, 'SpreadElement')) continue;
      for (const value of flow.values(property.argument))
        if (!is(value, 'Identifier')) objects.add(value);
    }
  }
  return keys;
}

function* paletteFaults(flow: Flow, { at, part }: Surface): Generator<Report> {
  const objects = part('palettes').filter((value) => !is(value, 'Identifier', 'ArrayExpression'));
  const schemes = keysOf(flow, objects) ?? SCHEMES;
  const absent = SCHEMES.filter((scheme) => !schemes.includes(scheme));
  if (absent.length > 0) {
    yield [
      at,
      `this surface has no ${absent.join(' or ')} palette; give it palettes: { light, dark }`,
    ];
  }
  const [light, dark] = SCHEMES.map((scheme) =>
    flow.members(objects, scheme).filter((value) => is(value, 'ObjectExpression')),
  );
  // One literal inside a function may be made twice, with other colours.
  if (
    light.length === 1 &&
    dark.length === 1 &&
    light[0] === dark[0] &&
    !enclosingFunction(light[0])
  ) {
    yield [at, 'the light and dark palettes are the same object; give each theme its own colours'];
  }
  const lists = part('contrastPairs').filter((value) => !is(value, 'Identifier'));
  if (lists.every((list) => is(list, 'ArrayExpression') && list.elements.length === 0)) {
    yield [
      at,
      'this surface has no contrastPairs; list [colour, what it lies on, least ratio] for each',
    ];
  }
  for (const scheme of SCHEMES.filter((each) => !absent.includes(each))) {
    const colours = keysOf(flow, flow.members(objects, scheme));
    for (const pair of colours?.length ? flow.members(lists, null) : []) {
      for (const element of is(pair, 'ArrayExpression') ? pair.elements.slice(0, 2) : []) {
        const name = constantOf(element);
        if (element === null || typeof name !== 'string' || colours?.includes(name)) continue;
        yield [
          unwrap(element),
          `the ${scheme} palette has no "${name}"; add it, or correct this pair`,
        ];
      }
    }
  }
}

export const palettes: Rule = {
  name: 'palettes',
  summary: 'Each surface has light and dark palettes, with contrast pairs that a test checks.',
  *check(analysis) {
    for (const surface of surfacesOf(analysis)) {
      yield* paletteFaults(analysis.flow, surface);
      if (surface.proofs?.('proveContrast').length === 0) {
        yield [
          surface.at,
          'no test checks the contrast pairs; add one that calls proveContrast(surface)',
        ];
      }
    }
  },
};
