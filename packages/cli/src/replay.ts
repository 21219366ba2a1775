import { finish, openReplay, playBot, type OpenedReplay } from '@pewpew/game/proof';
import { LEVELS, resultOf, specFor } from '@pewpew/game/sim';
import { formatHash } from '@pewpew/loop';
import {
  createPlayback,
  decodeReplay,
  diffReplays,
  encodeReplay,
  encodeReplayCode,
  ReplayError,
  type Replay,
} from '@pewpew/loop/replay';
import type { Command } from 'commander';
import { writeOutput } from './files.ts';
import { describeLevel, describeResult, printJson } from './output.ts';
import { labelOf, naming, readSource } from './replay-source.ts';
import { Exit, levelNumber, UsageError } from './usage.ts';

const open = (argument: string): OpenedReplay =>
  naming(argument, () => finish(openReplay(readSource(argument))));

function summaryOf({ replay, setup, result, levelNumber, isFinished }: OpenedReplay): object {
  return {
    level: levelNumber,
    official: levelNumber !== null,
    name: setup.level.name,
    practice: setup.startAtBoss === true,
    finished: isFinished,
    won: result.won,
    steps: result.ticks,
    score: result.score,
    stars: result.stars,
    hash: formatHash(replay.finalHash),
    assists: replay.assists,
  };
}

function record({ level, out }: { level: number; out: string }): void {
  const run = finish(playBot(LEVELS[level - 1]));
  const bytes = encodeReplay(run.toReplay());
  writeOutput(out, bytes);
  console.log(`Wrote ${out} (${bytes.length} bytes): ${describeResult(resultOf(run.sim))}`);
}

function verify(files: readonly string[], { json }: { json?: boolean }): void {
  let worst: number = Exit.good;
  const rows = files.map((argument) => {
    const file = labelOf(argument);
    try {
      const opened = open(argument);
      const { speedPercent = 100 } = opened.replay.assists;
      const speed = speedPercent < 100 ? `, at ${speedPercent}% speed` : '';
      const result = `${describeResult(opened.result)}${speed}; ${describeLevel(opened)}`;
      if (!json) console.log(`${file}: ${result}`);
      return { file, ok: true, ...summaryOf(opened) };
    } catch (error) {
      if (!(error instanceof ReplayError || error instanceof UsageError)) throw error;
      console.error(error.message);
      const isReplay = error instanceof ReplayError;
      worst = Math.max(worst, isReplay ? Exit.bad : Exit.usage);
      return {
        file,
        ok: false,
        fault: isReplay ? error.fault : 'unreadable',
        error: error.message,
      };
    }
  });
  if (json) printJson(rows);
  process.exitCode = worst;
}

function info(argument: string, { json }: { json?: boolean }): void {
  const opened = open(argument);
  const { replay, result, setup } = opened;
  const size = encodeReplay(replay).length;
  const commands = replay.commands.length / 2;
  if (json) {
    const { game, rulesVersion } = replay;
    printJson({ ...summaryOf(opened), game, rulesVersion, bytes: size, commands, setup });
    return;
  }
  const assists = Object.entries(replay.assists).map(([name, value]) => `${name} ${value}`);
  const lines = {
    game: `${replay.game}, rules version ${replay.rulesVersion}`,
    level: describeLevel(opened),
    result: describeResult(result),
    crystals: `${result.crystals}, of ${result.crystalsForStar} needed for a star`,
    hits: `${result.hits}, costing ${result.livesLost} of the lives`,
    assists: assists.join(', ') || 'none',
    size: `${size} bytes: ${commands} commands, ${replay.checkpoints.length} checkpoints`,
    hash: formatHash(replay.finalHash),
  };
  for (const [name, text] of Object.entries(lines)) console.log(`${name.padEnd(9)} ${text}`);
}

/** Not verified, since a run that goes wrong is what one wants to compare. */
function readPlayable(argument: string): Replay {
  return naming(argument, () => {
    const replay = decodeReplay(readSource(argument));
    // This refuses another game, unknown rules or a bad level, while the argument can be named.
    createPlayback(specFor(replay.rulesVersion), replay);
    return replay;
  });
}

/** What parts two runs, or null. */
function describeDifference(a: Replay, b: Replay): string | null {
  if (a.rulesVersion !== b.rulesVersion) {
    return `The runs differ in their rules: version ${a.rulesVersion} in A and ${b.rulesVersion} in B.`;
  }
  const difference = diffReplays(specFor(a.rulesVersion), a, b);
  if (difference === null) return null;
  const { tick, field } = difference;
  const note = JSON.stringify(a.setup) === JSON.stringify(b.setup) ? '' : ' Their levels differ.';
  return `The runs first differ at tick ${tick}: ${field} is ${difference.a} in A and ${difference.b} in B.${note}`;
}

function diff(first: string, second: string): void {
  const [a, b] = [first, second].map(readPlayable);
  const difference = describeDifference(a, b);
  if (difference !== null) {
    console.log(difference);
    process.exitCode = Exit.bad;
    return;
  }
  // The same commands can still come with a wrong checkpoint or a forged score.
  naming(first, () => finish(openReplay(encodeReplay(a))));
  naming(second, () => finish(openReplay(encodeReplay(b))));
  console.log(`The runs are identical through all ${a.ticks} ticks.`);
}

export function addReplayCommands(program: Command): void {
  const replay = program
    .command('replay')
    .description('record, check, describe, share and compare replays')
    .addHelpText('after', '\nA <file> may also be a code, a link, or - for standard input.');
  replay
    .command('record')
    .description("write the bot's run of a level")
    .requiredOption('--level <n>', 'the level to play', levelNumber)
    .requiredOption('--out <file>', 'the .pewpew file to write')
    .action(record);
  replay
    .command('verify <file...>')
    .description('play each again, and print its true result')
    .option('--json', 'print an array with a row for each replay')
    .action(verify);
  replay
    .command('info <file>')
    .description('describe a replay')
    .option('--json', "print an object, with the level's whole row")
    .action(info);
  replay
    .command('code <file>')
    .description('print the text code')
    .action((argument: string) => console.log(encodeReplayCode(open(argument).replay)));
  replay
    .command('diff <a> <b>')
    .description('name the first tick and field at which two runs differ')
    .action(diff);
}
