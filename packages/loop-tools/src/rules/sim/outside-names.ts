import type { Analysis } from '../../analysis/analysis.ts';
import { received } from '../../flow/evaluate.ts';
import type { Flow } from '../../flow/flow.ts';
import { globalName, memberName } from '../../flow/names.ts';
import { keyOf } from '../../syntax/constants.ts';
import { importsValue, isRequire } from '../../syntax/imports.ts';
import { isReference, variableOf } from '../../syntax/module.ts';
import { is, type Node } from '../../syntax/nodes.ts';

/** A read of `object.key`, by a member expression or by destructuring. */
interface Access {
  readonly key: string | null;
  readonly objects: ReturnType<Flow['values']>;
}

export function accessAt(flow: Flow, node: Node): Access | null {
  if (is(node, 'MemberExpression')) return { key: keyOf(node), objects: flow.values(node.object) };
  if (!is(node, 'Property') || !is(node.parent, 'ObjectPattern')) return null;
  return { key: keyOf(node), objects: received(flow, node.parent) };
}

function namesAt(flow: Flow, node: Node): string[] {
  if (isReference(node)) return variableOf(node) ? [] : [globalName(node.name)];
  if (is(node, 'ImportSpecifier', 'ImportDefaultSpecifier', 'ImportNamespaceSpecifier')) {
    return importsValue(node) ? flow.names(node.local) : [];
  }
  if (isRequire(node) || is(node, 'ImportExpression')) return flow.names(node);
  const access = accessAt(flow, node);
  return (access?.objects ?? []).flatMap((object) =>
    typeof object === 'string' ? memberName(object, access?.key ?? null) : [],
  );
}

/** Each place where a sim takes hold of something from outside, with that thing's name. */
export function* outsideNames(
  { flow, simCode }: Analysis,
  pattern: RegExp,
): Generator<[node: Node, name: string]> {
  for (const node of simCode) {
    const name = namesAt(flow, node).find((each) => pattern.test(each));
    if (name !== undefined) yield [node, name.replace(/:$/, '').replace(':', '.')];
  }
}
