import { ratingOf } from '@pewpew/game/proof';
import { LEVELS } from '@pewpew/game/sim';
import type { Command } from 'commander';
import { availableParallelism } from 'node:os';
import { checkWritable, writeOutput } from '../files.ts';
import { percent, printJson, printTable } from '../output.ts';
import { chosenLevels, levelNumber, wholeNumber } from '../usage.ts';
import { drawCurve } from './curve.ts';
import { playAll, type Plan } from './play-all.ts';
import { createProgressBar } from './progress-bar.ts';
import { writeReport } from './report.ts';

const DEFAULT_RUNS = 50;
const MAX_RUNS = 10_000;
const MAX_WORKERS = 256;
const MAX_SEED = 0xffff_ffff;

interface Options extends Omit<Plan, 'levels'> {
  readonly level?: number;
  readonly json?: boolean;
  readonly out?: string;
}

async function balance({ level: only, json, out, ...options }: Options): Promise<void> {
  if (out !== undefined) checkWritable(out);
  const plan = { ...options, levels: chosenLevels(only) };
  const allSeries = await playAll(plan, createProgressBar());
  const rows = allSeries.map(({ level, profile, trials }) => ({
    level,
    ...ratingOf(profile, trials),
  }));
  if (json) printJson(rows);
  else {
    console.log(`Win rate and mean stars of each bot, over ${plan.runs} runs:\n`);
    printTable(
      plan.levels.map((level) => {
        const cells = rows
          .filter((row) => row.level === level)
          .map((row) => [
            row.profile,
            `${percent(row.winRate).padStart(4)} ${row.meanStars.toFixed(1)}`,
          ]);
        return { level, name: LEVELS[level - 1].name, ...Object.fromEntries(cells) };
      }),
    );
  }
  if (out === undefined) return;
  writeOutput(out, /\.svg$/i.test(out) ? drawCurve(allSeries) : writeReport(plan, allSeries));
  console.error(`Wrote ${out}`);
}

export function addBalanceCommand(program: Command): void {
  program
    .command('balance')
    .description('have the human-limited bots, and an idle player, play every level')
    .option('--runs <n>', 'runs for each level and bot', wholeNumber(1, MAX_RUNS), DEFAULT_RUNS)
    .option('--level <n>', 'only this level', levelNumber)
    .option('--seed <n>', "the seed of the bots' errors", wholeNumber(0, MAX_SEED), 1)
    .option('--workers <n>', 'threads to use', wholeNumber(1, MAX_WORKERS), availableParallelism())
    .option('--json', 'print an array with a row for each level and bot')
    .option('--out <report.html>', 'write a report, or for an .svg name only its curve')
    .action(balance);
}
