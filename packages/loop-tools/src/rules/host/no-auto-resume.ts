import { callsOf } from '../../analysis/frame-loops.ts';
import type { Flow } from '../../flow/flow.ts';
import { reach } from '../../flow/reach.ts';
import { constantOf } from '../../syntax/constants.ts';
import { ownNodes, textOf } from '../../syntax/module.ts';
import { is, methodCall, unwrap, writtenName, type Call, type Node } from '../../syntax/nodes.ts';
import type { Rule } from '../rule.ts';

const EFFECT =
  /^(react:use(Layout|Insertion)?Effect|[^:]+:useFocusEffect|react-native-reanimated:useAnimatedReaction)$/;
const LIFECYCLE_EVENT = /^(focus|visibilitychange|pageshow|resume|transitionEnd|online)$/;
const DEFERS =
  /^(set(Timeout|Interval|Immediate)|requestAnimationFrame|queueMicrotask|then|finally|runAfterInteractions|scheduleOn(UI|RN)|runOn(UI|JS))$/;
const FIX = 'only the player resumes a game, so call resume from a press on the pause screen';

function isLifecycleListener(flow: Flow, call: Call): boolean {
  if (flow.names(call.callee).includes('react-native:AppState.addEventListener')) return true;
  const subscribes = /^(add(Event)?Listener|on)$/.test(writtenName(call.callee) ?? '');
  return subscribes && LIFECYCLE_EVENT.test(String(constantOf(call.arguments.at(0))));
}

function isKitResume(flow: Flow, node: Node): boolean {
  return flow.kitPaths(node).includes('useGameLoop().resume');
}

/** A host of the user's own has no known API, so its `resume` is told by name from a sound's. */
function isOwnResume(callee: Node): boolean {
  const node = unwrap(callee);
  if (/^resume(Game|Loop|Play|Run)$/.test(writtenName(node) ?? '')) return true;
  return (
    is(node, 'MemberExpression') &&
    writtenName(node) === 'resume' &&
    /^(.*[lL]oop|game|play|run|host)(Ref)?(\.current)?$/.test(textOf(node.object))
  );
}

function resumes(flow: Flow, node: Node, isListener: boolean): boolean {
  if (is(node, 'AssignmentExpression')) {
    const isFlag = /^(is)?paused(Ref)?(\.(value|current))?$/i.test(textOf(node.left));
    return isListener && isFlag && constantOf(node.right) !== true;
  }
  if (!is(node, 'CallExpression')) return false;
  const handed = DEFERS.test(writtenName(node.callee) ?? '') ? node.arguments : [];
  if ([node.callee, ...handed].some((each) => isKitResume(flow, each) || isOwnResume(each))) {
    return true;
  }
  if (!isListener) return false;
  const argument = constantOf(node.arguments.at(0));
  if (/^set(Is)?Paused$/.test(writtenName(node.callee) ?? '')) return argument !== true;
  const isFrameCallback = flow
    .names(node.callee)
    .some((name) => name.includes(':useFrameCallback()'));
  return isFrameCallback && methodCall(node)?.method === 'setActive' && argument !== false;
}

export const noAutoResume: Rule = {
  name: 'no-auto-resume',
  summary: 'A paused game is resumed by the player, never by an effect or a lifecycle event.',
  *check({ flow, hosts }) {
    const runsArguments = (call: Call): boolean => DEFERS.test(writtenName(call.callee) ?? '');
    for (const call of callsOf(hosts)) {
      const effect = flow.names(call.callee).find((name) => EFFECT.test(name));
      if (effect === undefined && !isLifecycleListener(flow, call)) continue;
      const isListener = effect === undefined || effect.endsWith('useFocusEffect');
      const trigger = effect?.split(':')[1] ?? 'a lifecycle listener';
      const message = `${trigger} resumes the game; ${FIX}`;
      if (call.arguments.some((each) => isKitResume(flow, each) || isOwnResume(each))) {
        yield [call, message];
      }
      const roots = call.arguments.flatMap((argument) => flow.functions(argument));
      for (const { owner } of reach(flow, roots, { runsArguments })) {
        for (const node of ownNodes(owner))
          if (resumes(flow, node, isListener)) yield [node, message];
      }
    }
  },
};
