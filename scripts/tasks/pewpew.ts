import { spawnSync } from 'node:child_process';
import { buildCli, CLI_FILE } from '../lib/build-cli.ts';
import { fromRoot } from '../lib/paths.ts';

await buildCli();

// npm runs scripts in the root, but a file argument is meant from where the command was typed.
const { status } = spawnSync(process.execPath, [fromRoot(CLI_FILE), ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
