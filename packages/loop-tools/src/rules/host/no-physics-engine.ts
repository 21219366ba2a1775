import { isPhysicsEngine } from '../../packages.ts';
import { CONFIG_FILE } from '../../project/config.ts';
import { valueImportsOf } from '../../syntax/imports.ts';
import type { Rule } from '../rule.ts';

export const noPhysicsEngine: Rule = {
  name: 'no-physics-engine',
  summary: 'No physics engine is imported, unless the configuration gives a reason.',
  *check({ modules, flow }) {
    for (const module of new Set([...modules, ...flow.modules])) {
      for (const { node, specifier } of valueImportsOf(module)) {
        if (!isPhysicsEngine(specifier)) continue;
        yield [
          node,
          `${specifier} keeps state that snapshots and replays cannot see; use @pewpew/loop/geom, or allow it with a reason in ${CONFIG_FILE}`,
        ];
      }
    }
  },
};
