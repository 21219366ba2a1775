import { DefinitionType } from '@typescript-eslint/scope-manager';
import { ownNodes, variableOf } from '../syntax/module.ts';
import { functionName, is, isCall, isFunction, unwrap } from '../syntax/nodes.ts';
import type { Call, FunctionNode, Node } from '../syntax/nodes.ts';
import type { Flow } from './flow.ts';

/** A function, and the shortest chain of calls that leads to it. */
export interface Reached {
  readonly owner: FunctionNode;
  readonly caller: Reached | null;
  /** The call in `caller`. */
  readonly site: Node;
}

interface ReachOptions {
  /** Calls that are left out, with all that lies behind them. */
  readonly skips?: (site: Node) => boolean;
  /** Whether a function handed to this call is taken to run. Default: always. */
  readonly runsArguments?: (call: Call) => boolean;
  /** The packages to look inside. Default: none. */
  readonly opens?: (specifier: string) => boolean;
}

/** A callback is charged to the caller that passed it, so that other callers' do not mix in. */
function callsPlainParameter(call: Call, owner: FunctionNode): boolean {
  const definition = variableOf(unwrap(call.callee))?.defs[0];
  return definition?.type === DefinitionType.Parameter && definition.name.parent === owner;
}

function isAccessor({ parent }: Node): boolean {
  return is(parent, 'Property', 'MethodDefinition') && /^[gs]et$/.test(parent.kind);
}

function targetsOf(flow: Flow, site: Node, from: Reached, options: ReachOptions): FunctionNode[] {
  if (is(site, 'TaggedTemplateExpression')) return flow.functions(site.tag);
  if (is(site, 'MemberExpression')) return flow.functions(site).filter(isAccessor);
  if (!isCall(site)) return [];
  const isCharged =
    from.caller !== null && !options.runsArguments && callsPlainParameter(site, from.owner);
  const passed = (options.runsArguments?.(site) ?? true) ? site.arguments : [];
  return [
    ...(isCharged ? [] : flow.callees(site, options.opens)),
    ...passed.flatMap((argument) => flow.values(argument).filter(isFunction)),
  ];
}

/** `roots` and every function that they may run, nearest first. */
export function reach(
  flow: Flow,
  roots: readonly FunctionNode[],
  options: ReachOptions = {},
): Reached[] {
  const found = new Map<FunctionNode, Reached>(
    roots.map((owner) => [owner, { owner, caller: null, site: owner }]),
  );
  for (const caller of found.values()) {
    for (const site of ownNodes(caller.owner)) {
      if (!site.type.endsWith('Expression')) continue;
      const targets = targetsOf(flow, site, caller, options).filter((each) => !found.has(each));
      if (targets.length === 0 || options.skips?.(site)) continue;
      for (const owner of targets) found.set(owner, { owner, caller, site });
    }
  }
  return [...found.values()];
}

/** Every call made in `reached`. */
export function callsIn(reached: readonly Reached[]): { call: Call; from: Reached }[] {
  return reached.flatMap((from) =>
    ownNodes(from.owner)
      .filter(isCall)
      .map((call) => ({ call, from })),
  );
}

/** As in `step → moveBodies → bounce`. */
export function callPath({ owner, caller }: Reached): string {
  return caller ? `${callPath(caller)} → ${functionName(owner)}` : functionName(owner);
}
