import type { RunOrigin } from '@pewpew/game/save';
import {
  bossHealth,
  Outcome,
  resultOf,
  trackProgress,
  type RunResult,
  type WorldView,
} from '@pewpew/game/sim';

export function originLabel(origin: RunOrigin): string {
  switch (origin.kind) {
    case 'level':
      return `Level ${origin.levelNumber}`;
    case 'practice':
      return 'Boss practice';
    case 'daily':
      return `Daily ${origin.date}`;
    case 'custom':
      return 'Custom level';
  }
}

export function outcomeLabel({ outcome }: RunResult, hasBoss: boolean): string {
  if (outcome === Outcome.won) return hasBoss ? 'Boss down' : 'Clear';
  if (outcome === Outcome.destroyed) return 'Destroyed';
  return outcome === Outcome.timedOut ? 'Out of time' : 'Unfinished';
}

/** Marks a run that was played slowed down. */
export function speedNote(speedPercent: number | undefined): string {
  return speedPercent === undefined || speedPercent === 100 ? '' : ` · ${speedPercent}% speed`;
}

/** How far a run has got: along the track, or into a boss. */
export function reachedLabel(world: WorldView): string {
  if (resultOf(world).won) return '100%';
  const health = bossHealth(world);
  return health > 0
    ? `${Math.ceil(health * 100)}% left`
    : `${Math.floor(trackProgress(world) * 100)}%`;
}
