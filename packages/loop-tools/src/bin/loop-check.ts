#!/usr/bin/env node
import { resolve } from 'node:path';
import { createCommand, runCommand } from '../command.ts';

const command = createCommand('loop-check')
  .description('Finds what would break a replay or drop a frame in a @pewpew/loop game.')
  .argument('[dir]', 'the folder with the package.json', '.')
  .option('--json', 'print the result as JSON')
  .addHelpText(
    'after',
    `
Games are found in src/games/<id>/. Other folders, workspaces, aliases and
exceptions go in loop-check.json.

Exit code: 0 for a pass, 1 for findings, 2 if the check could not run.`,
  )
  .action(async (dir: string, { json }: { json?: true }) => {
    // The parser takes a while to load, and --help has no need of it.
    const { checkFolder, formatResult } = await import('../check.ts');
    const result = checkFolder(resolve(dir));
    console.log(json ? JSON.stringify(result, null, 2) : formatResult(result));
    process.exitCode = result.result === 'PASS' ? 0 : 1;
  });

await runCommand(command);
