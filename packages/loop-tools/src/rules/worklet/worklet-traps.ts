import type { Flow } from '../../flow/flow.ts';
import {
  existsAtRunTime,
  isModuleLevel,
  isReference,
  nodesIn,
  variableOf,
} from '../../syntax/module.ts';
import type { Module } from '../../syntax/module.ts';
import { enclosingFunction, functionName, hasWorkletDirective, is } from '../../syntax/nodes.ts';
import { isCall, isFunction, ITERATING_METHODS, methodCall, wrapped } from '../../syntax/nodes.ts';
import type { FunctionNode, Node } from '../../syntax/nodes.ts';
import type { Report, Rule } from '../rule.ts';
import { copiedArrays } from './copied-arrays.ts';
import { workletModules } from './modules.ts';

/** The places where the Babel plugin looks for functions under a file-level directive. */
function isFoundByPlugin(node: Node): boolean {
  const { parent } = node;
  if (is(parent, 'Program', 'ExportNamedDeclaration', 'ExportDefaultDeclaration')) return true;
  if (is(parent, 'Property') && parent.value !== node) return false;
  const holders = [
    'VariableDeclarator',
    'VariableDeclaration',
    'Property',
    'ObjectExpression',
  ] as const;
  const classParts = [
    'MethodDefinition',
    'PropertyDefinition',
    'ClassBody',
    'ClassDeclaration',
  ] as const;
  return is(parent, ...holders, ...classParts) && isFoundByPlugin(parent);
}

/** Whether the function is only called on the spot, on the JS thread, and then dropped. */
function isSpentAtLoad(flow: Flow, node: FunctionNode): boolean {
  const use = wrapped(node);
  const call = use.parent;
  if (!isCall(call)) return false;
  if (call.callee === use || ITERATING_METHODS.test(methodCall(call)?.method ?? '')) return true;
  const callees = flow.callees(call);
  return (
    callees.length > 0 &&
    callees.every((callee) => {
      const parameter = callee.params.at((call.arguments as Node[]).indexOf(use));
      const uses = (parameter && variableOf(parameter)?.references) ?? [];
      return uses.every(
        ({ identifier }) =>
          is(identifier.parent, 'CallExpression') &&
          identifier.parent.callee === identifier &&
          enclosingFunction(identifier) === callee,
      );
    })
  );
}

/** A worklet captures what it uses when it is defined, so nothing is hoisted. */
function* usedTooEarly(worklet: FunctionNode): Generator<Report> {
  const seen = new Set<unknown>();
  for (const node of nodesIn(worklet).filter(isReference)) {
    const variable = variableOf(node);
    if (!variable || !isModuleLevel(variable) || seen.has(variable)) continue;
    seen.add(variable);
    const declaration = variable.defs.find(({ name }) => existsAtRunTime(name))?.node;
    if (!declaration || declaration === worklet || declaration.type.startsWith('Import')) continue;
    if (declaration.range[1] < worklet.range[0]) continue;
    yield declaration.range[0] > worklet.range[0]
      ? [
          node,
          `"${node.name}" is declared below its user, which throws at import; move it above ${functionName(worklet)}`,
        ]
      : [node, `"${node.name}" is captured before it is set; use a function declaration above it`];
  }
}

function* earlyDefaults(worklet: FunctionNode): Generator<Report> {
  for (const node of worklet.params.flatMap(nodesIn).filter(isReference)) {
    const variable = variableOf(node);
    if (variable && isModuleLevel(variable)) {
      yield [
        node,
        `a default is read before "${node.name}" is captured; write "value ?? ${node.name}" in the body`,
      ];
    }
  }
}

function* trapsIn(flow: Flow, module: Module): Generator<Report> {
  for (const node of module.nodes) {
    if (!isFunction(node) || enclosingFunction(node) !== null) continue;
    if (isFoundByPlugin(node) || hasWorkletDirective(node)) {
      if (!is(node.parent, 'MethodDefinition')) yield* usedTooEarly(node);
      yield* earlyDefaults(node);
    } else if (!isSpentAtLoad(flow, node)) {
      yield [
        node,
        "the plugin skips a function written inside an array, a call, `as` or `satisfies`; declare it at the top level, or start it with 'worklet'",
      ];
    }
  }
}

export const workletTraps: Rule = {
  name: 'worklet-traps',
  summary: 'Worklet code avoids what passes in tests and on the web, and fails on a phone.',
  *check(analysis) {
    for (const module of workletModules(analysis)) yield* trapsIn(analysis.flow, module);
    yield* copiedArrays(analysis);
  },
};
