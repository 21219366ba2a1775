import { spawnSync } from 'node:child_process';
import { fromPackage } from '../src/own-package.ts';

interface Outcome {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export function run(cwd: string, command: string, args: readonly string[], env = {}): Outcome {
  // Under `npm run`, npm's own variables would point a nested npm back at this repository.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(local_)?prefix|npm_package_.*|NODE_ENV|VITEST.*)$/.test(name),
  );
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env }, maxBuffer: Infinity };
  return spawnSync(command, args, { ...options, encoding: 'utf8' });
}

/** Runs one of the repository's tasks as `npm run` does when it is typed in `folder`. */
export function runTask(folder: string, task: string, ...args: string[]): Outcome {
  const script = fromPackage(`../../scripts/tasks/${task}.ts`);
  return run(fromPackage('../..'), process.execPath, ['--import', 'tsx', script, ...args], {
    INIT_CWD: folder,
  });
}
