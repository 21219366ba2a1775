import { LEVELS } from '@pewpew/game/sim';
import { FLOAT_NAMES, playFlipped, recordOriginal } from '../src/bit-flip.ts';
import type { FloatName, Original } from '../src/bit-flip.ts';

/** Three from each tier, the last of them a boss's. */
export const FLIPPED_LEVELS = [3, 6, 10, 13, 16, 20, 23, 26, 30];
/** Spread evenly through each run. */
export const FLIPS_PER_LEVEL = 6;

export interface Tally {
  readonly float: FloatName;
  readonly isSteered: boolean;
  readonly runs: number;
  readonly parted: number;
  readonly rejoined: number;
  readonly caught: number;
  readonly scoreChanged: number;
  readonly outcomeChanged: number;
}

function tally(originals: readonly Original[], float: FloatName, isSteered: boolean): Tally {
  const sums = { runs: 0, parted: 0, rejoined: 0, caught: 0, scoreChanged: 0, outcomeChanged: 0 };
  for (const original of originals) {
    for (let point = 1; point <= FLIPS_PER_LEVEL; point++) {
      const tick = Math.floor((original.result.ticks * point) / (FLIPS_PER_LEVEL + 1));
      const aftermath = playFlipped(original, { tick, float, bit: 0, isSteered });
      sums.runs += 1;
      sums.parted += Number(aftermath.partedAt === tick);
      sums.rejoined += Number(aftermath.rejoinedAt !== null);
      sums.caught += Number(aftermath.caughtAt !== null);
      sums.scoreChanged += Number(aftermath.result.score !== original.result.score);
      sums.outcomeChanged += Number(aftermath.result.outcome !== original.result.outcome);
    }
  }
  return { float, isSteered, ...sums };
}

/** Flips the last bit of each float, with the commands fixed and then with the bot deciding. */
export function measureBitFlips(): Tally[] {
  const originals = FLIPPED_LEVELS.map((number) => recordOriginal(LEVELS[number - 1]));
  return FLOAT_NAMES.flatMap((float) => [
    tally(originals, float, false),
    tally(originals, float, true),
  ]);
}

/** As Markdown, padded so that it reads in a terminal too. */
export function tableOf(tallies: readonly Tally[]): string {
  const head = [
    'Float, and who steers',
    'Hashes part',
    'Rejoin',
    'Replay refused',
    'Other score',
    'Other outcome',
  ];
  const rows = tallies.map((row) => [
    `\`${row.float}\` ${row.isSteered ? 'bot' : 'fixed'}`,
    ...[row.parted, row.rejoined, row.caught, row.scoreChanged, row.outcomeChanged].map(String),
  ]);
  const widths = head.map((_, at) => Math.max(...[head, ...rows].map((row) => row[at].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at])).join(' | ')} |`)
    .join('\n');
}
