import { addScaled, directionCommand, lengthOf, vec2 } from '@pewpew/loop/geom';
import type { Script } from '@pewpew/loop/testing';
import { HEIGHT, MAX_GEMS, WIDTH } from './sim/rules.ts';
import type { Setup, World } from './sim/world.ts';

const HOMING = 0.002;
const GREED = 48;
const FEAR = 280_000;

/** Drifts to the middle and toward gems, and is pushed hard by any chaser that comes near. */
function play({ player, chasers, gems }: World): number {
  const offsetOf = (positions: Float32Array, body: number): Float64Array =>
    vec2(positions[body * 2] - player.position[0], positions[body * 2 + 1] - player.position[1]);
  const pull = addScaled(vec2(0, 0), offsetOf(Float32Array.of(WIDTH / 2, HEIGHT / 2), 0), HOMING);
  for (let gem = 0; gem < MAX_GEMS; gem++) {
    if (gems.lifeTicks[gem] === 0) continue;
    const offset = offsetOf(gems.position, gem);
    const distance = lengthOf(offset[0], offset[1]) + 1;
    addScaled(pull, offset, GREED / (distance * distance));
  }
  for (let chaser = 0; chaser < chasers.count[0]; chaser++) {
    const offset = offsetOf(chasers.position, chaser);
    const squared = offset[0] * offset[0] + offset[1] * offset[1] + 1;
    addScaled(pull, offset, -FEAR / (squared * squared));
  }
  return directionCommand(pull[0], pull[1]);
}

/** The run that the tests and the goldens use. */
export const script: Script<World, Setup> = { setup: { seed: 1 }, player: play, ticks: 20_000 };
