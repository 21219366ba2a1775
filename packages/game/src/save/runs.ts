import * as v from 'valibot';
import { LEVEL_LIMITS, LEVELS } from '../sim/index.ts';
import type { Format } from './envelope.ts';
import { Count, DateText, Stars } from './progress.ts';

const RECENT_RUNS = 20;

/** Where a run was started. Only `level` and `daily` runs earn progress. */
export type RunOrigin =
  | { readonly kind: 'level' | 'practice'; readonly levelNumber: number }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'custom' };

/** Enough to list a run without playing it again. */
export interface StoredRun {
  readonly id: string;
  /** Counts up with each run, whatever the device's clock does. */
  readonly order: number;
  readonly endedAtMs: number;
  readonly origin: RunOrigin;
  readonly levelName: string;
  readonly won: boolean;
  readonly score: number;
  readonly stars: number;
  readonly ticks: number;
  readonly speedPercent: number;
  /** The replay as a text code. */
  readonly code: string;
}

export const OriginSchema: v.GenericSchema<unknown, RunOrigin> = v.union([
  v.object({
    kind: v.picklist(['level', 'practice']),
    levelNumber: v.pipe(Count, v.minValue(1), v.maxValue(LEVELS.length)),
  }),
  v.object({ kind: v.literal('daily'), date: DateText }),
  v.object({ kind: v.literal('custom') }),
]);

export const RUN_FORMAT: Format<StoredRun> = {
  id: 'pewpew-run',
  noun: 'stored run',
  migrations: [],
  schema: v.object({
    id: v.string(),
    order: Count,
    endedAtMs: v.number(),
    origin: OriginSchema,
    levelName: v.pipe(v.string(), v.maxLength(LEVEL_LIMITS.nameLength)),
    won: v.boolean(),
    score: Count,
    stars: Stars,
    ticks: Count,
    speedPercent: Count,
    code: v.string(),
  }),
};

export interface RunLists {
  /** The last 20, newest first. */
  readonly recentRuns: readonly StoredRun[];
  /** By level number, and by date for the latest daily level played. */
  readonly bestRuns: Readonly<Record<string, StoredRun | undefined>>;
}

function beats(run: StoredRun, best: StoredRun | undefined): boolean {
  return best === undefined || (run.won === best.won ? run.score > best.score : run.won);
}

/** The runs worth keeping. A win beats any loss, and a tie goes to the earlier run. */
export function listRuns(runs: readonly StoredRun[]): RunLists {
  const oldestFirst = [...runs].sort((a, b) => a.order - b.order || a.endedAtMs - b.endedAtMs);
  const latestDaily = oldestFirst
    .flatMap(({ origin }) => (origin.kind === 'daily' ? [origin.date] : []))
    .pop();
  const bestRuns: Record<string, StoredRun> = {};
  for (const run of oldestFirst) {
    const key = bestKeyOf(run.origin);
    if (key === null || (run.origin.kind === 'daily' && key !== latestDaily)) continue;
    if (beats(run, bestRuns[key])) bestRuns[key] = run;
  }
  return { recentRuns: oldestFirst.slice(-RECENT_RUNS).reverse(), bestRuns };
}

function bestKeyOf(origin: RunOrigin): string | null {
  if (origin.kind === 'level') return String(origin.levelNumber);
  return origin.kind === 'daily' ? origin.date : null;
}
