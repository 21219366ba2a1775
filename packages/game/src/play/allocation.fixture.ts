// Runs on Hermes, which counts allocation exactly, and prints the bytes that frames of play take.
import { startRun } from '@pewpew/loop/replay';
import { resizeScene } from '../render/index.ts';
import { pewpew } from '../sim/index.ts';
import { createControls } from './controls.ts';
import { createFrameLoop } from './frame-loop.ts';
import { Gauge } from './gauges.ts';
import { createLiveRun } from './live-run.ts';
import { CALM } from './rig.fixture.ts';
import { Theatre } from './theatre.ts';

declare const HermesInternal: { getInstrumentedStats(): { js_totalAllocatedBytes: number } };
declare const print: (line: string) => void;

const FRAMES = 1200;
const FRAME_MS = 1000 / 90;
const SETUP = { level: { ...CALM, density: 0.6, formations: { trail: 1, scatter: 1 } } };

const allocated = (): number => HermesInternal.getInstrumentedStats().js_totalAllocatedBytes;
const nothing = (): void => undefined;

const rival = startRun(pewpew, SETUP);
for (let tick = 0; tick < FRAMES; tick++) rival.step(0);
const controls = createControls();
const sound = { update: nothing, react: nothing, setSong: nothing, setPaused: nothing };
const theatre = new Theatre({ sound, playHaptic: nothing });
resizeScene(theatre.scene, 390, 844);
theatre.gauges.watch(Gauge.progress, nothing);
theatre.setRenderer({ draw: nothing });

let nextFrame: (timeMs: number) => void = nothing;
const request = (callback: typeof nextFrame): number => ((nextFrame = callback), 1);
createFrameLoop({ request, cancel: nothing }, (frameMs) => theatre.frame(frameMs)).start();

function measure(frames: number): { bytes: number; ticks: number } {
  const run = startRun(pewpew, SETUP);
  const live = createLiveRun({ run, assists: {}, controls, onSavePoint: nothing, onBoss: nothing });
  live.setSpeedPercent(90);
  live.race(rival.toReplay());
  theatre.present(live);
  const before = allocated();
  for (let frame = 0; frame < frames; frame++) {
    controls.lean(frame % 100 < 50 ? 0.7 : -0.7);
    nextFrame(frame * FRAME_MS);
  }
  const bytes = allocated() - before;
  return { bytes, ticks: run.sim.tick[0] };
}

// Hermes allocates the first time that it meets each name, so the run is played twice.
measure(FRAMES);
const { bytes, ticks } = measure(FRAMES);
print(JSON.stringify({ bytes: bytes - measure(0).bytes, ticks }));
