import { amount, atLeast, atMost, type Figure } from '../../figure.ts';
import { timeEach } from '../timing.ts';
import { createBox, type Box } from './box.ts';
import { checkAgainstBruteForce, FINDERS, tickWith } from './finders.ts';
import type { PhysicsEngine } from './physics.ts';

/** Lets the overlaps of a random start come apart. */
const SETTLING_TICKS = 60;

function settledBox(count: number): Box {
  const box = createBox(count);
  const tick = tickWith(FINDERS.kit, box);
  for (let done = 0; done < SETTLING_TICKS; done++) tick();
  return box;
}

function againstPeers(count: number, engines: Record<string, PhysicsEngine>, note: string): Figure {
  checkAgainstBruteForce(settledBox(count));
  const names = [...Object.keys(FINDERS), ...Object.keys(engines)];
  const times = timeEach([
    ...Object.values(FINDERS).map((finder) => tickWith(finder, settledBox(count))),
    ...Object.values(engines).map((engine) => engine(settledBox(count))),
  ]);
  const [measured, ...beside] = names.map((name, index) => amount(name, times[index] * 1000, 'µs'));
  const fastestPeer = Math.min(...beside.map(({ value }) => value));
  return {
    work: `A tick of ${count} circles: move, bounce, find every pair, respond`,
    measured,
    beside,
    target: atLeast(fastestPeer / measured.value, 15, '×'),
    note: `The physics engines do more work: they also keep contacts and push bodies apart.${note}`,
  };
}

function scaling(): Figure {
  const counts = [50_000, 5000];
  const times = timeEach(counts.map((count) => tickWith(FINDERS.kit, settledBox(count))));
  const [large, small] = counts.map((count, at) =>
    amount(`${count} circles`, (times[at] * 1e6) / count, 'ns'),
  );
  return {
    work: 'The same tick, for each circle',
    measured: large,
    beside: [small],
    target: atMost(large.value / small.value, 2, '×'),
  };
}

export function compareCircles(engines: Record<string, PhysicsEngine>, note = ''): Figure[] {
  return [againstPeers(512, engines, note), againstPeers(5000, engines, note), scaling()];
}
