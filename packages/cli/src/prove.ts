import { encodeLevelCode, finish, proveLevel, rateLevel } from '@pewpew/game/proof';
import { LevelError, parseLevel, type Level } from '@pewpew/game/sim';
import type { Command } from 'commander';
import { reportProof } from './daily.ts';
import { readUpTo } from './files.ts';
import { percent, printJson, printTable } from './output.ts';
import { Exit } from './usage.ts';

const MAX_FILE_BYTES = 65_536;

/** Windows tools write UTF-16, with a byte-order mark that says which way round. */
function decodeText(bytes: Uint8Array): string {
  const mark = (bytes[0] << 8) | bytes[1];
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new LevelError('The file is not UTF-8 text. Save it again as UTF-8.');
  }
}

function readLevel(path: string): Level {
  const bytes = readUpTo(path, MAX_FILE_BYTES);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new LevelError(
      `The file is too large for a level: the limit is ${MAX_FILE_BYTES} bytes.`,
    );
  }
  const text = decodeText(bytes);
  if (text.trim() === '') throw new LevelError('The file is empty.');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/[^ -~]+/g, ' ');
    throw new LevelError(`The file is not JSON: ${cause}.`);
  }
  return parseLevel(data);
}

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
