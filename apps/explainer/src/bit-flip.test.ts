import { LEVELS } from '@pewpew/game/sim';
import { describe, expect, it } from 'vitest';
import { playFlipped, recordOriginal } from './bit-flip.ts';

const original = recordOriginal(LEVELS[2]);
const flip = (float, bit, isSteered = false) =>
  playFlipped(original, { tick: 700, float, bit, isSteered });

describe('a flipped bit', () => {
  it('moves the float to its neighbour, and parts the hashes on that tick', () => {
    const { before, after, blamed, partedAt } = flip('run.scrollSpeed', 0);
    const [first, second] = new Int32Array(Float32Array.of(before, after).buffer);
    expect(Math.abs(first - second)).toBe(1);
    expect({ blamed, partedAt }).toEqual({ blamed: 'run.scrollSpeed', partedAt: 700 });
  });

  it('is caught by the next stored hash if it lasts', () => {
    expect(flip('run.scrollSpeed', 0)).toMatchObject({ rejoinedAt: null, caughtAt: 900 });
  });

  it('heals when its body leaves', () => {
    const { rejoinedAt, hashes } = flip('bodies.x[0]', 0);
    expect(rejoinedAt).toBeGreaterThan(700);
    expect(hashes[rejoinedAt - 1]).not.toBe(original.hashes[rejoinedAt - 1]);
  });

  it('ruins fixed commands when it is weighty, while a bot that decides copes', () => {
    const [fixed, steered] = [false, true].map((isSteered) =>
      flip('run.scrollSpeed', 21, isSteered),
    );
    expect(fixed.result.hits).toBeGreaterThan(original.result.hits);
    expect(steered.result.hits).toBeLessThan(fixed.result.hits);
  });
});
