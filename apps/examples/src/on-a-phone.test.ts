import { verifyReplay } from '@pewpew/loop/replay';
import { decodeSave } from '@pewpew/loop/save';
import { createElement } from 'react';
import { compilerEvents } from '../../../packages/loop/test/load-app.js';
import { createPhone } from '../../../packages/loop/test/phone.js';
import { EVENT_WAVE_END } from './games/arena-chase/sim/rules.ts';
import { spec as chase } from './games/arena-chase/game-spec.ts';
import { spec as bounce } from './games/bounce-arena/game-spec.ts';
import { spec as volley } from './games/ricochet-volley/game-spec.ts';

async function open(spec, props = {}) {
  const phone = await createPhone();
  const [Game] = Object.values(phone.load(new URL(`games/${spec.id}/index.ts`, import.meta.url)));
  const items = new Map();
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  const mount = (key) => phone.render(createElement(Game, { key, storage, ...props }));
  await mount(1);
  await phone.press('Play');
  return { ...phone, mount, saved: () => decodeSave(spec, items.get(`loop:${spec.id}`)).replay };
}

describe('on two runtimes, through the worklets plugin', () => {
  it.each([bounce, chase])('$id steers, draws, saves and restores', async (spec) => {
    const phone = await open(spec);
    await phone.gesture('onTouchesDown', { allTouches: [{ id: 0, x: 100, y: 100 }] });
    await phone.gesture('onTouchesMove', { allTouches: [{ id: 0, x: 70, y: 100 }] });
    await phone.frames(3, 250);
    await phone.gesture('onTouchesCancel', {});
    await phone.frames(6, 250);
    await phone.press('Pause');
    expect(phone.text()).not.toContain('error');
    expect([...phone.saved().commands]).toEqual([0, 9, 60, 0]);

    await phone.mount(2);
    await phone.press('Resume');
    await phone.frames(3, 250);
    await phone.emit('change', 'background');
    // The hashes in the save came from the UI runtime, and plain code must reach the same.
    expect(verifyReplay(spec, phone.saved()).tick[0]).toBe(300);
  });

  it('arena-chase saves at the end of a wave', async () => {
    const waveEnds = [];
    const onEvents = (events) =>
      waveEnds.push(...events.filter(({ kind }) => kind === EVENT_WAVE_END));
    const phone = await open(chase, { onEvents });
    for (let second = 0; second < 60 && waveEnds.length === 0; second++) await phone.frames(4, 250);
    expect(verifyReplay(chase, phone.saved()).wave.cleared[0]).toBe(1);
    expect(phone.text()).toContain('Wave 2/8');
  });

  it('ricochet-volley aims, plays its timeline, pauses and undoes', async () => {
    const phone = await open(volley);
    const finger = { x: 180, y: 100 };
    await phone.gesture('onBegin', finger);
    await phone.gesture('onTouchesUp', { changedTouches: [finger] });
    expect([...phone.saved().commands]).toEqual([0, 90, 1, 0]);
    await phone.frames(20);
    await phone.emit('blur');
    await phone.frames(1, 60_000);
    expect(phone.text()).toMatch(/Row 3\/24.*Paused/);
    await phone.press('Resume');
    await phone.frames(1, 60_000);
    expect(phone.text()).toContain('Row 4/24');
    await phone.press('Undo');
    await phone.frames(1);
    expect(phone.text()).toContain('Row 3/24');
    expect(phone.text()).not.toContain('error');
    expect(phone.saved().ticks).toBe(0);
  });

  it('React Compiler takes every component and hook of the kit and the games', async () => {
    for (const spec of [bounce, chase, volley]) await open(spec);
    const names = compilerEvents.map(({ fnName }) => fnName);
    expect(compilerEvents.filter(({ kind }) => kind !== 'CompileSuccess')).toEqual([]);
    expect(names).toEqual(expect.arrayContaining(['useGameLoop', 'GameCanvasView', 'useVolley']));
  });
});
