// The values that pass through the hooks of React and Reanimated.
import { is, isFunction, type FunctionNode, type NodeOf } from '../syntax/nodes.ts';
import { resultsOf } from './crossings.ts';
import type { Flow, Value } from './flow.ts';
import { resultName } from './names.ts';

type Hook = NodeOf<'CallExpression'>;

function firstArgument(flow: Flow, hook: Hook): Value[] {
  return hook.arguments.slice(0, 1).flatMap((argument) => flow.values(argument));
}

/** The `value` of each `<Context>` and `<Context.Provider>`. A context is told by its variable. */
function provided(flow: Flow, hook: Hook): Value[] {
  const marks: Value[] = firstArgument(flow, hook).filter((value) => is(value, 'Identifier'));
  const providers = [...flow.modules]
    .flatMap(({ nodes }) => nodes.filter((node) => is(node, 'JSXOpeningElement')))
    .filter(({ name }) =>
      flow
        .values(is(name, 'JSXMemberExpression') ? name.object : name)
        .some((value) => marks.includes(value)),
    );
  return flow.members(providers, 'value');
}

/** What a hook returns, or null if `names` is none that is known. The call stands for a ref or a state. */
export function hookValues(flow: Flow, hook: Hook, names: readonly string[]): Value[] | null {
  if (names.includes('react:useMemo')) return resultsOf(flow, firstArgument(flow, hook));
  if (names.includes('react:useRef')) return [hook];
  if (names.includes('react:useState')) return [hook, ...names.flatMap(resultName)];
  return names.some((name) => /^react:use(Context)?$/.test(name)) ? provided(flow, hook) : null;
}

/** The first value of a ref or a state, or null for any other call. */
export function hookMember(flow: Flow, hook: Hook, key: string | null): Value[] | null {
  const names = flow.names(hook.callee);
  if (names.includes('react:useRef')) return key === 'current' ? firstArgument(flow, hook) : [];
  if (!names.includes('react:useState')) return null;
  const given = key === '0' ? firstArgument(flow, hook) : [];
  return [...given.filter((value) => !isFunction(value)), ...resultsOf(flow, given)];
}

/** What `useAnimatedReaction(prepare, react)` hands from the first function to the second. */
export function preparedValues(flow: Flow, react: FunctionNode): Value[] {
  const hook = react.parent;
  if (!is(hook, 'CallExpression') || hook.arguments[1] !== react) return [];
  const isReaction = flow
    .names(hook.callee)
    .includes('react-native-reanimated:useAnimatedReaction');
  return isReaction ? resultsOf(flow, firstArgument(flow, hook)) : [];
}
