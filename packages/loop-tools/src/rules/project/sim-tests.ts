import type { Analysis, RealtimeGame } from '../../analysis/analysis.ts';
import { testsOf } from '../../analysis/tests.ts';
import { CONFIG_FILE } from '../../project/config.ts';
import { isInside } from '../../project/paths.ts';
import { moduleOf } from '../../syntax/module.ts';
import type { Node } from '../../syntax/nodes.ts';
import type { Report, Rule } from '../rule.ts';

/** The line to blame for something that a whole game lacks. */
function anchorOf({ project, frameLoops }: Analysis, game: RealtimeGame): Node | string {
  const loop = frameLoops.find(
    ({ call }) => project.gameOf(moduleOf(call).path)?.folder === game.folder,
  );
  return (
    game.specs.at(0) ?? game.steps.at(0) ?? game.simModules.at(0)?.path ?? loop?.call ?? game.folder
  );
}

function* missingProof(
  analysis: Analysis,
  game: RealtimeGame,
  proof: string,
  what: string,
): Generator<Report> {
  if (testsOf(analysis).proofs(proof, game, 'step', game.steps).length > 0) return;
  yield [
    anchorOf(analysis, game),
    `${game.name} has no ${what} test; add one that calls ${proof}(spec, script) from @pewpew/loop/testing`,
  ];
}

export const replayTests: Rule = {
  name: 'replay-tests',
  summary: 'Each sim has a test of replay and one of frame grouping.',
  *check(analysis) {
    for (const game of analysis.games) {
      if (game.simModules.length + game.specs.length === 0) continue;
      yield* missingProof(analysis, game, 'proveReplay', 'replay');
      yield* missingProof(analysis, game, 'proveFrameGrouping', 'frame-grouping');
    }
  },
};

export const specAndSnapshots: Rule = {
  name: 'spec-and-snapshots',
  summary: 'Each real-time game has a spec and a snapshot round-trip test.',
  *check(analysis) {
    const { project, games, specs } = analysis;
    for (const game of games) {
      if (game.specs.length === 0) {
        yield [
          anchorOf(analysis, game),
          `${game.name} has no spec; export a RealtimeSpec with id, rulesVersion, createSim, step and isOver`,
        ];
      }
      if (!game.isTurnBased)
        yield* missingProof(analysis, game, 'proveSnapshots', 'snapshot round-trip');
    }
    for (const spec of specs) {
      // A game imported from outside the checked folder is its own package's business.
      const isForeign = !isInside(project.root, moduleOf(spec).path);
      if (isForeign || games.some((game) => game.specs.includes(spec))) continue;
      yield [
        spec,
        `this game is in no known folder, so it is not fully checked; move it to src/games/<id>/, or list it under "games" in ${CONFIG_FILE}`,
      ];
    }
  },
};
