import { createScene } from '@pewpew/game/render';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { CanvasDriver } from './driver.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A driver whose surfaces mount at once. `faults` says how opening each API goes wrong. */
async function start(faults = {}) {
  const seen = { tried: [], backends: [], renderer: null, message: null, firstFrames: 0 };
  const open = (name) => async (lose) => {
    await faults[name]?.();
    seen.backends.push({ name, lose, draw: vi.fn(), resize: vi.fn(), destroy: vi.fn() });
    return seen.backends.at(-1);
  };
  const driver = new CanvasDriver(createScene(), {
    onAttempt: (attempt) =>
      attempt && (seen.tried.push(attempt.api), driver.connect(open(attempt.api))),
    onRenderer: (renderer) => (seen.renderer = renderer),
    onUnavailable: (message) => (seen.message = message),
    onFirstFrame: () => seen.firstFrames++,
  });
  driver.resize({ width: 400, height: 800, pixelRatio: 2 });
  driver.start();
  await vi.runAllTimersAsync();
  const play = (frames, frameMs = 16) => {
    for (let frame = 0; frame < frames; frame++) seen.renderer.draw(frameMs);
  };
  return { driver, seen, play };
}
const refuse = (reason) => () => Promise.reject(new Error(reason));

it('prefers WebGPU, sizes it, and draws fewer pixels when frames run slow', async () => {
  const { driver, seen, play } = await start();
  const [{ resize }] = seen.backends;
  expect([seen.tried, resize.mock.lastCall]).toEqual([['webgpu'], [800, 1600]]);
  driver.resize({ width: 800, height: 400, pixelRatio: 1 });
  expect(resize.mock.lastCall).toEqual([800, 400]);
  play(40, 50);
  expect(resize.mock.lastCall[0]).toBeLessThan(800);
  expect(seen.firstFrames).toBe(1);
});

it('falls back when there is no adapter', async () => {
  const { seen } = await start({ webgpu: refuse('no adapter') });
  expect([seen.renderer.name, seen.message]).toEqual(['webgl', null]);
});

it('falls back when WebGPU hangs, and lets go of it if it comes after all', async () => {
  const { seen } = await start({ webgpu: () => new Promise((done) => setTimeout(done, 60_000)) });
  expect(seen.renderer.name).toBe('webgl');
  expect(seen.backends.map(({ destroy }) => destroy.mock.calls.length)).toEqual([0, 1]);
});

it.each([
  ['is lost', (backend) => backend.lose('reset')],
  ['throws', (backend, renderer) => (backend.draw.mockThrow(new Error('x')), renderer.draw(16))],
])('falls back when a new device %s', async (_, spoil) => {
  const { seen, play } = await start();
  const { renderer, backends } = seen;
  play(3);
  spoil(backends[0], renderer);
  expect([seen.renderer, backends[0].destroy.mock.calls.length]).toEqual([null, 1]);
  await vi.runAllTimersAsync();
  backends[0].lose('old news');
  expect(seen.tried).toEqual(['webgpu', 'webgl']);
  expect(seen.renderer.name).toBe('webgl');
});

it.each([
  ['webgpu', {}],
  ['webgl', { webgpu: refuse('no adapter') }],
])('rebuilds a %s that had been sound, however often it is lost', async (name, faults) => {
  const { seen, play } = await start(faults);
  for (let loss = 0; loss < 6; loss++) {
    play(600);
    seen.backends.at(-1).lose('reset');
    await vi.runAllTimersAsync();
    expect(seen.renderer.name).toBe(name);
  }
});

it('says why when neither works, and tries again on coming back', async () => {
  const faults = { webgpu: refuse('no adapter'), webgl: refuse('no context') };
  const { driver, seen } = await start(faults);
  expect(seen.message).toContain('WebGPU: no adapter; WebGL2: no context');
  delete faults.webgl;
  driver.retryIfUnavailable();
  await vi.runAllTimersAsync();
  expect([seen.renderer.name, seen.message]).toEqual(['webgl', null]);
});
