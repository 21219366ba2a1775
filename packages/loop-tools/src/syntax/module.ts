import { analyze, DefinitionType } from '@typescript-eslint/scope-manager';
import type { Scope, Variable } from '@typescript-eslint/scope-manager';
import { parseSync, visitorKeys, type Comment } from 'oxc-parser';
import { enclosingFunction, is, isFunction } from './nodes.ts';
import type { FunctionNode, Node, NodeOf } from './nodes.ts';
import { positionAt } from './positions.ts';

/** One parsed file. */
export interface Module {
  readonly path: string;
  readonly text: string;
  readonly program: NodeOf<'Program'>;
  /** Every node that exists at run time, in source order. Types are left out. */
  readonly nodes: readonly Node[];
  readonly comments: readonly Comment[];
  readonly variables: ReadonlyMap<string, Variable>;
}

export interface ParseFailure {
  readonly line: number;
  readonly message: string;
}

const TYPE_KEYS = new Set([
  'typeAnnotation',
  'typeParameters',
  'typeArguments',
  'superTypeArguments',
  'returnType',
  'implements',
]);
const FACTS = Symbol('facts');

/** Kept on each node, since weak maps with an entry for every node keep the collector busy. */
interface Facts {
  readonly module: Module;
  /** The node and its insides are `module.nodes` from `start` up to `end`. A type has none. */
  readonly start: number;
  end: number;
  isReference: boolean;
  variable: Variable | null;
}

function factsOf(node: Node): Facts {
  return (node as unknown as Record<symbol, Facts>)[FACTS];
}

function isTypeOnly(node: Node): boolean {
  return (
    is(node, 'TSInterfaceDeclaration', 'TSTypeAliasDeclaration', 'TSDeclareFunction') ||
    ('declare' in node && node.declare) ||
    ('importKind' in node && node.importKind === 'type') ||
    ('exportKind' in node && node.exportKind === 'type')
  );
}

function collect(node: Node, module: Module, nodes: Node[] | null): void {
  const into = nodes !== null && !isTypeOnly(node) ? nodes : null;
  const start = into?.length ?? 0;
  const facts: Facts = { module, start, end: 0, isReference: false, variable: null };
  const fields = node as unknown as Record<string | symbol, unknown>;
  fields[FACTS] = facts;
  into?.push(node);
  for (const key of visitorKeys[node.type] ?? []) {
    const value = fields[key] as Node | (Node | null)[] | null;
    if (!value) continue;
    for (const child of Array.isArray(value) ? value : [value]) {
      if (child === null) continue;
      child.parent = node;
      collect(child, module, TYPE_KEYS.has(key) ? null : into);
    }
  }
  facts.end = into?.length ?? 0;
}

function bindNames(scopes: readonly Scope[]): void {
  for (const scope of scopes) {
    for (const variable of scope.variables) {
      // What is only `declare`d, or only a type, hides no global.
      const { defs, identifiers, references } = variable;
      if (defs.length > 0 && !defs.some(({ name }) => existsAtRunTime(name))) continue;
      // A class is declared twice: outside itself, which comes first, and inside.
      for (const id of identifiers) factsOf(id).variable ??= variable;
      for (const { identifier } of references) factsOf(identifier).variable = variable;
    }
    for (const { identifier } of scope.references) factsOf(identifier).isReference = true;
  }
}

export function parseModule(path: string, text: string): Module | ParseFailure {
  const { program, comments, errors } = parseSync(path, text, {
    // React Native has JSX in .js files.
    lang: /\.[cm]?jsx?$/.test(path) ? 'jsx' : undefined,
    astType: 'ts',
    range: true,
    preserveParens: false,
  });
  const error = errors.at(0);
  if (error) {
    return { line: positionAt(text, error.labels.at(0)?.start ?? 0).line, message: error.message };
  }
  // Oxc gives typescript-eslint's tree, several times as fast and without loading the compiler.
  const ast = program as unknown as NodeOf<'Program'>;
  const scopeManager = analyze(ast, { sourceType: 'module', lib: [], jsxPragma: null });
  const variables = scopeManager.acquire(ast, true)?.set ?? new Map<string, Variable>();
  const nodes: Node[] = [];
  const module = { path, text, program: ast, nodes, comments, variables };
  collect(ast, module, nodes);
  bindNames(scopeManager.scopes);
  return module;
}

export function moduleOf(node: Node): Module {
  return factsOf(node).module;
}

export function existsAtRunTime(node: Node): boolean {
  return factsOf(node).end > 0;
}

/** `node` and all that is inside it. */
export function nodesIn(node: Node): readonly Node[] {
  const { module, start, end } = factsOf(node);
  return module.nodes.slice(start, end);
}

/** What runs when `owner` is called: nested functions are listed, but not their insides. */
export function ownNodes(owner: FunctionNode): Node[] {
  const { module, start, end } = factsOf(owner);
  const own: Node[] = [];
  for (let index = start + 1; index < end; index++) {
    const node = module.nodes[index];
    own.push(node);
    if (isFunction(node)) index = factsOf(node).end - 1;
  }
  return own;
}

export function isReference(node: Node): node is NodeOf<'Identifier'> {
  return factsOf(node).isReference;
}

/** The variable that a name refers to or declares. Null for a global. */
export function variableOf(node: Node): Variable | null {
  return factsOf(node).variable;
}

export function isModuleLevel(variable: Variable): boolean {
  return variable.defs.some(
    (definition) =>
      definition.type !== DefinitionType.Parameter &&
      enclosingFunction(definition.node) === null &&
      !is(definition.node, 'FunctionExpression'),
  );
}

/** What a `const` was set to, if `node` names one. */
export function constantInitializer(node: Node): Node | null {
  const definition = variableOf(node)?.defs[0];
  if (definition?.type !== DefinitionType.Variable || definition.parent.kind !== 'const')
    return null;
  return is(definition.node.id, 'Identifier') ? definition.node.init : null;
}

export function lineOf(node: Node): number {
  return positionAt(moduleOf(node).text, node.range[0]).line;
}

export function textOf(node: Node): string {
  return moduleOf(node).text.slice(...node.range);
}
