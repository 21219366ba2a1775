import { amount, atLeast, atMost, type Amount, type Figure } from '../../figure.ts';
import { timeEach } from '../timing.ts';
import { createBox, type Box } from './box.ts';
import { checkAgainstBruteForce, FINDERS, kitSortingAlways, tickWith } from './finders.ts';
import { PHYSICS_ENGINES, type PhysicsEngine } from './physics.ts';

const COUNTS = [512, 5000];
/** Lets the overlaps of a random start come apart. */
const SETTLING_TICKS = 60;
/** Enough to pass from one of the kit's sorts to the next. */
const CHECKED_TICKS = 16;

function settledBox(count: number): Box {
  const box = createBox(count);
  const tick = tickWith(FINDERS.kit, box);
  for (let done = 0; done < SETTLING_TICKS; done++) tick();
  return box;
}

type Engines = Record<string, PhysicsEngine>;

function timeTicks(count: number, engines: Engines): Amount[] {
  const times = timeEach(Object.values(engines).map((engine) => engine(settledBox(count))));
  return Object.keys(engines).map((name, index) => amount(name, times[index] * 1000, 'µs'));
}

const JAVASCRIPT: Engines = {
  kit: (box) => tickWith(FINDERS.kit, box),
  kdbush: (box) => tickWith(FINDERS.kdbush, box),
  flatbush: (box) => tickWith(FINDERS.flatbush, box),
  ...PHYSICS_ENGINES,
};

function againstPeers(count: number, [measured, ...beside]: Amount[], note: string): Figure {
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

function worstCase(count: number): Figure {
  const finders = [kitSortingAlways, FINDERS.kdbush];
  const times = timeEach(finders.map((finder) => tickWith(finder, settledBox(count))));
  return {
    work: `A tick of ${count} circles when the kit must sort them in every tick`,
    measured: amount('kit', times[0] * 1000, 'µs'),
    beside: [amount('kdbush', times[1] * 1000, 'µs')],
  };
}

/**
 * WebAssembly peers are timed last. Once their memory has grown, V8 tests for a detached buffer at
 * every typed-array access in the process, which slows the rest by up to a fifth.
 */
export function compareCircles(webAssembly: Engines, note = ''): Figure[] {
  for (const count of COUNTS) checkAgainstBruteForce(settledBox(count), CHECKED_TICKS);
  const times = COUNTS.map((count) => timeTicks(count, JAVASCRIPT));
  const kitAlone = [worstCase(5000), scaling()];
  const peers = COUNTS.map((count, index) =>
    againstPeers(count, [...times[index], ...timeTicks(count, webAssembly)], note),
  );
  return [...peers, ...kitAlone];
}
