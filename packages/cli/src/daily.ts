import { findDaily, finish, openReplay, type Daily } from '@pewpew/game/proof';
import { LevelError } from '@pewpew/game/sim';
import { formatHash } from '@pewpew/loop';
import { encodeReplayCode, type Replay } from '@pewpew/loop/replay';
import type { Command } from 'commander';
import { describeResult, printJson } from './output.ts';
import { UsageError } from './usage.ts';

interface ProofReport {
  readonly text: string;
  readonly json: object;
}

/** Replays a proof from its own code, so that what is printed is what anyone can check. */
export function reportProof(proof: Replay): ProofReport {
  const code = encodeReplayCode(proof);
  const { result } = finish(openReplay(code));
  const { won, ticks: steps, score, stars } = result;
  const hash = formatHash(proof.finalHash);
  return {
    text: `Proof: the bot ${describeResult(result)}, hash ${hash}\n${code}`,
    json: { won, steps, score, stars, hash, code },
  };
}

function dailyFor(date: string): Daily {
  try {
    return finish(findDaily(date));
  } catch (error) {
    throw error instanceof LevelError ? new UsageError(error.message) : error;
  }
}

function daily(options: { date?: string; json?: boolean }): void {
  const today = new Date().toISOString().slice(0, 10);
  const { date, level, proof, attempts } = dailyFor(options.date ?? today);
  const report = reportProof(proof);
  if (options.json) {
    printJson({ date, level, attempts, proof: report.json });
    return;
  }
  console.log(`Daily level for ${date}: ${level.name} (proven on try ${attempts})`);
  printJson(level);
  console.log(report.text);
}

export function addDailyCommand(program: Command): void {
  program
    .command('daily')
    .description("print a day's level and its proof")
    .option('--date <YYYY-MM-DD>', 'a UTC date (default: today)')
    .option('--json', 'print one object')
    .action(daily);
}
