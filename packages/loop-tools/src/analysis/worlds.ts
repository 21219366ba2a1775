import { returned } from '../flow/crossings.ts';
import type { Value } from '../flow/flow.ts';
import { kitPath } from '../flow/names.ts';
import { is, type Node } from '../syntax/nodes.ts';
import { functionsAt, type Analysis } from './analysis.ts';

const WORLD = /^(allocateSim\(\)|useGameLoop\(\)\.frame\.(value|get\(\))(\.scene)?)$/;

/** Gives a test of whether an expression is a sim's world, or a literal that holds or copies one. */
export function worldTest({ flow, specs }: Analysis): (node: Node) => boolean {
  const made = new Set<Value>(
    functionsAt(flow, specs, 'createSim')
      .flatMap((create) => returned(flow, create))
      .filter((value) => is(value, 'ObjectExpression', 'NewExpression')),
  );
  const isWorld = (value: Value): boolean =>
    typeof value === 'string' ? WORLD.test(kitPath(value) ?? '') : made.has(value);
  const holdsWorld = (node: Node): boolean => {
    if (is(node, 'ObjectExpression')) return node.properties.some(holdsWorld);
    if (is(node, 'ArrayExpression')) return node.elements.some((each) => each && holdsWorld(each));
    if (is(node, 'Property')) return holdsWorld(node.value);
    if (is(node, 'SpreadElement')) return holdsWorld(node.argument);
    if (is(node, 'CallExpression') && flow.names(node.callee).includes('structuredClone')) {
      return node.arguments.some(holdsWorld);
    }
    // A function stands for its result, as it does in `useState(() => …)`.
    const results = flow.functions(node).flatMap((callee) => returned(flow, callee));
    return [...flow.values(node), ...results].some(isWorld);
  };
  return holdsWorld;
}
