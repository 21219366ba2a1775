import { RELEASED } from '../command.ts';
import { nextVelocity, nextX } from '../steering.ts';
import type { World } from '../world.ts';

/** Moves the rocket toward the commanded x, or lets it coast. */
export function steer({ player }: World, command: number): void {
  const x = player.x[0];
  const obeyed = player.lives[0] > 0 ? command : RELEASED;
  player.vx[0] = nextVelocity(x, player.vx[0], obeyed, player.pull[0]);
  player.x[0] = nextX(x, player.vx[0]);
}
