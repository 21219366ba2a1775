'worklet';

import type { GameEvent } from './events.ts';
import type { GameSpec } from './spec.ts';
import type { Sim } from './state.ts';

/** Labels and values for the screen, such as `{ Score: 120, Wave: '3/8' }`. */
export type Hud = Readonly<Record<string, string | number>>;

/** A game spec with what the UI-thread host can use besides. All of that has a default. */
export interface RealtimeSpec<World extends Sim, Setup> extends GameSpec<World, Setup> {
  /** Takes a frame's events out of the sim. Default: all of its queue. */
  readonly drainEvents?: (sim: World) => readonly GameEvent[];
  /** Fresh bytes that `restore` can read. Default: a copy of the state buffer. */
  readonly snapshot?: (sim: World) => Uint8Array;
  readonly restore?: (sim: World, bytes: Uint8Array) => void;
  /** Kinds of event that save the game. A pause and the end always do. Default: none. */
  readonly savePoints?: readonly number[];
  /** Default: whether the event's kind is among `savePoints`. */
  readonly isSavePoint?: (event: GameEvent) => boolean;
  /** Read after each frame that has events. Default: the score, if the game has one. */
  readonly hud?: (sim: World) => Hud;
  /** Tells a win from a loss once the game is over. Default: never. */
  readonly isWon?: (sim: World) => boolean;
}
