import { beginTick } from './stages/begin-tick.ts';
import { boss } from './stages/boss.ts';
import { collide } from './stages/collide.ts';
import { despawn } from './stages/despawn.ts';
import { drones } from './stages/drones.ts';
import { fire } from './stages/fire.ts';
import { integrate } from './stages/integrate.ts';
import { outcome } from './stages/outcome.ts';
import { scroll } from './stages/scroll.ts';
import { spawn } from './stages/spawn.ts';
import { steer } from './stages/steer.ts';
import { isOver } from './view.ts';
import type { World } from './world.ts';

/** One tick. The order of the stages is the rules. */
export function step(world: World, command: number): void {
  if (isOver(world)) return;
  beginTick(world);

  steer(world, command);
  scroll(world);
  spawn(world);
  fire(world);
  drones(world);
  boss(world);
  integrate(world);
  collide(world);
  despawn(world);
  outcome(world);
}
