import { constantInitializer } from './module.ts';
import { is, unwrap, writtenName, type Node, type NodeOf } from './nodes.ts';

type Constant = string | number | boolean;
/** Stops `const a = b, b = a`. */
const MAX_DEPTH = 16;
const ARITHMETIC: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** The value of a literal, of arithmetic on literals, or of a `const` in the same file that holds one. */
export function constantOf(outer: Node | null | undefined, depth = 0): Constant | null {
  if (!outer || depth > MAX_DEPTH) return null;
  const node = unwrap(outer);
  if (is(node, 'Literal')) {
    return typeof node.value === 'object' || typeof node.value === 'bigint' ? null : node.value;
  }
  if (is(node, 'Identifier')) return constantOf(constantInitializer(node), depth + 1);
  if (is(node, 'TemplateLiteral')) {
    const parts = node.expressions.map((part) => constantOf(part, depth + 1));
    if (parts.includes(null)) return null;
    return node.quasis.map(({ value }, index) => `${value.cooked}${parts[index] ?? ''}`).join('');
  }
  if (!is(node, 'BinaryExpression')) return null;
  const left = constantOf(node.left, depth + 1);
  const right = constantOf(node.right, depth + 1);
  if (left === null || right === null) return null;
  if (typeof left === 'number' && typeof right === 'number') {
    return ARITHMETIC[node.operator]?.(left, right) ?? null;
  }
  return node.operator === '+' ? `${left}${right}` : null;
}

export type Keyed = NodeOf<
  'MemberExpression' | 'Property' | 'MethodDefinition' | 'PropertyDefinition'
>;

/** The key of a member or property. Null where it is only known at run time. */
export function keyOf(node: Keyed): string | null {
  const key = 'property' in node ? node.property : node.key;
  if (node.computed) return constantOf(key)?.toString() ?? null;
  return 'name' in key && typeof key.name === 'string' ? key.name : writtenName(key);
}

export function propertyOf(object: Node, key: string): NodeOf<'Property'> | undefined {
  if (!is(object, 'ObjectExpression')) return undefined;
  return object.properties.filter((each) => is(each, 'Property')).find((p) => keyOf(p) === key);
}
