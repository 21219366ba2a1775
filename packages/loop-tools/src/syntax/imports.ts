import { constantOf } from './constants.ts';
import { existsAtRunTime, variableOf, type Module } from './module.ts';
import { is, writtenName, type Node, type NodeOf } from './nodes.ts';

/** An `import`, a re-export, a `require()` or an `import()`. */
export interface Import {
  readonly node: Node;
  /** Null where it is computed at run time. */
  readonly specifier: string | null;
  readonly isTypeOnly: boolean;
}

export function isRequire(node: Node): boolean {
  if (!is(node, 'CallExpression') || !is(node.callee, 'Identifier')) return false;
  return node.callee.name === 'require' && variableOf(node.callee) === null;
}

/** TypeScript erases an import that only types use, with or without the `type` keyword. */
export function importsValue(
  specifier: NodeOf<'ImportDeclaration'>['specifiers'][number],
): boolean {
  const uses = variableOf(specifier.local)?.references ?? [];
  return (
    existsAtRunTime(specifier) &&
    (uses.length === 0 || uses.some(({ identifier }) => existsAtRunTime(identifier)))
  );
}

/** The export that a specifier names. Null for a whole namespace. */
export function importedName(specifier: Node): string | null {
  if (is(specifier, 'ImportSpecifier')) return writtenName(specifier.imported);
  return is(specifier, 'ImportDefaultSpecifier') ? 'default' : null;
}

export function sourceOf(node: Node): Node | null {
  if (is(node, 'ImportDeclaration', 'ImportExpression')) return node.source;
  if (is(node, 'ExportAllDeclaration', 'ExportNamedDeclaration')) return node.source;
  if (is(node, 'TSExternalModuleReference')) return node.expression;
  return is(node, 'CallExpression') && isRequire(node) ? (node.arguments[0] ?? null) : null;
}

export function specifierOf(node: Node): string | null {
  return constantOf(sourceOf(node))?.toString() ?? null;
}

function isErased(node: Node): boolean {
  if (!existsAtRunTime(node)) return true;
  if (!is(node, 'ImportDeclaration', 'ExportNamedDeclaration')) return false;
  if (node.specifiers.length === 0) return false;
  return is(node, 'ImportDeclaration')
    ? !node.specifiers.some(importsValue)
    : !node.specifiers.some(existsAtRunTime);
}

const cache = new WeakMap<Module, Import[]>();

export function importsOf(module: Module): readonly Import[] {
  const imports =
    cache.get(module) ??
    [...module.program.body.filter((node) => !existsAtRunTime(node)), ...module.nodes]
      .filter((node) => sourceOf(node) !== null)
      .map((node) => ({ node, specifier: specifierOf(node), isTypeOnly: isErased(node) }));
  cache.set(module, imports);
  return imports;
}

export function valueImportsOf(module: Module): (Import & { readonly specifier: string })[] {
  return importsOf(module).flatMap(({ node, specifier, isTypeOnly }) =>
    specifier === null || isTypeOnly ? [] : [{ node, specifier, isTypeOnly }],
  );
}
