import { describe, expect, it } from 'vitest';
import { allocateSim, clearEvents, emit, emitVital, readEvents } from './index.ts';

describe('the event queue', () => {
  it('stamps the tick and keeps a position to 1/256', () => {
    const sim = allocateSim({});
    sim.tick[0] = 9;
    emit(sim, 3, -7, 1.5, -0.1);
    expect(readEvents(sim.events)).toEqual([{ kind: 3, value: -7, tick: 9, x: 1.5, y: -26 / 256 }]);
    clearEvents(sim.events);
    expect(readEvents(sim.events)).toEqual([]);
  });

  it('drops and counts cosmetic events when full, and still takes a vital one', () => {
    const sim = allocateSim({}, { eventCapacity: 40 });
    for (let count = 0; count < 100; count++) emit(sim, 1, count, 0, 0);
    emitVital(sim, 2, 0, 0, 0);
    expect(sim.events.dropped[0]).toBe(92);
    expect(readEvents(sim.events).map(({ kind }) => kind)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 2]);
  });

  it('throws rather than lose a vital event', () => {
    const sim = allocateSim({}, { eventCapacity: 40 });
    for (let count = 0; count < 40; count++) emitVital(sim, 2, 0, 0, 0);
    expect(() => emitVital(sim, 2, 0, 0, 0)).toThrow(/drain it once a frame/);
  });

  it('refuses a capacity with no room beyond the reserve', () => {
    expect(() => allocateSim({}, { eventCapacity: 32 })).toThrow(/above 32/);
  });
});
