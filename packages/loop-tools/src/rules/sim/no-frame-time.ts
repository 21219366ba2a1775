import { callsOf } from '../../analysis/frame-loops.ts';
import type { Flow } from '../../flow/flow.ts';
import { callPath, reach } from '../../flow/reach.ts';
import { isInstalled } from '../../project/paths.ts';
import { constantInitializer, moduleOf, nodesIn, ownNodes } from '../../syntax/module.ts';
import { is, type Node } from '../../syntax/nodes.ts';
import type { Rule } from '../rule.ts';

const FRAME_TIME = /^(timeSince(Previous|First)Frame|timestamp|(delta|frame|elapsed)Time)$/;
const MILLISECONDS = /^ms$|[a-z\d]Ms$|_MS$|_ms$|[mM]illis(econds?)?$|MILLIS(ECONDS?)?$/;
/** Names that mean time on a parameter of `step`, and may mean anything further in. */
const TIME_PARAMETER =
  /^_?(dt|delta|time|now|elapsed|frame(Info)?|seconds|(dt|delta|elapsed)Sec\w*)$/;
const CLOCK_READING = /^(Date|performance)\b/;
const FIX = 'a tick has one fixed length, so count durations in ticks';

function isFrameTime(flow: Flow, argument: Node, seen = new Set<Node>()): boolean {
  if (seen.has(argument)) return false;
  seen.add(argument);
  return nodesIn(argument).some((node) => {
    if (!is(node, 'Identifier')) return false;
    const initializer = constantInitializer(node);
    return (
      FRAME_TIME.test(node.name) ||
      flow.names(node).some((name) => CLOCK_READING.test(name)) ||
      (initializer !== null && !is(initializer, 'CallExpression', 'ArrowFunctionExpression')
        ? isFrameTime(flow, initializer, seen)
        : false)
    );
  });
}

/** `const deltaTime = 1 / 120` is the fixed step under a common name. */
function isFixedStep(flow: Flow, node: Node): boolean {
  return constantInitializer(node) !== null || flow.values(node).some((v) => is(v, 'Identifier'));
}

export const noFrameTime: Rule = {
  name: 'no-frame-time',
  summary: 'A step is given no frame time, and counts in ticks, not milliseconds.',
  *check({ flow, steps, hosts }) {
    for (const step of steps) {
      for (const node of step.params.slice(1).flatMap(nodesIn)) {
        if (is(node, 'Identifier') && TIME_PARAMETER.test(node.name)) {
          yield [node, `step takes the world and a command, not "${node.name}"; ${FIX}`];
        }
      }
    }
    for (const reached of reach(flow, steps)) {
      if (isInstalled(moduleOf(reached.owner).path)) continue;
      const names = new Set<string>();
      for (const node of ownNodes(reached.owner)) {
        if (!is(node, 'Identifier') || names.has(node.name)) continue;
        const isTime = FRAME_TIME.test(node.name) && !isFixedStep(flow, node);
        if (!isTime && !MILLISECONDS.test(node.name)) continue;
        names.add(node.name);
        yield [node, `"${node.name}" is real time, in ${callPath(reached)}; ${FIX}`];
      }
    }
    for (const call of callsOf(hosts)) {
      if (!flow.callees(call).some((callee) => steps.includes(callee))) continue;
      if (call.arguments.slice(1).some((argument) => isFrameTime(flow, argument))) {
        yield [call, 'step is handed the time; let advanceClock turn it into whole ticks'];
      }
    }
  },
};
