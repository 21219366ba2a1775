import type { Analysis } from '../../analysis/analysis.ts';
import { worldTest } from '../../analysis/worlds.ts';
import type { Flow } from '../../flow/flow.ts';
import { constantInitializer, isReference, moduleOf } from '../../syntax/module.ts';
import { ancestors, enclosingFunction, hasWorkletDirective, is } from '../../syntax/nodes.ts';
import { isCall, isFunction, methodCall, unwrap, writtenName } from '../../syntax/nodes.ts';
import type { Node } from '../../syntax/nodes.ts';
import type { Report } from '../rule.ts';

const LIBRARY = 'react-native-(worklets|reanimated):';
/** The two ways to call across: `scheduleOnRN(fn, …args)` and `runOnJS(fn)(…args)`. */
const SENDS = new RegExp(`^${LIBRARY}(scheduleOn(RN|UI)|runOnUI(Sync|Async)|runOn(JS|UI)\\(\\))$`);
const MAKES_WORKLET = new RegExp(`^${LIBRARY}`);
const MAKES_SHARED = new RegExp(`^${LIBRARY}(useSharedValue|makeMutable)$`);
const SHARED = new RegExp(`^${LIBRARY}(useSharedValue|makeMutable)\\(\\)$`);
const TYPED_ARRAY = /^(Uint|Int|Float)\w+Array\(\)$/;
const STATE_VIEW =
  /^allocateSim\(\)\.(tick|memory\.(bytes|words)|events\.data|(?!(events|memory|tick)\.)\w+\.\w+)$/;

function runsOnUiThread(flow: Flow, node: Node): boolean {
  if (hasWorkletDirective(moduleOf(node).program)) return true;
  return [...ancestors(node)].filter(isFunction).some((owner) => {
    const call = owner.parent;
    const isHanded =
      isCall(call) && flow.names(call.callee).some((name) => MAKES_WORKLET.test(name));
    return isHanded || hasWorkletDirective(owner);
  });
}

/** The value that `node` puts into a shared value, if it does. */
function sharedBy(flow: Flow, node: Node): Node | undefined {
  const isShared = (each: Node): boolean => flow.names(each).some((name) => SHARED.test(name));
  if (is(node, 'AssignmentExpression') && is(node.left, 'MemberExpression')) {
    return writtenName(node.left) === 'value' && isShared(node.left.object)
      ? node.right
      : undefined;
  }
  if (!is(node, 'CallExpression')) return undefined;
  const call = methodCall(node);
  const isSetter = call?.method === 'set' && isShared(call.receiver);
  const isMaker = flow.names(node.callee).some((name) => MAKES_SHARED.test(name));
  return isSetter || isMaker ? node.arguments.at(0) : undefined;
}

function isReusedArray(flow: Flow, outer: Node): boolean {
  const node = unwrap(outer);
  if (methodCall(node)?.method === 'subarray') return true;
  const initializer = constantInitializer(node);
  const isLocal =
    initializer !== null && enclosingFunction(initializer) === enclosingFunction(node);
  if (isLocal) return isReusedArray(flow, initializer);
  return (
    is(node, 'Identifier', 'MemberExpression') &&
    (flow.kitPaths(node).some((path) => STATE_VIEW.test(path)) ||
      (initializer !== null && flow.names(node).some((name) => TYPED_ARRAY.test(name))))
  );
}

/** Whether a worklet names here a variable that the JS thread has filled. */
function isCaptured(flow: Flow, node: Node): boolean {
  const initializer = isReference(node) ? constantInitializer(node) : null;
  if (initializer === null || enclosingFunction(initializer) === enclosingFunction(node))
    return false;
  return (
    flow.functions(node).length === 0 &&
    runsOnUiThread(flow, node) &&
    !runsOnUiThread(flow, initializer)
  );
}

/** Typed arrays are copied between runtimes, view by view, and a copy is cached by identity. */
export function* copiedArrays(analysis: Analysis): Generator<Report> {
  const { flow, hosts } = analysis;
  const isWorld = worldTest(analysis);
  const splitWorld =
    'a world that crosses runtimes falls apart into copies of its buffer; create it on the UI thread, and send snapshots';
  for (const node of hosts.flatMap(({ nodes }) => nodes)) {
    const shared = sharedBy(flow, node);
    if (shared && isWorld(shared) && !runsOnUiThread(flow, node)) yield [shared, splitWorld];
    if (isCaptured(flow, node) && isWorld(node)) yield [node, splitWorld];
    if (!is(node, 'CallExpression') || !flow.names(node.callee).some((n) => SENDS.test(n)))
      continue;
    for (const argument of node.arguments) {
      if (flow.functions(argument).length > 0) continue;
      if (isWorld(argument)) yield [argument, splitWorld];
      else if (isReusedArray(flow, argument)) {
        yield [
          argument,
          'a typed array sent twice arrives as its first copy; send a fresh slice()',
        ];
      }
    }
  }
}
