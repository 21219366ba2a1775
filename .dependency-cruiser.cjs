const TEST = '\\.(test|fixture)\\.tsx?$';
const game = (folders) => `^packages/game/src/(${folders})/`;
const KIT_CORE = '^packages/loop/src/(core|geom)/';

/** A folder of the game may import itself, the kit and `allowed`, and no other folder of it. */
const only = (folder, allowed) => ({
  name: `${folder}-imports`,
  comment: `${folder} may import only ${allowed.replaceAll('|', ', ')}.`,
  severity: 'error',
  from: { path: game(folder), pathNot: [TEST, '/testing/'] },
  to: { path: '^packages/game/', pathNot: game(`${folder}|${allowed}`) },
});

const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid(
      'sim-is-pure',
      "A sim imports only the kit's core and geom.",
      { path: game('sim'), pathNot: TEST },
      { pathNot: [game('sim'), KIT_CORE] },
    ),
    only('bot', 'sim'),
    only('render', 'sim'),
    only('audio', 'sim'),
    only('proof', 'sim|bot'),
    only('save', 'sim|proof'),
    only('flow', 'sim|save|proof'),
    forbid(
      'sim-has-one-door',
      'Outside the sim, only tests and the explainer reach past its index, to its stages.',
      { pathNot: [game('sim'), TEST, '^apps/explainer/'] },
      { path: game('sim'), pathNot: ['/sim/index\\.ts$', TEST] },
    ),
    forbid(
      'game-has-no-platform',
      'Only the apps and the command know a platform.',
      { path: '^packages/game/', pathNot: [TEST, '/testing/', '/generate\\.ts$'] },
      { path: '^(node:|fs$|path$|os$)|node_modules/(react|expo|@expo|@react-native|@shopify)' },
    ),
    forbid(
      'kit-knows-no-game',
      'The kit and its tools never import a game.',
      { path: '^packages/loop(-tools)?/', pathNot: [TEST, '/test/'] },
      { path: '^(packages/(game|cli)|apps)/' },
    ),
    forbid(
      'core-stands-alone',
      "The kit's core and geom import nothing else.",
      { path: KIT_CORE, pathNot: TEST },
      { pathNot: KIT_CORE },
    ),
    forbid(
      'packages-know-no-app',
      'No package imports an app.',
      { path: '^packages/', pathNot: [TEST, '/test/'] },
      { path: '^apps/' },
    ),
    forbid(
      'apps-stand-apart',
      'No app imports another.',
      { path: '^apps/([^/]+)/' },
      { path: '^apps/', pathNot: '^apps/$1/' },
    ),
    forbid(
      'peers-stay-in-bench',
      "The benchmarks' peers are dependencies of bench alone.",
      { pathNot: '^bench/' },
      { path: 'node_modules/(@dimforge|matter-js|planck|kdbush|flatbush)/' },
    ),
    forbid(
      'no-cycles',
      'Values never import each other in a ring. Types may.',
      {},
      {
        circular: true,
        viaOnly: { dependencyTypesNot: ['type-only', 'type-import', 'dynamic-import'] },
      },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(apps|packages)/[^/]+/(dist|ios|android|\\.expo)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['pewpew-source', 'import', 'require', 'node', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
