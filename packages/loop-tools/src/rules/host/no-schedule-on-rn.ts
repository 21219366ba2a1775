import { functionsAt } from '../../analysis/analysis.ts';
import { callsOf } from '../../analysis/frame-loops.ts';
import type { Flow } from '../../flow/flow.ts';
import { callsIn, reach } from '../../flow/reach.ts';
import {
  ancestors,
  contains,
  is,
  isCall,
  isFunction,
  isLoop,
  ITERATING_METHODS,
} from '../../syntax/nodes.ts';
import { methodCall, type Call, type FunctionNode, type Node } from '../../syntax/nodes.ts';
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
  const last = is(block, 'BlockStatement') ? block.body.at(-1) : undefined;
  if (!is(last, 'BreakStatement')) return is(last, 'ReturnStatement');
  // In a `switch`, a plain `break` leaves only that.
  const left = [...ancestors(last)].find((at) => isLoop(at) || is(at, 'SwitchStatement'));
  return last.label !== null || isLoop(left);
}

function iterates(call: Node): boolean {
  return ITERATING_METHODS.test(methodCall(call)?.method ?? '');
}

/** Handlers that these functions only hand on, as to a gesture, do not count. */
function crossingsFrom(flow: Flow, roots: readonly FunctionNode[]): Call[] {
  return callsIn(reach(flow, roots, { runsArguments: iterates }))
    .map(({ call }) => call)
    .filter((call) => crosses(flow, call));
}

function isRepeated(call: Node): boolean {
  for (const at of ancestors(call)) {
    if (isFunction(at)) return iterates(at.parent);
    if (isLoop(at) && contains(at.body, call)) return !leavesLoop(call);
  }
  return false;
}

export const noScheduleOnRn: Rule = {
  name: 'no-schedule-on-rn',
  summary: 'Nothing crosses to the JS thread from a sim, or once for each event.',
  *check({ flow, simCode, hosts, specs }) {
    for (const node of simCode) {
      if (isCall(node) && crosses(flow, node)) {
        yield [node, 'a sim must not call the JS thread; emit an event, and handle it in onEvents'];
      }
    }
    for (const call of crossingsFrom(flow, functionsAt(flow, specs, 'isSavePoint'))) {
      yield [call, 'isSavePoint runs for each event; take the events in one batch from onEvents'];
    }
    const isUsed = callsOf([...flow.modules]).some((call) => crosses(flow, call));
    for (const call of isUsed ? callsOf(hosts) : []) {
      const named = iterates(call)
        ? call.arguments.filter((argument) => !isFunction(argument))
        : [];
      const repeated = [
        ...(isRepeated(call) ? flow.callees(call) : []),
        ...named.flatMap((argument) => flow.functions(argument)),
      ];
      if ((isRepeated(call) && crosses(flow, call)) || crossingsFrom(flow, repeated).length > 0) {
        yield [
          call,
          'this crosses to the JS thread on each turn of a loop; collect the events, and send one batch',
        ];
      }
    }
  },
};
