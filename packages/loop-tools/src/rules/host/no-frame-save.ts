import { functionsAt, type Analysis } from '../../analysis/analysis.ts';
import { perFrameFunctions } from '../../analysis/per-frame.ts';
import { definitionsUsedBy } from '../../analysis/sim-code.ts';
import type { Flow } from '../../flow/flow.ts';
import { callPath, callsIn, reach } from '../../flow/reach.ts';
import { constantOf } from '../../syntax/constants.ts';
import { ownNodes } from '../../syntax/module.ts';
import { ancestors, is, isLoop, writtenName } from '../../syntax/nodes.ts';
import type { Call, FunctionNode, Node } from '../../syntax/nodes.ts';
import type { Rule } from '../rule.ts';
import { isGuarded } from './guards.ts';

const STORAGE = new RegExp(
  [
    '^(local|session)Storage\\.setItem$',
    '^@react-native-async-storage/.*[:.](setItem|setMany|mergeItem|multiSet|multiMerge)$',
    '^react-native-mmkv:.*\\.set$',
    '^expo-(secure-store|file-system|sqlite).*[:.](setItem|write|run)\\w*$',
    '^(idb-keyval:set|fs[^:]*:write\\w+)$',
    '^@pewpew/loop[^:]*:(encodeSave|useSaveSlot\\(\\)\\.save)$',
  ].join('|'),
);
const SAVE_NAME = /^(onSave|(save|persist|autosave)(Game|Run|Progress|Snapshot)|persist|autosave)$/;
const FIX = 'save in onSave, which runs at save points, on pause and at the end';

function saves(flow: Flow, call: Call): boolean {
  if (flow.names(call.callee).some((name) => STORAGE.test(name))) return true;
  const name = writtenName(call.callee) ?? '';
  // Skia's `canvas.save()` takes nothing.
  const isSave =
    SAVE_NAME.test(name) || (/^(save|setItem)$/.test(name) && call.arguments.length > 0);
  return isSave && flow.callees(call).length === 0;
}

function alwaysReturnsTrue(owner: FunctionNode): boolean {
  const results = is(owner.body, 'BlockStatement')
    ? ownNodes(owner).flatMap((node) => (is(node, 'ReturnStatement') ? [node.argument] : []))
    : [owner.body];
  return results.length > 0 && results.every((result) => constantOf(result) === true);
}

/** Calls of `emit` that run on every tick, with a kind that the spec lists among its save points. */
function savePointsOnEveryTick({ flow, specs }: Analysis): Call[] {
  const meanings = (kind: Node): unknown[] =>
    [constantOf(kind), ...definitionsUsedBy(flow.linker, kind)].filter((each) => each !== null);
  // A loop may have no turns.
  const skips = (site: Node): boolean => isGuarded(site) || [...ancestors(site)].some(isLoop);
  return specs.flatMap((spec) => {
    const kinds = flow
      .members([spec], 'savePoints')
      .flatMap((list) => (is(list, 'ArrayExpression') ? list.elements : []))
      .flatMap((kind) => (kind ? meanings(kind) : []));
    if (kinds.length === 0 || functionsAt(flow, [spec], 'isSavePoint').length > 0) return [];
    return callsIn(reach(flow, functionsAt(flow, [spec], 'step'), { skips }))
      .map(({ call }) => call)
      .filter((call) => flow.kitPaths(call.callee).some((path) => /^emit(Vital)?$/.test(path)))
      .filter(
        (call) =>
          !skips(call) &&
          call.arguments
            .slice(1, 2)
            .flatMap(meanings)
            .some((kind) => kinds.includes(kind)),
      );
  });
}

export const noFrameSave: Rule = {
  name: 'no-frame-save',
  summary: 'A game is saved at save points, not on every frame or tick.',
  *check(analysis) {
    const { flow, specs } = analysis;
    const everyFrame = reach(flow, perFrameFunctions(analysis), { skips: isGuarded });
    for (const { call, from } of callsIn(everyFrame)) {
      if (saves(flow, call) && !isGuarded(call)) {
        yield [call, `this saves on every frame or tick, in ${callPath(from)}; ${FIX}`];
      }
    }
    for (const call of savePointsOnEveryTick(analysis)) {
      yield [
        call,
        'this emits a save point on every tick; emit it only at rare moments, such as the end of a wave',
      ];
    }
    for (const test of functionsAt(flow, specs, 'isSavePoint').filter(alwaysReturnsTrue)) {
      yield [
        test,
        'every event is a save point; return true only for rare ones, such as the end of a wave',
      ];
    }
  },
};
