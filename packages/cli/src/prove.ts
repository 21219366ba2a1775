import { encodeLevelCode, finish, proveLevel, rateLevel } from '@pewpew/game/proof';
import type { Command } from 'commander';
import { readLevel } from './level-file.ts';
import { percent, printJson, printTable } from './output.ts';
import { reportProof } from './proof-report.ts';
import { Exit } from './usage.ts';

function prove(path: string, { json }: { json?: boolean }): void {
  const level = readLevel(path);
  const proof = finish(proveLevel(level));
  const ratings = finish(rateLevel(level));
  const report = proof === null ? null : reportProof(proof);
  const link = proof === null ? null : `#level=${encodeLevelCode(level, null)}`;
  if (proof === null) process.exitCode = Exit.bad;
  if (json) {
    printJson({ level, proven: proof !== null, proof: report?.json ?? null, ratings, link });
    return;
  }
  const verdict = proof === null ? 'is not proven: the bot does not win it' : 'is proven';
  console.log(`${JSON.stringify(level.name)} ${verdict}.\n`);
  printTable(
    ratings.map(({ profile, runs, winRate, meanStars }) => ({
      bot: profile,
      runs,
      wins: percent(winRate),
      stars: meanStars.toFixed(1),
    })),
  );
  if (report === null) return;
  console.log(`\n${report.text}\n\nTo play it, add this to the game's address:\n${link}`);
}

export function addProveCommand(program: Command): void {
  program
    .command('prove <level.json>')
    .description('check a level file, have the bots play it, and print its proof and link')
    .option('--json', 'print one object')
    .action(prove);
}
