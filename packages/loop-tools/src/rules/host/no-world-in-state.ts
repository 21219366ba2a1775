import { functionsAt, type Analysis } from '../../analysis/analysis.ts';
import { callsOf } from '../../analysis/frame-loops.ts';
import { worldTest } from '../../analysis/worlds.ts';
import type { Flow } from '../../flow/flow.ts';
import { textOf, variableOf } from '../../syntax/module.ts';
import { is, writtenName, type Call, type Node } from '../../syntax/nodes.ts';
import type { Rule } from '../rule.ts';

const STATE = /^react:use(State|Reducer)(\(\)\.1)?$/;

/** A state hook or its setter, called here or sent from the UI thread. */
function setsState(flow: Flow, call: Call): boolean {
  const { callee } = call;
  const sender = is(callee, 'CallExpression') ? callee : call;
  const isSent = flow.names(sender.callee).some((name) => /:(scheduleOnRN|runOnJS)$/.test(name));
  const target = (isSent && sender.arguments.at(0)) || callee;
  return flow.names(target).some((name) => STATE.test(name)) || textOf(callee) === 'this.setState';
}

/** The names in `World` and `World | null`, as their modules export them. */
function typeNames(type: Node | undefined): (string | null)[] {
  if (is(type, 'TSUnionType')) return type.types.flatMap(typeNames);
  if (!is(type, 'TSTypeReference')) return [];
  return [variableOf(type.typeName)?.name ?? writtenName(type.typeName)];
}

function worldTypeNames({ flow, specs }: Analysis): (string | null)[] {
  return functionsAt(flow, specs, 'createSim')
    .flatMap(({ returnType }) => typeNames(returnType?.typeAnnotation))
    .filter((name) => name !== null);
}

export const noWorldInState: Rule = {
  name: 'no-world-in-state',
  summary: 'The world is not kept in React state.',
  *check(analysis) {
    const { flow, hosts, steps } = analysis;
    const isWorld = worldTest(analysis);
    const worldTypes = worldTypeNames(analysis);
    for (const call of callsOf(hosts)) {
      if (!setsState(flow, call)) continue;
      const holdsWorld =
        call.arguments.some(
          (each) => isWorld(each) || flow.functions(each).some((f) => steps.includes(f)),
        ) || typeNames(call.typeArguments?.params[0]).some((name) => worldTypes.includes(name));
      if (holdsWorld) {
        yield [
          call,
          'the world changes in place on every tick, which React state must not; leave it to useGameLoop, and keep only the score and the like in state',
        ];
      }
    }
  },
};
