import type { World } from '../world.ts';

/** Lets each drone's pattern set its velocity, and shoot. */
export function drones(world: World): void {
  const { kind, variant } = world.bodies;
  const { bodies: rows, drones: patterns } = world.rules;
  const count = world.bodies.count[0];
  for (let slot = 0; slot < count; slot++) {
    if (rows[kind[slot]].isPiloted) patterns[variant[slot]].fly(world, slot);
  }
}
