import {
  createFrameLoop,
  createFrameMeter,
  createSignal,
  Director,
  Theatre,
  type FrameLoop,
  type FrameReport,
  type Signal,
} from '@pewpew/game/play';
import { SaveStore } from '@pewpew/game/save';
import { createDevices } from '../input/devices';
import { platform } from '../platform/index.ts';
import { loadLook } from '../ui/look';
import { loadExtras } from './extras.ts';
import { complain } from './toasts.ts';

/** Everything that outlives a React render. */
export interface Game {
  readonly store: SaveStore;
  readonly theatre: Theatre;
  readonly director: Director;
  readonly devices: ReturnType<typeof createDevices>;
  readonly loop: FrameLoop;
  readonly frameReport: Signal<FrameReport | null>;
}

async function createGame(): Promise<Game> {
  const [store] = await Promise.all([SaveStore.open(platform.storage), loadLook()]);
  const theatre = new Theatre({
    sound: platform.sound,
    playHaptic(cue) {
      if (store.getState().settings.haptics) platform.playHaptic(cue);
    },
  });
  const director = new Director({
    store,
    theatre,
    loadFlawless: async (levelNumber) => (await loadExtras()).flawlessReplay(levelNumber),
    onTrouble: complain,
  });
  const devices = createDevices(director, store);
  const frameReport = createSignal<FrameReport | null>(null);
  const meter = createFrameMeter(frameReport.set);
  const frames = {
    request: (callback: (timeMs: number) => void) => requestAnimationFrame(callback),
    cancel: (handle: number) => cancelAnimationFrame(handle),
  };
  const loop = createFrameLoop(frames, (frameMs) => {
    devices.poll(frameMs);
    director.frame(frameMs);
    if (store.getState().settings.frameTimes) meter(frameMs);
  });
  return { store, theatre, director, devices, loop, frameReport };
}

let opening: Promise<Game> | null = null;

/** There is one game for the life of the process, however often its view is mounted. */
export function openGame(): Promise<Game> {
  return (opening ??= createGame());
}
