import { describe, expect, it } from 'vitest';
import { createFrameLoop } from './frame-loop.ts';
import { createFrameMeter } from './frame-meter.ts';
import { runJob } from './job.ts';

function setUpLoop(onFrame: (frameMs: number) => void) {
  const waiting = new Map();
  let handles = 0;
  const source = {
    request: (callback) => (waiting.set(++handles, callback), handles),
    cancel: (handle) => waiting.delete(handle),
  };
  const vsync = (timeMs: number) => {
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(timeMs);
  };
  return { vsync, ...createFrameLoop(source, onFrame) };
}

describe('the frame loop', () => {
  it('is one loop when a view is mounted again, even before the old one has gone', () => {
    const frames: number[] = [];
    const { start, vsync } = setUpLoop((frameMs) => frames.push(frameMs));
    const stopOld = start();
    const stopNew = start();
    vsync(100);
    stopOld();
    stopOld();
    vsync(116);
    stopNew();
    vsync(132);
    start();
    vsync(9000);
    expect(frames).toEqual([NaN, 16, NaN]);
  });

  it('outlives a frame that throws', () => {
    const { start, vsync } = setUpLoop(() => {
      throw new Error('bad frame');
    });
    start();
    expect(() => vsync(0)).toThrow('bad frame');
    expect(() => vsync(16)).toThrow('bad frame');
  });
});

describe('the frame meter', () => {
  const reportOf = (frames: number[]) => {
    const reports = [];
    frames.forEach(createFrameMeter((report) => reports.push(report)));
    expect(reports).toHaveLength(1);
    return reports[0];
  };

  it.each([30, 60, 144, 240])('finds no hitch at a steady %d Hz', (hertz) => {
    const report = reportOf(Array(hertz + 1).fill(1000 / hertz));
    expect(report.hitchMsPerSecond).toBe(0);
    expect(report.framesPerSecond).toBeCloseTo(hertz);
  });

  it('counts how late the late frames were', () => {
    const report = reportOf([50, NaN, -5, 3_600_000, ...Array(95).fill(10)]);
    expect(report).toEqual({ framesPerSecond: 96, worstFrameMs: 50, hitchMsPerSecond: 40 });
  });

  it('does not take a slow game for a slow display', () => {
    expect(reportOf(Array(10).fill(100)).hitchMsPerSecond).toBeGreaterThan(600);
  });
});

describe('a job', () => {
  function setUp(steps: number, end: () => string) {
    const log = [];
    const queue = [];
    let nowMs = 0;
    function* job() {
      for (let step = 1; step <= steps; step++) {
        nowMs += 3;
        yield step / steps;
      }
      return end();
    }
    const cancel = runJob(job(), {
      now: () => nowMs,
      later: (work) => queue.push(work),
      onProgress: (share) => log.push(share),
      onEnd: (state) => log.push(state),
    });
    const drain = () => {
      while (queue.length > 0) queue.shift()();
    };
    return { log, cancel, drain, slice: () => queue.shift()() };
  }

  it('gives the screen a turn after each slice', () => {
    const { log, drain } = setUp(10, () => 'proof');
    drain();
    expect(log).toEqual([0.3, 0.6, 0.9, { status: 'done', value: 'proof' }]);
  });

  it('reports a failure, and nothing once cancelled', () => {
    const error = new Error('cut short');
    const failing = setUp(1, () => {
      throw error;
    });
    failing.drain();
    expect(failing.log).toEqual([{ status: 'failed', error }]);
    const cancelled = setUp(10, () => 'proof');
    cancelled.slice();
    cancelled.cancel();
    cancelled.drain();
    expect(cancelled.log).toEqual([0.3]);
  });
});
