import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { beginSweep, createSweep, sweepBox, sweepCircle, sweepSegment } from './sweep.ts';

const within = (value, low, high) => Math.min(Math.max(value, low), high);
// Quarters make exact contact, grazing and zero lengths common.
const place = fc.integer({ min: -40, max: 40 }).map((quarters) => quarters / 4);
const size = fc.integer({ min: 0, max: 24 }).map((quarters) => quarters / 4);

/** Each shape's distance from a point, worked out with none of the code under test. */
const shapes = {
  circle: fc.tuple(place, place, size).map(([cx, cy, radius]) => ({
    sweep: (sweep) => sweepCircle(sweep, cx, cy, radius),
    distance: (x, y) => Math.hypot(x - cx, y - cy) - radius,
  })),
  segment: fc.tuple(place, place, place, place).map(([ax, ay, bx, by]) => ({
    sweep: (sweep) => sweepSegment(sweep, ax, ay, bx, by),
    distance(x, y) {
      const along =
        ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / Math.hypot(bx - ax, by - ay) ** 2;
      const t = within(along || 0, 0, 1);
      return Math.hypot(x - ax - t * (bx - ax), y - ay - t * (by - ay));
    },
  })),
  box: fc.tuple(place, place, size, size).map(([left, top, width, height]) => ({
    sweep: (sweep) => sweepBox(sweep, left, top, left + width, top + height),
    distance: (x, y) =>
      Math.hypot(x - within(x, left, left + width), y - within(y, top, top + height)),
  })),
};

/** The distance to a convex shape along a line has one dip, which narrowing in on finds. */
function leastOf(gapAt) {
  let [low, high] = [0, 1];
  for (let round = 0; round < 120; round++) {
    const third = (high - low) / 3;
    if (gapAt(low + third) <= gapAt(high - third)) high -= third;
    else low += third;
  }
  return gapAt(low);
}

function sweepOf(x, y, dx, dy, radius) {
  const sweep = createSweep();
  beginSweep(sweep, x, y, dx, dy, radius);
  return sweep;
}

describe.each(Object.entries(shapes))('a circle swept against a %s', (_, shape) => {
  it.each([1, 1e3, 1e9])('agrees with brute force at %d times the speed', (speed) => {
    let hits = 0;
    const circle = fc.tuple(place, place, place, place, size);
    const property = fc.property(shape, circle, (obstacle, [x, y, toX, toY, extra]) => {
      const [dx, dy, radius] = [(toX - x) * speed, (toY - y) * speed, extra + 0.25];
      const gapAt = (time) => obstacle.distance(x + dx * time, y + dy * time) - radius;
      fc.pre(gapAt(0) > 1e-9);
      const sweep = sweepOf(x, y, dx, dy, radius);
      if (!obstacle.sweep(sweep)) return leastOf(gapAt) > -1e-7 && sweep.time[0] === Infinity;
      hits += 1;
      const [time] = sweep.time;
      const [normalX, normalY] = sweep.normal;
      const stepOut = obstacle.distance(x + dx * time + normalX, y + dy * time + normalY);
      return (
        Math.abs(gapAt(time)) < 1e-7 &&
        leastOf((part) => gapAt(part * time)) > -1e-7 &&
        Math.abs(stepOut - radius - 1) < 1e-7
      );
    });
    fc.assert(property, { seed: 2, numRuns: 1500 });
    expect(hits).toBeGreaterThan(150);
  });

  it('hits at once from contact only when moving inward, and never at zero speed', () => {
    let contacts = 0;
    const property = fc.property(shape, place, place, place, place, (obstacle, x, y, dx, dy) => {
      const distance = obstacle.distance(x, y);
      if (obstacle.sweep(sweepOf(x, y, 0, 0, 6))) return false;
      const slope = (obstacle.distance(x + dx * 1e-7, y + dy * 1e-7) - distance) / 1e-7;
      if (distance < 0.01 || distance > 6 || Math.abs(slope) < 0.01) return true;
      contacts += 1;
      const sweep = sweepOf(x, y, dx, dy, 6);
      return obstacle.sweep(sweep) ? slope < 0 && sweep.time[0] === 0 : slope > 0;
    });
    fc.assert(property, { seed: 3, numRuns: 1000 });
    expect(contacts).toBeGreaterThan(150);
  });
});

describe('a sweep', () => {
  it('passes what it only grazes, and hits what it cuts by a hair', () => {
    for (const [y, isHit] of [
      [-1, false],
      [-1 + 1e-9, true],
    ]) {
      expect(sweepCircle(sweepOf(-5, y - 2, 10, 0, 1), 0, 0, 2)).toBe(isHit);
      expect(sweepSegment(sweepOf(-5, y, 10, 0, 1), 0, 0, 2, 0)).toBe(isHit);
      expect(sweepBox(sweepOf(-5, y, 10, 0, 1), 0, 0, 2, 2)).toBe(isHit);
    }
  });

  it('meets the corner of a box along the diagonal', () => {
    const sweep = sweepOf(-2, -2, 4, 4, Math.SQRT2);
    expect(sweepBox(sweep, 0, 0, 5, 5)).toBe(true);
    expect(sweep.time[0]).toBeCloseTo(0.25, 12);
    expect(sweep.normal[0]).toBeCloseTo(-Math.SQRT1_2, 12);
    expect(sweep.normal[1]).toBeCloseTo(-Math.SQRT1_2, 12);
  });

  it('lets a centre inside a box out by the nearest side, and no deeper in', () => {
    expect(sweepBox(sweepOf(1, 5, -1, 0, 1), 0, 0, 10, 10)).toBe(false);
    const sweep = sweepOf(1, 5, 1, 0, 1);
    expect(sweepBox(sweep, 0, 0, 10, 10)).toBe(true);
    expect([...sweep.time, ...sweep.normal]).toEqual([0, -1, 0]);
  });

  it('stops a ray, which has no radius', () => {
    const sweep = sweepOf(-4, 1, 8, 0, 0);
    expect(sweepBox(sweep, 0, 0, 2, 2)).toBe(true);
    expect(sweep.time[0]).toBe(0.5);
  });

  it('keeps the earliest of several obstacles', () => {
    const sweep = sweepOf(0, 0, 10, 0, 1);
    expect([8, 4, 6].map((x) => sweepCircle(sweep, x, 0, 1))).toEqual([true, true, false]);
    expect(sweep.time[0]).toBeCloseTo(0.2, 12);
  });

  it('refuses NaN, a negative radius and a box given inside out', () => {
    expect(() => sweepOf(NaN, 0, 1, 1, 1)).toThrow('finite');
    expect(() => sweepOf(0, 0, 1, 1, -1)).toThrow('radius');
    expect(() => sweepBox(sweepOf(0, 0, 1, 1, 1), 5, 5, 2, 2)).toThrow('left, top, right, bottom');
  });
});
