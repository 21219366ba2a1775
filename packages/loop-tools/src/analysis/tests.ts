import { Flow } from '../flow/flow.ts';
import { callsIn, reach } from '../flow/reach.ts';
import { isKit } from '../packages.ts';
import { constantOf } from '../syntax/constants.ts';
import { valueImportsOf } from '../syntax/imports.ts';
import { moduleOf, textOf, type Module } from '../syntax/module.ts';
import { ancestors, enclosingFunction, is, isCall, isFunction } from '../syntax/nodes.ts';
import type { Call, FunctionNode, Node } from '../syntax/nodes.ts';
import type { Analysis, RealtimeGame } from './analysis.ts';
import { callsOf } from './frame-loops.ts';

const SKIPPED =
  /^(x(it|test|describe)\b|(it|test|describe|suite)(\.\w+)*\.(skip|todo|failing|fails)\b)/;
const PROOFS_ENTRY = /^@pewpew\/loop\/(testing|headless)$/;

function isSkipped(node: Node): boolean {
  return isCall(node) && SKIPPED.test(textOf(node.callee));
}

/** The calls that a project's tests really make. A skipped test, or an unused helper, makes none. */
export class Tests {
  private readonly analysis: Analysis;
  private readonly flow: Flow;
  private readonly calls: readonly Call[];

  constructor(analysis: Analysis) {
    const { project } = analysis;
    const loadedBy = (modules: Module[]): Module[] =>
      project.withImports(modules, (specifier) => !isKit(specifier));
    const usesProofs = (module: Module): boolean =>
      valueImportsOf(module).some(({ specifier }) => PROOFS_ENTRY.test(specifier));
    const files = project
      .modules((path) => /\.(test|spec)\.\w+$|[\\/]__tests__[\\/]/.test(path))
      .filter((module) => loadedBy([module]).some(usesProofs));
    const flow = new Flow(project, loadedBy(files));
    const outermost = callsOf(files).filter((call) => !enclosingFunction(call) && !isSkipped(call));
    const roots = outermost.flatMap((call) => [
      ...flow.callees(call),
      ...call.arguments.flatMap((argument) => flow.functions(argument)),
    ]);
    const inner = callsIn(reach(flow, roots, { skips: isSkipped })).map(({ call }) => call);
    this.analysis = analysis;
    this.flow = flow;
    this.calls = [...outermost, ...inner];
  }

  /** Calls of one of the kit's proofs on an object whose member `key` is among `subjects`. */
  proofs(
    proof: string,
    game: RealtimeGame,
    key: string,
    subjects: readonly FunctionNode[],
  ): Call[] {
    const { flow } = this;
    return this.calls.filter((call) => {
      if (call.arguments.length === 0 || !flow.kitPaths(call.callee).includes(proof)) return false;
      const found = flow.members(flow.values(call.arguments[0]), key).filter(isFunction);
      if (found.length > 0 && subjects.length > 0) return found.some((f) => subjects.includes(f));
      return this.analysis.project.gameOf(moduleOf(call).path)?.folder === game.folder;
    });
  }

  /** The function around a call, and those that call that one: where its result may be judged. */
  around(call: Call): Node[] {
    const owner = enclosingFunction(call);
    const sites = [call, ...((owner && this.flow.callers.get(owner)) ?? [])];
    return sites.map((site) => enclosingFunction(site) ?? moduleOf(site).program);
  }

  /** Tests of the game that are not skipped and whose title matches. */
  titled(game: RealtimeGame, title: RegExp): Call[] {
    const { project } = this.analysis;
    const isOurs = (path: string): boolean => project.gameOf(path)?.folder === game.folder;
    const titleOf = (node: Node): string => {
      const first = is(node, 'CallExpression') ? node.arguments.at(0) : undefined;
      return is(first, 'TemplateLiteral') ? textOf(first) : String(constantOf(first) ?? '');
    };
    return callsOf(project.modules((path) => project.isTest(path) && isOurs(path))).filter(
      (call) => {
        if (!/^(it|test)\b/.test(textOf(call.callee)) || !call.arguments.some(isFunction))
          return false;
        const chain = [call, ...ancestors(call)];
        return chain.some((node) => title.test(titleOf(node))) && !chain.some(isSkipped);
      },
    );
  }
}

const cache = new WeakMap<Analysis, Tests>();

export function testsOf(analysis: Analysis): Tests {
  const tests = cache.get(analysis) ?? new Tests(analysis);
  cache.set(analysis, tests);
  return tests;
}
