import { Linker, type Definition } from '../flow/linker.ts';
import { isInstalled } from '../project/paths.ts';
import type { Project } from '../project/project.ts';
import { keyOf } from '../syntax/constants.ts';
import { sourceOf } from '../syntax/imports.ts';
import { isModuleLevel, isReference, moduleOf, nodesIn, variableOf } from '../syntax/module.ts';
import { is, topStatement, writtenName, type Node } from '../syntax/nodes.ts';

/** The definitions that a name stands for. Of a namespace, only the member that is read. */
export function definitionsUsedBy(linker: Linker, name: Node): Definition[] {
  const variable = variableOf(name);
  const { parent } = name;
  const key = is(parent, 'MemberExpression') && parent.object === name ? keyOf(parent) : null;
  return (variable && isModuleLevel(variable) ? linker.definitionsOf(variable) : []).flatMap(
    (definition) =>
      is(definition, 'Program') && key !== null
        ? linker.exported(moduleOf(definition), key)
        : [definition],
  );
}

function usedBy(linker: Linker, node: Node): Definition[] {
  if (isReference(node)) return definitionsUsedBy(linker, node);
  if (is(node, 'ExportSpecifier') && is(node.parent, 'ExportNamedDeclaration')) {
    return linker.imported(node.parent, writtenName(node.local));
  }
  const namesItsImports = 'specifiers' in node && node.specifiers.length > 0;
  return sourceOf(node) === null || namesItsImports ? [] : linker.imported(node, null);
}

/** Statements that run at import and declare nothing, so that no name leads to them. */
function sideEffects(node: Node): Node[] {
  return moduleOf(node).program.body.filter((statement) => !statement.type.endsWith('Declaration'));
}

/**
 * The nodes of `roots`, and of every top-level declaration that they use in the user's own files.
 * So a shared file may hold a clock for the menus, as long as no sim uses that part of it.
 */
export function findSimCode(project: Project, roots: readonly Node[]): Node[] {
  const linker = new Linker(project, (_, path) => !isInstalled(path));
  const parts = new Set(roots);
  const nodes = new Set<Node>();
  for (const part of parts) {
    for (const node of nodesIn(part)) {
      if (nodes.has(node)) continue;
      nodes.add(node);
      for (const definition of usedBy(linker, node)) {
        if (typeof definition === 'string' || nodes.has(definition)) continue;
        parts.add(topStatement(definition));
        if (moduleOf(definition) === moduleOf(part)) continue;
        for (const statement of sideEffects(definition)) parts.add(statement);
      }
    }
  }
  return [...nodes];
}
