import { relative } from 'node:path';
import ts from 'typescript';

const NOT_THE_PRODUCT = ['**/*.test.ts', '**/*.test.tsx', '**/*.gen.ts', '**/testing/**'];

/** A name in a quotation that leads to another symbol. `start` counts from the quotation's start. */
interface Reference {
  readonly start: number;
  readonly length: number;
  readonly id: string;
}

export interface Quotation {
  /** The file and the name, as in `packages/game/src/sim/step.ts#step`. */
  readonly id: string;
  readonly name: string;
  readonly file: string;
  readonly firstLine: number;
  readonly text: string;
  readonly isFunction: boolean;
  readonly references: readonly Reference[];
}

export interface Symbols {
  /** `query` is a folder or file and a name, as in `sim/step`. It must match one symbol. */
  find(query: string): Quotation;
  get(id: string): Quotation;
  inFile(file: string): Quotation[];
}

interface Entry {
  readonly name: string;
  readonly file: string;
  readonly node: ts.Node;
}

/** Each top-level name and method, with the node that declares it and the node to quote. */
function* declarationsIn(source: ts.SourceFile): Generator<[string, ts.Node, ts.Node]> {
  for (const statement of source.statements) {
    if (ts.isVariableStatement(statement)) {
      for (const each of statement.declarationList.declarations) {
        if (ts.isIdentifier(each.name)) yield [each.name.text, each, statement];
      }
    }
    const { name } = statement as ts.DeclarationStatement;
    if (name === undefined) continue;
    yield [name.text, statement, statement];
    if (!ts.isClassDeclaration(statement)) continue;
    for (const method of statement.members.filter(ts.isMethodDeclaration)) {
      yield [`${name.text}.${method.name.getText()}`, method, method];
    }
  }
}

function createProgram(root: string, folders: readonly string[]): ts.Program {
  const files = folders.flatMap((folder) =>
    ts.sys.readDirectory(`${root}/${folder}`, ['.ts', '.tsx'], NOT_THE_PRODUCT),
  );
  const options: ts.CompilerOptions = {
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    customConditions: ['pewpew-source'],
    jsx: ts.JsxEmit.Preserve,
    noLib: true,
    // Only the listed files are loaded. Reading the libraries' types would take ten times as long.
    noResolve: true,
    types: [],
  };
  return ts.createProgram(files, options, ts.createCompilerHost(options, true));
}

/** Reads every declaration in `folders`. The compiler resolves names, so a local one is never linked. */
export function indexSymbols(root: string, folders: readonly string[]): Symbols {
  const program = createProgram(root, folders);
  const checker = program.getTypeChecker();
  const entries = new Map<string, Entry>();
  const idOf = new Map<ts.Node, string>();
  for (const source of program.getSourceFiles()) {
    const file = relative(root, source.fileName).replaceAll('\\', '/');
    for (const [name, declaration, node] of declarationsIn(source)) {
      entries.set(`${file}#${name}`, { name, file, node });
      idOf.set(declaration, `${file}#${name}`);
    }
  }

  function targetOf(name: ts.Identifier): string | undefined {
    let symbol = ts.isShorthandPropertyAssignment(name.parent)
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name);
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    return symbol?.declarations?.map((declaration) => idOf.get(declaration)).find(Boolean);
  }

  function get(id: string): Quotation {
    const entry = entries.get(id);
    if (entry === undefined) throw new Error(`There is no symbol ${id}.`);
    const { name, file, node } = entry;
    const source = node.getSourceFile();
    const { line } = source.getLineAndCharacterOfPosition(node.getStart(source, true));
    const start = source.getPositionOfLineAndCharacter(line, 0);
    const references: Reference[] = [];
    const visit = (child: ts.Node): void => {
      const target = ts.isIdentifier(child) ? targetOf(child) : undefined;
      if (target !== undefined && target !== id) {
        references.push({ start: child.getStart() - start, length: child.getWidth(), id: target });
      }
      child.forEachChild(visit);
    };
    visit(node);
    const text = source.text.slice(start, node.end);
    const isFunction = ts.isFunctionDeclaration(node);
    return { id, name, file, firstLine: line + 1, text, isFunction, references };
  }

  const idsWhere = (test: (entry: Entry) => boolean): string[] =>
    [...entries].filter(([, entry]) => test(entry)).map(([id]) => id);

  return {
    get,
    inFile: (file) => idsWhere((entry) => entry.file === file).map(get),
    find(query) {
      const split = query.lastIndexOf('/');
      const [place, wanted] = [query.slice(0, split), query.slice(split + 1)];
      const ids = idsWhere(
        ({ name, file }) => name === wanted && file.replace(/\.tsx?$/, '/').includes(`/${place}/`),
      );
      if (ids.length === 1) return get(ids[0]);
      throw new Error(
        ids.length === 0
          ? `The explainer quotes ${query}, but nothing under "${place}" is named "${wanted}".`
          : `The explainer quotes ${query}, which could be any of: ${ids.join(', ')}.`,
      );
    },
  };
}
