import { DefinitionType, type Variable } from '@typescript-eslint/scope-manager';
import type { Project } from '../project/project.ts';
import { keyOf } from '../syntax/constants.ts';
import { importedName, specifierOf } from '../syntax/imports.ts';
import { existsAtRunTime, moduleOf, textOf, variableOf, type Module } from '../syntax/module.ts';
import { is, topStatement, writtenName, type Node } from '../syntax/nodes.ts';
import { memberName, packageName } from './names.ts';

/**
 * Where an imported name is defined: the identifier that declares it, an exported expression, a
 * `Program` for a whole module, or a name such as `react:useState` in a package left closed.
 */
export type Definition = Node | string;

/** Follows imports through re-exports, for ES modules and CommonJS. */
export class Linker {
  /** The file behind each package that was left closed. */
  readonly closed = new Map<string, string>();
  private readonly known = new Map<Variable, Definition[]>();
  private readonly project: Project;
  private readonly enters: (specifier: string, path: string) => boolean;

  constructor(project: Project, enters: (specifier: string, path: string) => boolean) {
    this.project = project;
    this.enters = enters;
  }

  /** `name` of the module that `importer` loads. A null `name` is the whole module. */
  imported(importer: Node, name: string | null, seen = new Set<string>()): Definition[] {
    const specifier = specifierOf(importer);
    if (specifier === null) return [];
    const path = this.project.resolve(moduleOf(importer).path, specifier);
    if (path === null || !this.enters(specifier, path)) {
      if (path !== null) this.closed.set(specifier, path);
      return name === null ? [packageName(specifier)] : memberName(packageName(specifier), name);
    }
    const module = this.project.load(path);
    if (module === null) return [];
    return name === null ? [module.program] : this.exported(module, name, seen);
  }

  /** A variable's own declaration or, for an import, that of what it stands for. */
  definitionsOf(variable: Variable): Definition[] {
    const definitions = this.known.get(variable) ?? this.follow(variable, new Set());
    this.known.set(variable, definitions);
    return definitions;
  }

  private follow(variable: Variable, seen: Set<string>): Definition[] {
    return variable.defs.flatMap((definition) => {
      if (!existsAtRunTime(definition.name)) return [];
      if (definition.type !== DefinitionType.ImportBinding) return [definition.name];
      const { node } = definition;
      return is(node, 'TSImportEqualsDeclaration')
        ? this.imported(node.moduleReference, null)
        : this.imported(node.parent, importedName(node), seen);
    });
  }

  /** A null `name` gives every export. */
  exported(module: Module, name: string | null, seen = new Set<string>()): Definition[] {
    const key = `${module.path}\0${name}`;
    if (seen.has(key)) return [];
    seen.add(key);
    const statements = module.program.body.filter(existsAtRunTime);
    const own = [
      ...declaredExports(module, name),
      ...statements.filter(listsExports).flatMap((each) => this.exportedBy(each, name, seen)),
    ];
    if (name === 'default' || (name !== null && own.length > 0)) return own;
    const starred = statements
      .filter((statement) => is(statement, 'ExportAllDeclaration') && statement.exported === null)
      .flatMap((statement) => this.imported(statement, null))
      .flatMap((source) => {
        if (typeof source === 'string') return memberName(source, name);
        return this.exported(moduleOf(source), name, seen);
      });
    // `export *` from a closed package may hold any name, so a name found for sure comes first.
    const found = starred.filter((definition) => typeof definition !== 'string');
    return [...own, ...(found.length > 0 ? found : starred)];
  }

  private exportedBy(statement: Node, name: string | null, seen: Set<string>): Definition[] {
    const matches = (exported: string | null): boolean =>
      exported !== null && (name === null || name === exported);
    const local = (node: Node): Definition[] => {
      const variable = is(node, 'Identifier') ? variableOf(node) : null;
      return variable ? this.follow(variable, seen) : [node];
    };
    if (is(statement, 'ExportDefaultDeclaration')) {
      return matches('default') ? local(statement.declaration) : [];
    }
    if (is(statement, 'ExportAllDeclaration')) {
      return matches(writtenName(statement.exported)) ? this.imported(statement, null) : [];
    }
    if (is(statement, 'ExpressionStatement')) {
      return commonExports(statement.expression).flatMap(([key, value]) =>
        matches(key) ? local(value) : [],
      );
    }
    if (!is(statement, 'ExportNamedDeclaration')) return [];
    return statement.specifiers
      .filter((specifier) => existsAtRunTime(specifier) && matches(writtenName(specifier.exported)))
      .flatMap((specifier) =>
        statement.source
          ? this.imported(statement, writtenName(specifier.local), seen)
          : local(specifier.local),
      );
  }
}

/** The names in `export const …` and `export function …`. */
function declaredExports({ variables }: Module, name: string | null): Node[] {
  return (name === null ? [...variables.values()] : [variables.get(name)])
    .flatMap((variable) => variable?.identifiers ?? [])
    .filter((id) => is(topStatement(id), 'ExportNamedDeclaration') && existsAtRunTime(id));
}

function listsExports(statement: Node): boolean {
  return is(statement, 'ExportNamedDeclaration')
    ? statement.declaration === null
    : is(statement, 'ExportDefaultDeclaration', 'ExportAllDeclaration', 'ExpressionStatement');
}

function commonExports(node: Node): [name: string | null, value: Node][] {
  if (!is(node, 'AssignmentExpression') || !is(node.left, 'MemberExpression')) return [];
  if (/^(module\.)?exports$/.test(textOf(node.left.object)))
    return [[keyOf(node.left), node.right]];
  if (textOf(node.left) !== 'module.exports') return [];
  const properties = is(node.right, 'ObjectExpression') ? node.right.properties : [];
  return [
    ['default', node.right],
    ...properties
      .filter((property) => is(property, 'Property'))
      .map((property): [string | null, Node] => [keyOf(property), property.value]),
  ];
}
