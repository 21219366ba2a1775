import { LEVELS_PER_TIER } from '@pewpew/game/sim';

/** A tier's panel. The route climbs it, from the tier's first level to its boss. */
export interface Panel {
  readonly width: number;
  readonly rowHeight: number;
}

export const NAME_HEIGHT = 62;
/** The boss stands this many rows further on than a level would. */
const BOSS_APPROACH = 0.25;
const HEADROOM = 0.3;

export const heightOf = ({ rowHeight }: Panel): number =>
  NAME_HEIGHT + rowHeight * (LEVELS_PER_TIER + BOSS_APPROACH + HEADROOM);

/** Where the route is, `row` stops into a tier. It may be between two stops. */
export function pointAt(panel: Panel, row: number): { x: number; y: number } {
  const approach = Math.min(1, Math.max(0, row - (LEVELS_PER_TIER - 2))) * BOSS_APPROACH;
  // Two whole waves to a tier, so that one tier's route runs on into the next.
  const swing = Math.sin(((row + 0.6) / LEVELS_PER_TIER) * 4 * Math.PI);
  return {
    x: panel.width * (0.25 + 0.12 * swing),
    y: heightOf(panel) - NAME_HEIGHT - (row + approach + 0.5) * panel.rowHeight,
  };
}
