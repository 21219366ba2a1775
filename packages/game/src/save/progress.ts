import * as v from 'valibot';
import { LEVELS } from '../sim/index.ts';

const MOST_STARS = 3;

export interface Best {
  readonly score: number;
  readonly stars: number;
}

type Bests = Readonly<Record<string, Best | undefined>>;

/** Only ever grows, so any two copies merge into one that has lost nothing. */
export interface Progress {
  /** By level number. */
  readonly levels: Bests;
  /** By UTC date, `YYYY-MM-DD`. */
  readonly dailies: Bests;
  /** The numbers of the levels whose boss has appeared. */
  readonly bossesMet: readonly number[];
}

export const NO_PROGRESS: Progress = { levels: {}, dailies: {}, bossesMet: [] };

const BOSS_LEVELS = LEVELS.flatMap(({ boss }, index) => (boss === null ? [] : [index + 1]));

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Stars = v.pipe(Count, v.maxValue(MOST_STARS));
export const DateText = v.pipe(v.string(), v.isoDate());
const BestSchema = v.object({ score: Count, stars: Stars });

export const ProgressSchema: v.GenericSchema<unknown, Progress> = v.object({
  levels: v.record(v.picklist(LEVELS.map((_, index) => String(index + 1))), BestSchema),
  dailies: v.record(DateText, BestSchema),
  bossesMet: v.array(v.picklist(BOSS_LEVELS)),
});

function mergeBests(first: Bests, second: Bests): Bests {
  const keys = Object.keys({ ...first, ...second }).sort();
  const highest = (key: string, field: keyof Best): number =>
    Math.max(first[key]?.[field] ?? 0, second[key]?.[field] ?? 0);
  return Object.fromEntries(
    keys.map((key) => [key, { score: highest(key, 'score'), stars: highest(key, 'stars') }]),
  );
}

/** The same whatever the order, and however often a copy is merged in. */
export function mergeProgress(first: Progress, second: Partial<Progress>): Progress {
  const met = [...first.bossesMet, ...(second.bossesMet ?? [])];
  return {
    levels: mergeBests(first.levels, second.levels ?? {}),
    dailies: mergeBests(first.dailies, second.dailies ?? {}),
    bossesMet: BOSS_LEVELS.filter((levelNumber) => met.includes(levelNumber)),
  };
}

export function isUnlocked({ levels }: Progress, levelNumber: number): boolean {
  if (LEVELS[levelNumber - 1] === undefined) return false;
  return levelNumber === 1 || (levels[levelNumber - 1]?.stars ?? 0) > 0;
}

export function totalStars({ levels }: Progress): number {
  return Object.values(levels).reduce((sum, best) => sum + (best?.stars ?? 0), 0);
}
