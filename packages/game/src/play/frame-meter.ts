export const HITCH_BUDGET_MS_PER_SECOND = 10;

const WINDOW_MS = 1000;
const MOST_FRAMES = 512;
/** A longer gap is the app being away, not a slow frame. */
const AWAY_MS = 2000;
/** A frame is late once it has taken this many of the display's periods. */
const LATE_PERIODS = 1.5;
/** A steady 20 frames a second is a slow game, not a slow display. */
const LONGEST_PERIOD_MS = 1000 / 30;

export interface FrameReport {
  readonly framesPerSecond: number;
  readonly worstFrameMs: number;
  /** How late the late frames were, in all, for each second that passed. */
  readonly hitchMsPerSecond: number;
}

function reportOf(frames: Float64Array, totalMs: number): FrameReport {
  frames.sort();
  const periodMs = Math.min(frames[frames.length >> 1], LONGEST_PERIOD_MS);
  const late = frames.filter((frameMs) => frameMs > periodMs * LATE_PERIODS);
  const lateMs = late.reduce((sum, frameMs) => sum + frameMs - periodMs, 0);
  return {
    framesPerSecond: (frames.length * 1000) / totalMs,
    worstFrameMs: frames[frames.length - 1],
    hitchMsPerSecond: (lateMs * 1000) / totalMs,
  };
}

/** Returns a function to call with each frame's time. It reports once a second. */
export function createFrameMeter(
  onReport: (report: FrameReport) => void,
): (frameMs: number) => void {
  const frames = new Float64Array(MOST_FRAMES);
  const totalMs = new Float64Array(1);
  let count = 0;
  return (frameMs) => {
    if (!(frameMs > 0 && frameMs < AWAY_MS)) return;
    frames[count++] = frameMs;
    totalMs[0] += frameMs;
    if (totalMs[0] < WINDOW_MS && count < MOST_FRAMES) return;
    onReport(reportOf(frames.subarray(0, count), totalMs[0]));
    count = 0;
    totalMs[0] = 0;
  };
}
