import { encodeReplay } from '@pewpew/loop/replay';
import { describe, expect, it } from 'vitest';
import { findDaily, finish, openReplay, proveLevel } from './index.ts';

describe('the daily level', () => {
  it('is proven, and different, on each day of a week', () => {
    const seeds = new Set();
    for (let day = 0; day < 7; day++) {
      const date = new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
      const { level, proof } = finish(findDaily(date));
      expect(finish(openReplay(encodeReplay(proof)))).toMatchObject({
        setup: { level },
        result: { won: true },
      });
      seeds.add(level.seed);
    }
    expect(seeds.size).toBe(7);
  });

  it('is the same in every release, since players compare scores', () => {
    const { name, seed, formations } = finish(findDaily('2027-01-01')).level;
    expect({ name, seed, formations }).toMatchInlineSnapshot(`
      {
        "formations": {
          "column": 2,
          "crossfire": 3,
          "fork": 2,
          "gates": 1,
          "minefield": 1,
        },
        "name": "Restless Shoal",
        "seed": 989646762,
      }
    `);
  });

  it('tries the next seed when one fails', () => {
    const first = finish(findDaily('2027-01-01'));
    function* failFirst(level) {
      return level.seed === first.level.seed ? null : yield* proveLevel(level);
    }
    const second = finish(findDaily('2027-01-01', failFirst));
    expect(second.attempts).toBeGreaterThan(first.attempts);
    expect(second.level.seed).not.toBe(first.level.seed);
  });

  it.each(['2027-02-30', '2027-1-1', 'today', '', '+010000-01', 'a\nb'])(
    'refuses the date %j',
    (date) => {
      expect(() => finish(findDaily(date))).toThrow(
        /^".*" is not a real date written as YYYY-MM-DD/,
      );
    },
  );
});
