import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createSpatialHash, fillSpatialHash, findNear, findPairs } from './spatial-hash.ts';

const coordinate = fc.oneof(
  { weight: 20, arbitrary: fc.integer({ min: -40, max: 280 }).map((quarters) => quarters / 4) },
  { weight: 1, arbitrary: fc.constantFrom(-1e12, 1e12) },
);
const scenes = fc.record({
  points: fc.array(fc.tuple(coordinate, coordinate), { maxLength: 80, size: 'max' }),
  width: fc.integer({ min: 1, max: 60 }),
  height: fc.integer({ min: 1, max: 60 }),
  pairDistance: fc.constantFrom(0.25, 3, 5, 10, 100),
  stride: fc.integer({ min: 2, max: 4 }),
});

function fill({ points, ...options }) {
  const hash = createSpatialHash({ ...options, capacity: 80 });
  const positions = new Float64Array(80 * options.stride);
  fillSpatialHash(hash, positions, 80);
  points.forEach((point, body) => positions.set(point, body * options.stride));
  fillSpatialHash(hash, positions, points.length);
  return hash;
}

const isNear = (a, b, distance) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 < distance ** 2;

describe('a spatial hash', () => {
  it('finds each pair that brute force finds, once', () => {
    const property = fc.property(scenes, (scene) => {
      const pairs = new Int32Array(80 * 79);
      const found = Array.from({ length: findPairs(fill(scene), pairs) }, (_, pair) =>
        String(pairs.slice(pair * 2, pair * 2 + 2).sort()),
      );
      const expected = scene.points.flatMap((a, i) =>
        scene.points.flatMap((b, j) =>
          i < j && isNear(a, b, scene.pairDistance) ? `${i},${j}` : [],
        ),
      );
      expect(found.sort()).toEqual(expected.sort());
    });
    fc.assert(property, { seed: 4, numRuns: 300 });
  });

  it('finds the bodies near a point that brute force finds', () => {
    const property = fc.property(
      scenes,
      coordinate,
      coordinate,
      fc.nat(40),
      (scene, x, y, reach) => {
        const found = new Int32Array(80);
        const count = findNear(fill(scene), x, y, reach, found);
        const expected = scene.points.flatMap((a, body) => (isNear(a, [x, y], reach) ? body : []));
        expect([...found.slice(0, count).sort()]).toEqual(expected);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  it("keeps its order of pairs, on which games' replays depend", () => {
    const points = Array.from({ length: 80 }, (_, body) => [
      (body * body * 37) % 59,
      (body * 23) % 53,
    ]);
    const pairs = new Int32Array(1000);
    const count = findPairs(
      fill({ points, width: 60, height: 60, pairDistance: 3.7, stride: 2 }),
      pairs,
    );
    expect(pairs.slice(0, count * 2).join(' ')).toMatchInlineSnapshot(
      `"37 21 53 60 44 74 44 51 44 67 74 51 74 67 51 67 35 42 65 58 58 5 58 28 5 28 26 72 26 33 3 56 77 17 77 24 17 24 1 54 1 31 54 31 15 8 61 38 38 22 38 75 22 75 75 6 52 36 6 43 36 66 20 50 41 18 11 48 69 23 9 39"`,
    );
  });

  const options = { width: 10, height: 10, pairDistance: 1, capacity: 4 };

  it('refuses positions with the wrong stride', () => {
    expect(() => fillSpatialHash(createSpatialHash(options), new Float32Array(12), 4)).toThrow(
      '4 bodies with a stride of 2 take 8 numbers, but positions has 12',
    );
  });

  it('refuses a bad count, a NaN position and too little room for results', () => {
    const hash = createSpatialHash(options);
    const positions = new Float32Array(8);
    expect(() => fillSpatialHash(hash, positions, 5)).toThrow('from 0 to 4, not 5');
    fillSpatialHash(hash, positions, 4);
    expect(() => findPairs(hash, new Int32Array(10))).toThrow('more than 5 pairs');
    expect(() => findNear(hash, 0, 0, 1, new Int32Array(3))).toThrow('more than 3 bodies');
    expect(() => fillSpatialHash(hash, positions.fill(NaN, 2), 4)).toThrow('Body 1 is at (NaN');
  });

  it.each(['width', 'height', 'pairDistance', 'capacity', 'stride'])(
    'refuses a %s of 0',
    (name) => {
      expect(() => createSpatialHash({ ...options, [name]: 0 })).toThrow(name);
    },
  );
});
