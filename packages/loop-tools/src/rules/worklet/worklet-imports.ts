import type { Analysis } from '../../analysis/analysis.ts';
import { callsOf } from '../../analysis/frame-loops.ts';
import { definitionsUsedBy } from '../../analysis/sim-code.ts';
import { Linker, type Definition } from '../../flow/linker.ts';
import { isPhysicsEngine, isPlatform, isKit } from '../../packages.ts';
import { importsValue, valueImportsOf } from '../../syntax/imports.ts';
import {
  existsAtRunTime,
  moduleOf,
  nodesIn,
  variableOf,
  type Module,
} from '../../syntax/module.ts';
import {
  enclosingFunction,
  functionName,
  hasWorkletDirective,
  is,
  isCall,
  writtenName,
  type FunctionNode,
  type Node,
} from '../../syntax/nodes.ts';
import type { Report, Rule } from '../rule.ts';
import { workletModules } from './modules.ts';

/** Packages whose values are made for the UI thread. */
const UI_THREAD_PACKAGE = /^(@shopify\/react-native-skia|react-native-(reanimated|worklets))[:/]/;

/** What an import or re-export brings in, each with the node to blame. */
function broughtIn(linker: Linker, node: Node): [Node, Definition[]][] {
  if (is(node, 'ImportDeclaration')) {
    return node.specifiers.filter(importsValue).map((specifier) => {
      const uses = (variableOf(specifier.local)?.references ?? []).map((use) => use.identifier);
      const names = uses.length > 0 ? uses.filter(existsAtRunTime) : [specifier.local];
      return [specifier, names.flatMap((name) => definitionsUsedBy(linker, name))];
    });
  }
  // What a barrel only passes on is judged where it is used.
  return node.type.startsWith('Export') ? [] : [[node, linker.imported(node, null)]];
}

/** The file or package that a definition lies in, unless it is safe on the UI thread. */
function unsafeSource({ flow, project }: Analysis, definition: Definition): string | null {
  if (typeof definition === 'string') {
    return UI_THREAD_PACKAGE.test(definition) ? null : `"${definition.split(':')[0]}"`;
  }
  const { program, path } = moduleOf(definition);
  const functions = flow.functions(definition);
  const isWorklet = functions.length > 0 && functions.every(hasWorkletDirective);
  return isWorklet || hasWorkletDirective(program) ? null : project.nameOf(path);
}

/** A function with a directive of its own, in a plain file, may still call a plain helper. */
function* plainHelpers({ flow }: Analysis, modules: readonly Module[]): Generator<Report> {
  const isWorklet = (owner: FunctionNode): boolean =>
    [owner, moduleOf(owner).program].some(hasWorkletDirective);
  const used = new Set(callsOf(modules).flatMap((call) => flow.callees(call)));
  for (const owner of used) {
    if (!hasWorkletDirective(owner) || modules.includes(moduleOf(owner))) continue;
    for (const call of nodesIn(owner).filter(isCall)) {
      for (const callee of flow.callees(call).filter((each) => !enclosingFunction(each))) {
        if (isWorklet(callee)) used.add(callee);
        else
          yield [
            call,
            `${functionName(callee)} is called by a worklet, and is none; start it with 'worklet'`,
          ];
      }
    }
  }
}

export const workletImports: Rule = {
  name: 'worklet-imports',
  summary: 'A worklet module imports values only from other worklet modules.',
  *check(analysis) {
    const { project } = analysis;
    const linker = new Linker(
      project,
      (specifier) => isKit(specifier) || !(isPlatform(specifier) || isPhysicsEngine(specifier)),
    );
    const modules = workletModules(analysis);
    yield* plainHelpers(analysis, modules);
    for (const module of modules) {
      for (const { node, specifier } of valueImportsOf(module)) {
        // An import that does not resolve has a rule of its own.
        if (project.resolve(module.path, specifier) === null && !isPlatform(specifier)) continue;
        for (const [at, definitions] of broughtIn(linker, node)) {
          const source = definitions.map((each) => unsafeSource(analysis, each)).find(Boolean);
          if (!source) continue;
          const name = 'local' in at ? `"${writtenName(at.local)}"` : 'this';
          yield [
            at,
            `${name} comes from ${source}, which is not a worklet module; start that file with 'worklet', or move the value into one`,
          ];
        }
      }
    }
  },
};
