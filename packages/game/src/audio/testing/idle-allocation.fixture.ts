// Run on Hermes, which counts allocation exactly. Prints the bytes taken by frames with no note due.
import { createSoundEngine } from '../engine.ts';
import { PhoneContext } from './phone-context.fixture.ts';

declare const HermesInternal: { getInstrumentedStats(): { js_totalAllocatedBytes: number } };

const context = new PhoneContext();
const engine = createSoundEngine();

function bytesOver(frames: number): number {
  const before = HermesInternal.getInstrumentedStats().js_totalAllocatedBytes;
  for (let frame = 0; frame < frames; frame++) {
    engine.setSong('boss');
    engine.setPaused(false);
    engine.setVolumes(0.5, 0.5);
    engine.update();
  }
  return HermesInternal.getInstrumentedStats().js_totalAllocatedBytes - before;
}

engine.setContext(context);
bytesOver(1);
const overhead = bytesOver(0);
console.log(JSON.stringify({ bytes: bytesOver(1000) - overhead, nodes: context.nodes.length }));
