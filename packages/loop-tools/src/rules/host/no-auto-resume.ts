import { callsOf } from '../../analysis/frame-loops.ts';
import type { Flow } from '../../flow/flow.ts';
import { reach } from '../../flow/reach.ts';
import { constantOf, propertyOf } from '../../syntax/constants.ts';
import { ownNodes, textOf } from '../../syntax/module.ts';
import { is, unwrap, writtenName, type Call, type Node } from '../../syntax/nodes.ts';
import type { Rule } from '../rule.ts';

const EFFECT =
  /^(react:use(Layout|Insertion)?Effect|[^:]+:useFocusEffect|react-native-reanimated:useAnimatedReaction)$/;
const LIFECYCLE_EVENT = /^(focus|visibilitychange|pageshow|resume|transitionEnd|online)$/;
const DEFERS =
  /^(set(Timeout|Interval|Immediate)|requestAnimationFrame|queueMicrotask|then|finally|runAfterInteractions|scheduleOn(UI|RN)|runOn(UI|JS))$/;
/** Words in a condition: for the app or screen being in view, and for the player's own pause. */
const PRESENCE = /focus|appState|visib|foreground/i;
const KEEPS_PAUSE = /paus|running|playing/i;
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
  if (/^resume(Game|Loop|Play)$/.test(writtenName(node) ?? '')) return true;
  return (
    is(node, 'MemberExpression') &&
    writtenName(node) === 'resume' &&
    /^(.*[lL]oop|game|play|run|host)(Ref)?(\.current)?$/.test(textOf(node.object))
  );
}

/** Whether a switch is set by where the app is, with no regard for the player's own pause. */
function ignoresPlayer(value: Node, isListener: boolean): boolean {
  return !KEEPS_PAUSE.test(textOf(value)) && (isListener || PRESENCE.test(textOf(value)));
}

function unpauses(value: Node | undefined, isListener: boolean): boolean {
  const constant = constantOf(value);
  return value && constant === null ? ignoresPlayer(value, isListener) : constant === false;
}

function activatesFrames(flow: Flow, call: Call, isListener: boolean): boolean {
  const value = call.arguments.at(0);
  return (
    flow.names(call.callee).some((name) => name.endsWith(':useFrameCallback().setActive')) &&
    value !== undefined &&
    constantOf(value) !== false &&
    ignoresPlayer(value, isListener)
  );
}

function resumes(flow: Flow, node: Node, isListener: boolean): boolean {
  if (is(node, 'AssignmentExpression')) {
    const isFlag = /^(is)?paused(Ref)?(\.(value|current))?$/i.test(textOf(node.left));
    return isFlag && unpauses(node.right, isListener);
  }
  if (!is(node, 'CallExpression')) return false;
  const name = writtenName(node.callee) ?? '';
  const targets = [node.callee, ...(DEFERS.test(name) ? node.arguments : [])];
  return (
    targets.some((each) => isKitResume(flow, each) || isOwnResume(each)) ||
    node.arguments.some((action) => constantOf(propertyOf(action, 'type')?.value) === 'resume') ||
    (/^set(Is)?Paused$/.test(name) && unpauses(node.arguments.at(0), isListener)) ||
    activatesFrames(flow, node, isListener)
  );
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
