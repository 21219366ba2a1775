import { Director, Theatre } from '@pewpew/game/play';
import { createMemoryStorage, SaveStore } from '@pewpew/game/save';
import { describe, expect, it, vi } from 'vitest';
import { connect } from './connect.ts';
import { toast } from './toasts.ts';

const { platform, listeners } = vi.hoisted(() => {
  const listeners = new Map();
  const on = (name: string) => (listener) => {
    listeners.set(name, listener);
    return () => listeners.delete(name);
  };
  const events = ['onLeave', 'onReturn', 'onBack', 'onIncoming', 'watchReducedMotion'];
  const platform = {
    ...Object.fromEntries(events.map((name) => [name, on(name)])),
    keepAwake: vi.fn(),
    sound: { setVolumes: vi.fn() },
  };
  return { platform, listeners };
});
vi.mock('../platform/index.ts', () => ({ platform }));

async function setUp() {
  const store = await SaveStore.open(createMemoryStorage());
  const theatre = new Theatre({ sound: platform.sound, playHaptic: vi.fn() });
  const director = new Director({ store, theatre, loadFlawless: vi.fn(), onTrouble: vi.fn() });
  const stopLoop = vi.fn();
  const game = {
    store,
    theatre,
    director,
    devices: { listen: vi.fn },
    loop: { start: () => stopLoop },
  };
  return { ...game, stopLoop, disconnect: connect(game), name: () => director.screen.get().name };
}

describe('connecting the game to its platform', () => {
  it("lets Android's back pause and save a run, never resume it, and then leave", async () => {
    const { director, store, name } = await setUp();
    const back = listeners.get('onBack');
    director.dispatch({ type: 'start', levelNumber: 1 });
    expect([back(), name(), back(), name()]).toEqual([true, 'pause', false, 'pause']);
    expect(store.getState().runInProgress).not.toBeNull();
    director.dispatch({ type: 'leave' });
    expect([back(), name(), back()]).toEqual([true, 'title', false]);
  });

  it('keeps the screen awake in play only, and stays paused on return', async () => {
    const { director, name } = await setUp();
    director.dispatch({ type: 'start', levelNumber: 1 });
    expect(platform.keepAwake).toHaveBeenLastCalledWith(true);
    listeners.get('onLeave')();
    listeners.get('onReturn')();
    expect(name()).toBe('pause');
    expect(platform.keepAwake).toHaveBeenLastCalledWith(false);
  });

  it("has flash and shake follow the system's reduced motion until the player chooses", async () => {
    const { store, theatre } = await setUp();
    expect(theatre.scene.options).toMatchObject({ flash: true, shake: true });
    listeners.get('watchReducedMotion')(true);
    expect(theatre.scene.options).toMatchObject({ flash: false, shake: false });
    store.updateSettings({ flash: true, shake: false });
    expect(theatre.scene.options).toMatchObject({ flash: true, shake: false });
    listeners.get('watchReducedMotion')(false);
    expect(theatre.scene.options).toMatchObject({ flash: true, shake: false });
  });

  it('turns a switch that is off into a volume of 0', async () => {
    const { store } = await setUp();
    store.updateSettings({ music: false, soundVolume: 0.5 });
    expect(platform.sound.setVolumes).toHaveBeenLastCalledWith(0, 0.5);
  });

  it('opens what comes in, and shows why when it cannot', async () => {
    const { director } = await setUp();
    listeners.get('onIncoming')({ kind: 'level', text: 'code' });
    expect(director.screen.get()).toMatchObject({
      name: 'received',
      source: 'code',
      isLevel: true,
    });
    listeners.get('onIncoming')({ kind: 'error', message: 'Too large.' });
    expect(toast.get()).toEqual({ message: 'Too large.', isTrouble: true });
  });

  it('holds a message that came in a run until the screen after the run has shown it', async () => {
    const { director } = await setUp();
    director.dispatch({ type: 'start', levelNumber: 1 });
    listeners.get('onIncoming')({ kind: 'error', message: 'Too large.' });
    director.dispatch({ type: 'pause' });
    expect(toast.get()).not.toBeNull();
    director.dispatch({ type: 'leave' });
    expect(toast.get()).toBeNull();
  });

  it('pauses and lets go of everything when the view is unmounted', async () => {
    const { director, disconnect, stopLoop, name } = await setUp();
    director.dispatch({ type: 'start', levelNumber: 1 });
    disconnect();
    expect([name(), listeners.size, stopLoop.mock.calls.length]).toEqual(['pause', 0, 1]);
  });
});
