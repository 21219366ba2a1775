import { functionsAt, type Analysis } from '../../analysis/analysis.ts';
import { importsOf } from '../../syntax/imports.ts';
import { existsAtRunTime, moduleOf, type Module } from '../../syntax/module.ts';
import { hasWorkletDirective, is, type Node } from '../../syntax/nodes.ts';
import type { Rule } from '../rule.ts';

function hasCode(module: Module): boolean {
  const isErased = (statement: Node): boolean =>
    !existsAtRunTime(statement) ||
    importsOf(module).some(({ node, isTypeOnly }) => node === statement && isTypeOnly) ||
    (is(statement, 'ExportNamedDeclaration') &&
      ![statement.declaration, ...statement.specifiers].some((n) => n && existsAtRunTime(n)));
  return !module.program.body.every(isErased);
}

/** The files that must be worklet modules. A turn-based game's sim runs on the JS thread. */
function uiThreadModules({ games }: Analysis): Module[] {
  return games
    .filter(({ thread }) => thread === 'ui')
    .flatMap((game) => [...(game.isTurnBased ? [] : game.simModules), ...game.drawModules]);
}

/** Those files, and the others around a game that say they are worklet modules. */
export function workletModules(analysis: Analysis): Module[] {
  const declared = analysis.modules.filter(
    (module) => analysis.flow.modules.has(module) && hasWorkletDirective(module.program),
  );
  return [...new Set([...uiThreadModules(analysis), ...declared])];
}

export const workletDirective: Rule = {
  name: 'worklet-directive',
  summary: "UI-thread sims and draw files start with 'worklet'.",
  *check(analysis) {
    const { flow, games } = analysis;
    const modules = uiThreadModules(analysis);
    for (const module of modules) {
      if (hasWorkletDirective(module.program) || !hasCode(module)) continue;
      yield [module.path, "this file runs on the UI thread; make 'worklet' its first statement"];
    }
    const entries = games
      .filter(({ thread }) => thread === 'ui')
      .flatMap((game) => [
        ...(game.isTurnBased ? [] : game.steps),
        ...functionsAt(flow, game.surfaces, 'draw'),
      ]);
    for (const entry of entries) {
      const module = moduleOf(entry);
      if (modules.includes(module) || [entry, module.program].some(hasWorkletDirective)) continue;
      yield [entry, "this function runs on the UI thread; start it, or its file, with 'worklet'"];
    }
  },
};
