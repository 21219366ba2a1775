import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { isKit, KIT } from '../../packages.ts';
import { CONFIG_FILE, dependsOn } from '../../project/config.ts';
import { isInside } from '../../project/paths.ts';
import { importsOf } from '../../syntax/imports.ts';
import { moduleOf } from '../../syntax/module.ts';
import type { Rule } from '../rule.ts';

/** Neither a path nor an alias such as `@/`, `~/` or `#lib/`. */
const PACKAGE = /^@?\w/;

export const importsResolve: Rule = {
  name: 'imports-resolve',
  summary: 'The kit is installed, and every import of a sim, host or draw file resolves.',
  *check({ project, games, hosts, simCode }) {
    const withoutKit: string[] = [];
    for (const { folder } of new Set(games.map(({ workspace }) => workspace))) {
      const manifest = join(folder, 'package.json');
      const isDeclared = project.workspaces.some(
        (workspace) => isInside(workspace.folder, folder) && dependsOn(workspace.manifest, KIT),
      );
      const isInstalled = project.resolve(manifest, `${KIT}/package.json`) !== null;
      if (!isInstalled) withoutKit.push(folder);
      if (isDeclared && isInstalled) continue;
      const problem = isDeclared ? 'is not installed' : 'is not among the dependencies';
      yield [manifest, `${KIT} ${problem}; run npm install ${KIT}`];
    }
    for (const module of new Set([...hosts, ...simCode.map(moduleOf)])) {
      const lacksKit = withoutKit.some((folder) => isInside(folder, module.path));
      for (const { node, specifier, isTypeOnly } of importsOf(module)) {
        if (specifier === null || isBuiltin(specifier) || (lacksKit && isKit(specifier))) continue;
        const isRelative = specifier.startsWith('.');
        // Another package's types may lie in @types, where only the compiler looks.
        if (isTypeOnly && PACKAGE.test(specifier) && !isKit(specifier)) continue;
        if (project.resolve(module.path, specifier) !== null) continue;
        const fix = isRelative
          ? 'correct the path'
          : `install it, or add its alias to tsconfig.json or ${CONFIG_FILE}`;
        yield [node, `"${specifier}" does not resolve; ${fix}`];
      }
    }
  },
};
