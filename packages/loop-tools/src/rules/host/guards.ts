import { constantOf, keyOf } from '../../syntax/constants.ts';
import { nodesIn, ownNodes } from '../../syntax/module.ts';
import {
  ancestors,
  contains,
  enclosingFunction,
  is,
  isFunction,
  methodCall,
  unwrap,
  writtenName,
  type Node,
} from '../../syntax/nodes.ts';

/** What a test that holds on nearly every frame of play is made of. */
const ALWAYS_TRUE_IN_PLAY =
  /^((is)?(paused|running|active|playing)|status|sim|scene|world|loop|slot|storage|frame|info|events|length|value|current|undefined|timeSincePreviousFrame|frameMs|dt)$/i;

/** As in `count % 600` and `score !== previous`. */
function comparesCounts(node: Node): boolean {
  if (!is(node, 'BinaryExpression')) return false;
  const isVariable = (side: Node): boolean =>
    constantOf(side) === null && !/^(null|undefined)$/.test(writtenName(side) ?? '');
  return (
    node.operator === '%' ||
    (/^[=!<>]/.test(node.operator) && [node.left, node.right].every(isVariable))
  );
}

function isSelective(test: Node): boolean {
  return nodesIn(test).some((node) =>
    is(node, 'Identifier') ? !ALWAYS_TRUE_IN_PLAY.test(node.name) : comparesCounts(node),
  );
}

function exitsEarly(statement: Node): boolean {
  return (
    is(statement, 'IfStatement') &&
    isSelective(statement.test) &&
    nodesIn(statement).some((node) => is(node, 'ReturnStatement', 'ContinueStatement'))
  );
}

/** As in `handlers[kind]()`, `events.filter(…).forEach(…)`, or a timer that the next call clears. */
function picksItsMoment(node: Node): boolean {
  if (!is(node, 'CallExpression')) return false;
  const callee = unwrap(node.callee);
  if (is(callee, 'MemberExpression'))
    return keyOf(callee) === null || methodCall(callee.object)?.method === 'filter';
  const owner = writtenName(callee) === 'setTimeout' ? enclosingFunction(node) : null;
  return owner !== null && ownNodes(owner).some((each) => writtenName(each) === 'clearTimeout');
}

/** Whether some condition picks the frames on which `node` runs. */
export function isGuarded(node: Node): boolean {
  if (picksItsMoment(node)) return true;
  for (const at of ancestors(node)) {
    if (isFunction(at)) return methodCall(at.parent) !== null && isGuarded(at.parent);
    if (is(at, 'SwitchCase', 'CatchClause')) return true;
    const test = is(at, 'IfStatement', 'ConditionalExpression')
      ? at.test
      : is(at, 'LogicalExpression') && at.left;
    if (test && !contains(test, node) && isSelective(test)) return true;
    const before = is(at, 'BlockStatement')
      ? at.body.filter(({ range }) => range[1] <= node.range[0])
      : [];
    if (before.some(exitsEarly)) return true;
  }
  return false;
}
