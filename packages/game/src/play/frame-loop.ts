export interface FrameSource {
  request(callback: (timeMs: number) => void): number;
  cancel(handle: number): void;
}

export interface FrameLoop {
  /** Returns a stop. However many are started, there is one loop, until the last one stops. */
  start(): () => void;
}

/** Calls `onFrame` with the time since the last frame, which is NaN on the first. */
export function createFrameLoop(
  source: FrameSource,
  onFrame: (frameMs: number) => void,
): FrameLoop {
  const lastTimeMs = new Float64Array(1);
  const holders = new Set<object>();
  let handle = 0;

  const frame = (timeMs: number): void => {
    const frameMs = timeMs - lastTimeMs[0];
    lastTimeMs[0] = timeMs;
    // Asked for first, so that a frame which throws is not the last one.
    handle = source.request(frame);
    onFrame(frameMs);
  };

  return {
    start() {
      const holder = {};
      if (holders.size === 0) {
        lastTimeMs[0] = NaN;
        handle = source.request(frame);
      }
      holders.add(holder);
      return () => {
        if (holders.delete(holder) && holders.size === 0) source.cancel(handle);
      };
    },
  };
}
