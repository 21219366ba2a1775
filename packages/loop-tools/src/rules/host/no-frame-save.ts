import { functionsAt } from '../../analysis/analysis.ts';
import { perFrameFunctions } from '../../analysis/per-frame.ts';
import type { Flow } from '../../flow/flow.ts';
import { callPath, callsIn, reach } from '../../flow/reach.ts';
import { constantOf } from '../../syntax/constants.ts';
import { nodesIn, ownNodes } from '../../syntax/module.ts';
import {
  ancestors,
  contains,
  is,
  isFunction,
  methodCall,
  writtenName,
} from '../../syntax/nodes.ts';
import type { Call, FunctionNode, Node } from '../../syntax/nodes.ts';
import type { Rule } from '../rule.ts';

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
/** What a test that holds on nearly every frame of play is made of. */
const ALWAYS_TRUE_IN_PLAY =
  /^((is)?(paused|running|active|playing)|sim|world|loop|frame|info|events|length|value|current|undefined|timeSincePreviousFrame|frameMs|dt)$/i;
const FIX = 'save in onSave, which runs at save points, on pause and at the end';

function saves(flow: Flow, call: Call): boolean {
  if (flow.names(call.callee).some((name) => STORAGE.test(name))) return true;
  const name = writtenName(call.callee) ?? '';
  // Skia's `canvas.save()` takes nothing.
  const isSave =
    SAVE_NAME.test(name) || (/^(save|setItem)$/.test(name) && call.arguments.length > 0);
  return isSave && flow.callees(call).length === 0;
}

function isSelective(test: Node): boolean {
  return nodesIn(test).some(
    (node) => is(node, 'Identifier') && !ALWAYS_TRUE_IN_PLAY.test(node.name),
  );
}

function exitsEarly(statement: Node): boolean {
  return (
    is(statement, 'IfStatement') &&
    isSelective(statement.test) &&
    nodesIn(statement).some((node) => is(node, 'ReturnStatement', 'ContinueStatement'))
  );
}

/** Whether some condition picks the frames on which `node` runs. */
function isGuarded(node: Node): boolean {
  for (const at of ancestors(node)) {
    if (isFunction(at)) return methodCall(at.parent) !== null && isGuarded(at.parent);
    if (is(at, 'SwitchCase', 'CatchClause')) return true;
    const test = is(at, 'IfStatement', 'ConditionalExpression')
      ? at.test
      : is(at, 'LogicalExpression') && at.left;
    if (test && !contains(test, node) && isSelective(test)) return true;
    const before = is(at, 'BlockStatement')
      ? at.body.filter(({ range }) => range[1] <= node.range[0])
      : [];
    if (before.some(exitsEarly)) return true;
  }
  return false;
}

function alwaysReturnsTrue(owner: FunctionNode): boolean {
  const results = is(owner.body, 'BlockStatement')
    ? ownNodes(owner).flatMap((node) => (is(node, 'ReturnStatement') ? [node.argument] : []))
    : [owner.body];
  return results.length > 0 && results.every((result) => constantOf(result) === true);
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
    for (const test of functionsAt(flow, specs, 'isSavePoint').filter(alwaysReturnsTrue)) {
      yield [
        test,
        'every event is a save point; return true only for rare ones, such as the end of a wave',
      ];
    }
  },
};
