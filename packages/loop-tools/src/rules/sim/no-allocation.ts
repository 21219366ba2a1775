import { functionsAt } from '../../analysis/analysis.ts';
import type { Flow } from '../../flow/flow.ts';
import { callPath, reach, type Reached } from '../../flow/reach.ts';
import { isKit } from '../../packages.ts';
import { isInstalled } from '../../project/paths.ts';
import { moduleOf, ownNodes } from '../../syntax/module.ts';
import { contains, isCall, type Node } from '../../syntax/nodes.ts';
import type { Rule } from '../rule.ts';
import { allocationAt, leadsToThrow } from './allocations.ts';

const FIX = 'make it once in createSim, or use plain numbers and indexed loops';

function firstAllocations(flow: Flow, { owner }: Reached): [Node, string][] {
  const found: [Node, string][] = [];
  if (owner.async || owner.generator)
    found.push([owner, owner.async ? 'an async function' : 'a generator']);
  for (const node of ownNodes(owner)) {
    const what = allocationAt(flow, node);
    if (what === null || leadsToThrow(flow, node)) continue;
    // `{ at: [x, y] }` is one fault, not two.
    const isPart = found.some(
      ([outer]) => outer !== owner && outer.type.endsWith('Expression') && contains(outer, node),
    );
    if (!isPart) found.push([node, what]);
  }
  return found;
}

/** The kit's `snapshot` allocates only when it is given nothing to copy into. */
function reusesSnapshot(flow: Flow, site: Node): boolean {
  return (
    isCall(site) && site.arguments.length > 1 && flow.kitPaths(site.callee).includes('snapshot')
  );
}

/** The call by which the user's code enters a package, if `reached` lies in one. */
function packageEntry(flow: Flow, reached: Reached): Node | null {
  const { caller, site, owner } = reached;
  if (caller === null) return null;
  const isKitCall = isCall(site) && flow.kitPaths(site.callee).length > 0;
  const isEntry =
    isInstalled(moduleOf(owner).path) || (isKitCall && flow.callees(site, isKit).includes(owner));
  return packageEntry(flow, caller) ?? (isEntry ? site : null);
}

export const noAllocation: Rule = {
  name: 'no-allocation',
  summary: 'Neither step nor anything it reaches allocates.',
  *check({ flow, steps, specs }) {
    // The kit asks these after every step.
    const roots = [
      ...steps,
      ...['isOver', 'isSettled'].flatMap((key) => functionsAt(flow, specs, key)),
    ];
    const skips = (site: Node): boolean => leadsToThrow(flow, site) || reusesSnapshot(flow, site);
    for (const reached of reach(flow, roots, { skips, opens: () => true })) {
      for (const [node, what] of firstAllocations(flow, reached)) {
        const at = packageEntry(flow, reached) ?? node;
        yield [at, `${what} allocates on a tick, in ${callPath(reached)}; ${FIX}`];
      }
    }
  },
};
