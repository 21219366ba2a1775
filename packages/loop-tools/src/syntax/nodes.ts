import type { TSESTree } from '@typescript-eslint/types';

export type Node = TSESTree.Node;
export type NodeOf<Type extends `${Node['type']}`> = Node extends infer Each
  ? Each extends { type: infer Own extends string }
    ? `${Own}` extends Type
      ? Each
      : never
    : never
  : never;
export type FunctionNode = NodeOf<
  'FunctionDeclaration' | 'FunctionExpression' | 'ArrowFunctionExpression'
>;
export type Call = NodeOf<'CallExpression' | 'NewExpression'>;

export function is<Type extends `${Node['type']}`>(
  node: Node | string | null | undefined,
  ...types: Type[]
): node is NodeOf<Type> {
  return typeof node === 'object' && node !== null && (types as string[]).includes(node.type);
}

const FUNCTIONS = new Set(['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression']);

export function isFunction(node: Node | string | null | undefined): node is FunctionNode {
  return typeof node === 'object' && node !== null && FUNCTIONS.has(node.type);
}

export function isCall(node: Node | string | null | undefined): node is Call {
  return is(node, 'CallExpression', 'NewExpression');
}

export function isLoop(
  node: Node | undefined,
): node is NodeOf<
  'ForStatement' | 'ForOfStatement' | 'ForInStatement' | 'WhileStatement' | 'DoWhileStatement'
> {
  return /^(For(Of|In)?|(Do)?While)Statement$/.test(node?.type ?? '');
}

const WRAPPERS = new Set([
  'TSAsExpression',
  'TSSatisfiesExpression',
  'TSNonNullExpression',
  'TSTypeAssertion',
  'TSInstantiationExpression',
  'ChainExpression',
]);

/** The expression inside `as`, `satisfies`, `!` and `?.`. */
export function unwrap(node: Node): Node {
  return WRAPPERS.has(node.type) ? unwrap((node as NodeOf<'TSAsExpression'>).expression) : node;
}

/** The inverse of `unwrap`: the outermost wrapper, whose parent is what uses the value. */
export function wrapped(node: Node): Node {
  return node.parent && WRAPPERS.has(node.parent.type) ? wrapped(node.parent) : node;
}

export function* ancestors(node: Node): Generator<Node> {
  for (let at = node.parent; at; at = at.parent) yield at;
}

export function enclosingFunction(node: Node): FunctionNode | null {
  for (let at = node.parent; at; at = at.parent) if (isFunction(at)) return at;
  return null;
}

export function topStatement(node: Node): Node {
  return !node.parent || is(node.parent, 'Program') ? node : topStatement(node.parent);
}

export function contains(outer: Node, inner: Node): boolean {
  return outer === inner || [...ancestors(inner)].includes(outer);
}

export function hasWorkletDirective(node: FunctionNode | NodeOf<'Program'>): boolean {
  const body = is(node, 'Program') ? node.body : is(node.body, 'BlockStatement') && node.body.body;
  return (body || []).some(
    (line) => is(line, 'ExpressionStatement') && line.directive === 'worklet',
  );
}

/** The last name in `a`, `a.b` or `{ b: … }`, where it is spelled out. */
export function writtenName(node: Node | null | undefined): string | null {
  const inner = node && unwrap(node);
  if (is(inner, 'Identifier', 'PrivateIdentifier', 'JSXIdentifier')) return inner.name;
  if (is(inner, 'Literal')) return String(inner.value);
  if (!is(inner, 'MemberExpression', 'Property', 'MethodDefinition', 'PropertyDefinition')) {
    return null;
  }
  const key = is(inner, 'MemberExpression') ? inner.property : inner.key;
  return inner.computed && !is(key, 'Literal') ? null : writtenName(key);
}

export function functionName(node: FunctionNode): string {
  const { parent } = wrapped(node);
  const holder = is(parent, 'VariableDeclarator')
    ? parent.id
    : is(parent, 'AssignmentExpression')
      ? parent.left
      : is(parent, 'Property', 'MethodDefinition', 'PropertyDefinition')
        ? parent
        : null;
  return writtenName(node.id ?? holder) ?? '(anonymous)';
}

/** The name of the method in `receiver.method(…)`, with the receiver. */
export function methodCall(node: Node): { method: string; receiver: Node } | null {
  const callee = is(node, 'CallExpression') ? unwrap(node.callee) : null;
  const method = writtenName(callee);
  return is(callee, 'MemberExpression') && method !== null
    ? { method, receiver: callee.object }
    : null;
}

/** Array methods that call their argument at once, for each element. */
export const ITERATING_METHODS =
  /^(forEach|map|flatMap|filter|find(Last)?(Index)?|some|every|reduce(Right)?|sort|toSorted|from)$/;
