import { formatHash, hashState, type GameSpec, type Sim } from '@pewpew/loop';
import { playRun } from '@pewpew/loop/replay';
import type { Script } from '@pewpew/loop/testing';
import { script as chaseScript } from './games/arena-chase/bot.ts';
import { spec as chase } from './games/arena-chase/game-spec.ts';
import { script as bounceScript } from './games/bounce-arena/bot.ts';
import { spec as bounce } from './games/bounce-arena/game-spec.ts';
import { script as volleyScript } from './games/ricochet-volley/bot.ts';
import { spec as volley } from './games/ricochet-volley/game-spec.ts';

/** Most of a minute of play. An emulated engine takes long enough over that. */
const TICKS = 6000;

function hashOf<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  { setup, player }: Script<World, Setup>,
): string {
  return formatHash(hashState(playRun(spec, setup, player, TICKS).sim));
}

/** Each game's hash after its scripted run. It imports no React or Skia, so any engine runs it. */
export function exampleHashes(): Record<string, string> {
  return {
    [bounce.id]: hashOf(bounce, bounceScript),
    [chase.id]: hashOf(chase, chaseScript),
    [volley.id]: hashOf(volley, volleyScript),
  };
}
