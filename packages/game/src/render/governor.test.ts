import { describe, expect, it } from 'vitest';
import { createGovernor, drawingSize, governFrame } from './governor.ts';

const widthOf = (governor) => drawingSize(governor, 400, 800, 1)[0];

/** Runs a machine whose frame time depends on the share of pixels drawn. Returns the resizes. */
function run(governor, seconds, frameMsAt) {
  let changes = 0;
  for (let elapsedMs = 0; elapsedMs < seconds * 1000;) {
    const frameMs = frameMsAt((widthOf(governor) / 400) ** 2);
    elapsedMs += frameMs;
    if (governFrame(governor, frameMs)) changes++;
  }
  return changes;
}

const slowGpu = (fullMs) => (pixels) => Math.max(1000 / 60, fullMs * pixels);

describe('the governor', () => {
  it.each([60, 90, 120, 144, 240])('leaves a smooth %i Hz display alone', (hertz) => {
    expect(run(createGovernor(), 60, () => 1000 / hertz)).toBe(0);
  });

  it('drops pixels until frames are fast enough, and no further', () => {
    const governor = createGovernor();
    run(governor, 3, slowGpu(40));
    expect(widthOf(governor)).toBe(268);
  });

  it('takes them back when the load passes', () => {
    const governor = createGovernor();
    run(governor, 5, slowGpu(70));
    expect(widthOf(governor)).toBeLessThan(250);
    run(governor, 20, slowGpu(10));
    expect(widthOf(governor)).toBe(400);
  });

  it('tries a size that failed ever more rarely', () => {
    const governor = createGovernor();
    run(governor, 200, slowGpu(24));
    expect(run(governor, 100, slowGpu(24))).toBeLessThanOrEqual(4);
  });

  it('keeps every pixel on a 30 Hz display, where fewer would not help', () => {
    const governor = createGovernor();
    run(governor, 10, () => 1000 / 30);
    expect(run(governor, 60, () => 1000 / 30)).toBe(0);
    expect(widthOf(governor)).toBe(400);
  });

  it('stays at its smallest when even that is slow', () => {
    const governor = createGovernor();
    run(governor, 20, slowGpu(900));
    expect(run(governor, 60, slowGpu(900))).toBe(0);
    expect(widthOf(governor)).toBe(180);
  });

  it.each([-5, 0, NaN, undefined, 3_600_000, Infinity])('ignores one frame of %s ms', (frameMs) => {
    const governor = createGovernor();
    expect(governFrame(governor, frameMs)).toBe(false);
    expect(run(governor, 10, () => 1000 / 60)).toBe(0);
  });
});

it('a drawing buffer has 1 to 4096 pixels a side, and at most 2 to a point', () => {
  const governor = createGovernor();
  expect(drawingSize(governor, 390, 844, 3)).toEqual([780, 1688]);
  expect(drawingSize(governor, 5120, 1440, 2)).toEqual([4096, 1152]);
  expect(drawingSize(governor, 0, 0, 2)).toEqual([1, 1]);
});
