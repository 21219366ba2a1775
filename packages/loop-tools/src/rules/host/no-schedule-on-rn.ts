import { callsOf } from '../../analysis/frame-loops.ts';
import type { Flow } from '../../flow/flow.ts';
import { callsIn, reach } from '../../flow/reach.ts';
import {
  ancestors,
  contains,
  is,
  isCall,
  isFunction,
  ITERATING_METHODS,
} from '../../syntax/nodes.ts';
import { methodCall, type Call, type Node } from '../../syntax/nodes.ts';
import type { Rule } from '../rule.ts';

const CROSSING = /^react-native-(worklets|reanimated):(scheduleOnRN|runOnJS(\(\))?)$/;

function crosses(flow: Flow, call: Call): boolean {
  return flow.names(call.callee).some((name) => CROSSING.test(name));
}

/** A call followed by `break` or `return` runs once, though it is written in a loop. */
function leavesLoop(call: Node): boolean {
  const statement = call.parent;
  const block = statement?.parent;
  if (is(statement, 'ReturnStatement')) return true;
  return is(block, 'BlockStatement') && is(block.body.at(-1), 'BreakStatement', 'ReturnStatement');
}

function isRepeated(call: Node): boolean {
  for (const at of ancestors(call)) {
    if (isFunction(at)) return ITERATING_METHODS.test(methodCall(at.parent)?.method ?? '');
    const isLoop = is(
      at,
      'ForStatement',
      'ForOfStatement',
      'ForInStatement',
      'WhileStatement',
      'DoWhileStatement',
    );
    if (isLoop && contains(at.body, call)) return !leavesLoop(call);
  }
  return false;
}

export const noScheduleOnRn: Rule = {
  name: 'no-schedule-on-rn',
  summary: 'Nothing crosses to the JS thread from a sim, or once for each event.',
  *check({ flow, simCode, hosts }) {
    for (const node of simCode) {
      if (isCall(node) && crosses(flow, node)) {
        yield [node, 'a sim must not call the JS thread; emit an event, and handle it in onEvents'];
      }
    }
    const isUsed = callsOf([...flow.modules]).some((call) => crosses(flow, call));
    for (const call of isUsed ? callsOf(hosts) : []) {
      const isIteration = ITERATING_METHODS.test(methodCall(call)?.method ?? '');
      const named = isIteration ? call.arguments.filter((argument) => !isFunction(argument)) : [];
      const repeated = [
        ...(isRepeated(call) ? flow.callees(call) : []),
        ...named.flatMap((argument) => flow.functions(argument)),
      ];
      if (
        (isRepeated(call) && crosses(flow, call)) ||
        callsIn(reach(flow, repeated)).some((inner) => crosses(flow, inner.call))
      ) {
        yield [
          call,
          'this crosses to the JS thread on each turn of a loop; collect the events, and send one batch',
        ];
      }
    }
  },
};
