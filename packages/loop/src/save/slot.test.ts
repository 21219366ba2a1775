import { describe, expect, it } from 'vitest';
import { counter } from '../../test/counter.js';
import { snapshot } from '../core/index.ts';
import { playRun } from '../replay/index.ts';
import { decodeSave, encodeSave, openSaveSlot } from './index.ts';

const KEY = 'loop:counter';

function gameAt(ticks, spec = counter) {
  const setup = { end: 1000 };
  const run = playRun(spec, setup, () => 1, ticks);
  return { setup, replay: run.toReplay(), snapshot: snapshot(run.sim) };
}

function memoryStorage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
  };
}

describe('a save', () => {
  it('rebuilds a missing or altered snapshot from its log', () => {
    const text = encodeSave(gameAt(700));
    for (const copy of [text, text.slice(0, -7), `${text.slice(0, -2)}ff`]) {
      expect(decodeSave(counter, copy)).toEqual(gameAt(700));
    }
  });
});

describe('a save slot', () => {
  it('gives back the last of several saves made at once, and the best score', async () => {
    const storage = memoryStorage();
    const slot = await openSaveSlot(counter, storage);
    await Promise.all([slot.save(gameAt(90)), slot.save(gameAt(20))]);
    expect(await openSaveSlot(counter, storage)).toMatchObject({
      saved: gameAt(20),
      best: 90,
      notice: null,
    });
  });

  it('loads a good copy when the latest is cut off at any character, and keeps the bad one', async () => {
    const storage = memoryStorage();
    const slot = await openSaveSlot(counter, storage);
    await slot.save(gameAt(10));
    await slot.save(gameAt(20));
    const whole = storage.getItem(KEY);
    for (let length = 0; length < whole.length; length++) {
      storage.setItem(KEY, whole.slice(0, length));
      const { saved, notice } = await openSaveSlot(counter, storage);
      const isLogCut = length < whole.indexOf('.');
      expect(saved).toEqual(gameAt(isLogCut ? 10 : 20));
      expect(notice !== null).toBe(isLogCut);
      if (isLogCut) expect(storage.getItem(`${KEY}:unreadable`)).toBe(whole.slice(0, length));
    }
  });

  it('leaves a save from a newer version untouched', async () => {
    const storage = memoryStorage();
    const newer = encodeSave(gameAt(10, { ...counter, rulesVersion: 2 }));
    storage.setItem(KEY, newer);
    const slot = await openSaveSlot(counter, storage);
    expect((await slot.save(gameAt(5))).notice).toContain('newer version');
    expect([slot.saved, [...storage.items]]).toEqual([null, [[KEY, newer]]]);
  });

  it('gives a notice, and no error, when storage is blocked or full', async () => {
    const refuse = () => Promise.reject(new Error('No'));
    const blocked = await openSaveSlot(counter, { getItem: refuse, setItem: refuse });
    const full = await openSaveSlot(counter, { getItem: () => null, setItem: refuse });
    expect(blocked.notice).toContain('blocked or full');
    expect(await full.save(gameAt(5))).toMatchObject({ best: 5, notice: blocked.notice });
  });

  it("keeps another tab's better score", async () => {
    const storage = memoryStorage();
    const [first, second] = [
      await openSaveSlot(counter, storage),
      await openSaveSlot(counter, storage),
    ];
    await first.save(gameAt(80));
    expect((await second.save(gameAt(30))).best).toBe(80);
  });
});
