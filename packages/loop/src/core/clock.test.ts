import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { advanceClock, clockAlpha, createClock, resetClock } from './index.ts';

function started(timing) {
  const clock = createClock(timing);
  advanceClock(clock, 16);
  return clock;
}

const PEWPEW = { ticksPerSecond: 60, maxFrameMs: 100, maxTicksPerFrame: 4 };

describe('the clock', () => {
  it.each([[30], [60], [90], [120], [144], [240], [60, 144, 30, 240]])(
    'gives 3,600 ticks in a minute, within one, at %s Hz',
    (...rates) => {
      const clock = started(PEWPEW);
      let ticks = 0;
      for (const hertz of rates) {
        for (let frame = 0; frame < (60 / rates.length) * hertz; frame++) {
          ticks += advanceClock(clock, 1000 / hertz);
        }
      }
      expect([3599, 3600]).toContain(ticks);
    },
  );

  it('runs no tick on the first frame after a start or a reset', () => {
    const clock = createClock();
    expect(advanceClock(clock, 200)).toBe(0);
    expect(advanceClock(clock, 30)).toBe(3);
    resetClock(clock);
    expect(clockAlpha(clock)).toBe(0);
    expect(advanceClock(clock, 200)).toBe(0);
  });

  it('clamps a stall to 30 ticks by default, not 29', () => {
    expect(advanceClock(started({}), 3_600_000)).toBe(30);
  });

  it('drops the ticks past the limit instead of owing them', () => {
    const clock = started(PEWPEW);
    expect(advanceClock(clock, 140)).toBe(4);
    expect(advanceClock(clock, 1)).toBe(0);
  });

  it.each([-5, 0, NaN, undefined, null, -Infinity])('ignores a frame time of %s', (frameMs) => {
    const clock = started(PEWPEW);
    advanceClock(clock, 10);
    expect(advanceClock(clock, frameMs)).toBe(0);
    expect(clockAlpha(clock)).toBe(0.6);
  });

  it('scales game time, and the catch-up limit with it', () => {
    expect(advanceClock(started(PEWPEW), 100, 0.5)).toBe(3);
    expect(advanceClock(started(PEWPEW), 50, 8)).toBe(24);
  });

  it('never runs ahead of the wall clock, and keeps alpha below 1', () => {
    const frames = fc.array(fc.double({ min: 0, max: 400, noNaN: true }), { maxLength: 200 });
    fc.assert(
      fc.property(frames, (frameTimes) => {
        const clock = started({});
        let ticks = 0;
        let elapsedMs = 0;
        for (const frameMs of frameTimes) {
          ticks += advanceClock(clock, frameMs);
          elapsedMs += frameMs;
          expect((ticks * 1000) / 120).toBeLessThanOrEqual(elapsedMs + 1e-9);
          expect(clockAlpha(clock) >= 0 && clockAlpha(clock) < 1).toBe(true);
        }
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('names a timing that makes no sense', () => {
    expect(() => createClock({ ticksPerSecond: 0 })).toThrow(/ticksPerSecond must be a positive/);
  });
});
