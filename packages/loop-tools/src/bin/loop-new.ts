#!/usr/bin/env node
import { resolve } from 'node:path';
import { createCommand, runCommand } from '../command.ts';

const command = createCommand('loop-new')
  .description('Starts a playable game, with its tests, in src/games/<game-id>/ of an app.')
  .argument('<game-id>', 'lower-case words joined by hyphens, such as star-catcher')
  .option('--dir <dir>', "the app's folder, with its package.json", '.')
  .action(async (id: string, { dir }: { dir: string }) => {
    const { newGame } = await import('../scaffold/new-game.ts');
    console.log(newGame(id, resolve(dir)));
  });

await runCommand(command);
