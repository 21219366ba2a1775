import { describe, expect, it } from 'vitest';
import { cosT, hashU32, randomInt, randomU32, seedRandom, sinT } from './index.ts';

/** sfc32 from its definition, in exact integers. */
function* referenceSfc32([a, b, c, counter]) {
  const word = (value) => BigInt.asUintN(32, value);
  for (;;) {
    const result = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c + (c << 3n)), word(word((c << 21n) | (c >> 11n)) + result)];
    yield Number(result);
  }
}

describe('sfc32', () => {
  it('matches the definition', () => {
    const words = seedRandom(new Uint32Array(4), 42);
    const reference = referenceSfc32(Array.from(words, BigInt));
    for (let draw = 0; draw < 1000; draw++) expect(randomU32(words)).toBe(reference.next().value);
  });

  it('spreads whole numbers evenly over their range', () => {
    const words = seedRandom(new Uint32Array(4), 0);
    const counts = [0, 0, 0, 0, 0, 0];
    for (let draw = 0; draw < 60_000; draw++) counts[randomInt(words, 6)] += 1;
    expect(counts.map((count) => Math.round(count / 1000))).toEqual([10, 10, 10, 10, 10, 10]);
  });

  it('needs four words', () => {
    expect(() => seedRandom(new Uint32Array(3), 1)).toThrow(/needs 4 words/);
  });
});

describe('hashU32', () => {
  it('gives unrelated results for neighbouring entities and ticks', () => {
    const seen = new Set();
    let odd = 0;
    for (let entity = 0; entity < 100; entity++) {
      for (let tick = 0; tick < 100; tick++) {
        seen.add(hashU32(7, entity, tick));
        odd += hashU32(7, entity, tick) & 1;
      }
    }
    expect(seen.size).toBe(10_000);
    expect(Math.abs(odd - 5000)).toBeLessThan(150);
  });
});

describe('sinT and cosT', () => {
  it('stay within 1e-9 of the true values, and within -1 to 1', () => {
    let worst = 0;
    for (let angle = -1000; angle <= 1000; angle += 0.0137) {
      worst = Math.max(worst, Math.abs(sinT(angle) - Math.sin(angle)));
      worst = Math.max(worst, Math.abs(cosT(angle) - Math.cos(angle)));
    }
    expect(worst).toBeLessThan(1e-9);
    expect([sinT(0), cosT(0), sinT(-Math.PI / 2)]).toEqual([0, 1, -1]);
  });
});
