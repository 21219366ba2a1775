import { clearEvents, type GameSpec, type Sim } from '../core/index.ts';
import type { Script } from './proofs.ts';

interface Hermes {
  getInstrumentedStats(): { js_totalAllocatedBytes: number };
}

function bytesDuring(hermes: Hermes, work: () => void): number {
  const before = hermes.getInstrumentedStats().js_totalAllocatedBytes;
  work();
  return hermes.getInstrumentedStats().js_totalAllocatedBytes - before;
}

/** The bytes that all the steps of a script allocate, its player aside. Only Hermes can tell. */
export function measureAllocation<World extends Sim, Setup>(
  spec: GameSpec<World, Setup>,
  { setup, player, ticks }: Script<World, Setup>,
): { readonly ticks: number; readonly bytes: number } {
  const hermes = (globalThis as { HermesInternal?: Hermes }).HermesInternal;
  if (hermes === undefined) throw new Error('measureAllocation needs Hermes, which counts bytes');
  const commands: number[] = [];
  // The first run also pays for what happens only once, such as loading a string.
  for (const first = spec.createSim(setup); commands.length < ticks && !spec.isOver(first);) {
    commands.push(player(first));
    spec.step(first, commands[commands.length - 1]);
    clearEvents(first.events);
  }
  const sim = spec.createSim(setup);
  const playTo = (end: number) => (): void => {
    for (let tick = 0; tick < end; tick++) {
      spec.step(sim, commands[tick]);
      clearEvents(sim.events);
    }
  };
  bytesDuring(hermes, playTo(0));
  const overhead = bytesDuring(hermes, playTo(0));
  return { ticks: commands.length, bytes: bytesDuring(hermes, playTo(commands.length)) - overhead };
}
