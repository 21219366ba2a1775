import { step } from './step.ts';
import type { WorldView } from './view.ts';

/** Never called. `tsc` fails if any of these lines stops being an error. */
export function writesThatMustNotCompile(view: WorldView): void {
  // @ts-expect-error An element cannot be assigned.
  view.bodies.x[0] = 1;
  // @ts-expect-error Nor can it be incremented.
  view.run.score[0]++;
  // @ts-expect-error There is no `fill`.
  view.bodies.hp.fill(0);
  // @ts-expect-error There is no `set`.
  view.player.x.set([0]);
  // @ts-expect-error An array cannot be swapped for another.
  view.bodies.y = new Float32Array(1);
  // @ts-expect-error The buffer is out of reach.
  view.memory.bytes[0] = 1;
  // @ts-expect-error The tables are read-only too.
  view.rules.bodies[0].radius = 0;
  // @ts-expect-error A view cannot be stepped.
  step(view, 0);
}
