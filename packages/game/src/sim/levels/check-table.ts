import { NUMBER_COLUMNS, type Level, type NumberColumnName } from './level.ts';
import { LevelError, parseLevel } from './parse-level.ts';

export const LEVELS_PER_TIER = 10;

function checkRow(level: Level, number: number, before: Level | undefined): void {
  const endsTier = number % LEVELS_PER_TIER === 0;
  if ((level.boss !== null) !== endsTier) {
    throw new LevelError(`a boss must end each tier of ${LEVELS_PER_TIER}, and be nowhere else.`);
  }
  if (level.tier !== Math.floor((number - 1) / LEVELS_PER_TIER) + 1) {
    throw new LevelError(`tier ${level.tier} is not the tier of this row.`);
  }
  for (const name of Object.keys(NUMBER_COLUMNS) as NumberColumnName[]) {
    if (NUMBER_COLUMNS[name].ramps && before !== undefined && level[name] < before[name]) {
      throw new LevelError(`${name} ramps, but falls from ${before[name]} to ${level[name]}.`);
    }
  }
}

/** Runs on import, so that a bad row stops the game before anyone plays it. */
export function checkTable(rows: readonly Level[]): readonly Level[] {
  return rows.map((row, index) => {
    try {
      const level = parseLevel(row);
      checkRow(level, index + 1, rows[index - 1]);
      return level;
    } catch (error) {
      throw new LevelError(`Level ${index + 1}: ${(error as Error).message}`);
    }
  });
}
