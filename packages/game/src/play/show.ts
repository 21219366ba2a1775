import type { World, WorldView } from '../sim/index.ts';

/** Whatever is on the canvas: the player's run, a replay, or the bot behind the menus. */
export interface Show {
  readonly world: World;
  /** Only the player's own run is felt. The bot is not even heard. */
  readonly senses: 'felt' | 'heard' | 'seen';
  ghost(): WorldView | null;
  /** Game time as a percentage of wall time. At 0 the picture is frozen. */
  speedPercent(): number;
  isOver(): boolean;
  /** One tick. Its events stay queued for the theatre. */
  step(): void;
}

export const FULL_SPEED = 100;
