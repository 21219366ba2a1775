import type { Flow } from '../flow/flow.ts';
import { nodesIn } from '../syntax/module.ts';
import { is, isFunction, type Call, type FunctionNode } from '../syntax/nodes.ts';
import { functionsAt, type Analysis } from './analysis.ts';
import { callsOf } from './frame-loops.ts';

const MAPPER = /^react-native-reanimated:use(AnimatedReaction|DerivedValue)$/;
const LIVE_FRAME = /^useGameLoop\(\)\.frame\.(value|get)$/;

/** Reanimated runs these whenever a shared value that they read is modified, equal or not. */
function followsFrames(flow: Flow, call: Call): boolean {
  if (!flow.names(call.callee).some((name) => MAPPER.test(name))) return false;
  return call.arguments
    .slice(0, 1)
    .flatMap(nodesIn)
    .some(
      (node) =>
        is(node, 'MemberExpression') && flow.kitPaths(node).some((path) => LIVE_FRAME.test(path)),
    );
}

/** The functions given under `keys` to `useGameLoop` or `GameScreen`. */
export function loopCallbacks(
  { flow, frameLoops }: Analysis,
  keys: readonly string[],
): FunctionNode[] {
  const options = frameLoops.flatMap((loop) => loop.options);
  return keys.flatMap((key) => flow.members(options, key).filter(isFunction));
}

/** The functions that the host may call on every frame or tick. */
export function perFrameFunctions(analysis: Analysis): FunctionNode[] {
  const { flow, frameLoops, games, hosts, steps } = analysis;
  return [
    ...steps,
    ...frameLoops.flatMap(({ callbacks }) => callbacks),
    ...games.flatMap(({ surfaces }) => functionsAt(flow, surfaces, 'draw')),
    ...loopCallbacks(analysis, ['onFrameTime', 'onEvents']),
    ...callsOf(hosts)
      .filter((call) => followsFrames(flow, call))
      .flatMap((call) => call.arguments.flatMap((argument) => flow.functions(argument))),
  ];
}
