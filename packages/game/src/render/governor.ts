/** Shares of the full width and height. Each has about two thirds of the pixels of the last. */
const SCALES = [1, 0.82, 0.67, 0.55, 0.45];
/** More pixels than this to a point cost fill rate and show nothing. */
const MAX_PIXEL_RATIO = 2;
/** The longest side of a texture that every WebGPU device, and nearly every WebGL2 one, allows. */
const MAX_SIDE_PIXELS = 4096;
/** Frames are judged by their mean over this long. */
const WINDOW_MS = 750;
/** No frame counts for more, so that one stall cannot spoil a window. */
const LONGEST_FRAME_MS = 100;
const SLOW_FRAME_MS = 21;
const SMOOTH_FRAME_MS = 17.5;
/** No display is slower than this. */
const SLOWEST_DISPLAY_MS = 45;
/** The lowest scale must take this share of the time that the full one did, or less. */
const WORTHWHILE_SHARE = 0.9;
/** Smooth windows before trying more pixels. It doubles each time that such a try fails. */
const FIRST_PATIENCE = 4;
const MAX_PATIENCE = 128;

const ELAPSED = 0;
const FULL_SCALE_MEAN = 1;
const TOLERATED = 2;

/** Chooses how many pixels to draw, from how long frames take. */
export interface Governor {
  /** An index into the scales: 0 is full resolution. */
  level: number;
  frames: number;
  smoothWindows: number;
  patience: number;
  hasJustRisen: boolean;
  /** Milliseconds sit in a typed array: on Hermes, a fraction in an object allocates. */
  readonly ms: Float64Array;
}

export function createGovernor(): Governor {
  return {
    level: 0,
    frames: 0,
    smoothWindows: 0,
    patience: FIRST_PATIENCE,
    hasJustRisen: false,
    ms: Float64Array.of(0, 0, SLOW_FRAME_MS),
  };
}

function lower(governor: Governor, meanMs: number): void {
  const { ms } = governor;
  if (governor.level === 0) ms[FULL_SCALE_MEAN] = meanMs;
  if (governor.hasJustRisen) governor.patience = Math.min(2 * governor.patience, MAX_PATIENCE);
  if (governor.level < SCALES.length - 1) {
    governor.level += 1;
    return;
  }
  const share = meanMs / ms[FULL_SCALE_MEAN];
  if (meanMs < SLOWEST_DISPLAY_MS && share > WORTHWHILE_SHARE) {
    // Pixels were never the cause: a 30 Hz display or a battery saver is. Take them back.
    ms[TOLERATED] = meanMs / WORTHWHILE_SHARE;
    governor.level = 0;
  }
}

function judge(governor: Governor, meanMs: number): void {
  const isSmooth = meanMs < SMOOTH_FRAME_MS;
  if (isSmooth) governor.ms[TOLERATED] = SLOW_FRAME_MS;
  if (meanMs > governor.ms[TOLERATED]) lower(governor, meanMs);
  governor.smoothWindows = isSmooth ? governor.smoothWindows + 1 : 0;
  governor.hasJustRisen = governor.level > 0 && governor.smoothWindows >= governor.patience;
  if (governor.hasJustRisen) {
    governor.level -= 1;
    governor.smoothWindows = 0;
  }
}

/** Takes one frame's time, and says whether `drawingSize` has changed. */
export function governFrame(governor: Governor, frameMs: number): boolean {
  if (!(frameMs > 0)) return false;
  const { ms, level } = governor;
  ms[ELAPSED] += Math.min(frameMs, LONGEST_FRAME_MS);
  governor.frames += 1;
  if (ms[ELAPSED] < WINDOW_MS) return false;
  judge(governor, ms[ELAPSED] / governor.frames);
  ms[ELAPSED] = 0;
  governor.frames = 0;
  return governor.level !== level;
}

/** The pixels to draw for a canvas of this many points. */
export function drawingSize(
  { level }: Governor,
  widthPoints: number,
  heightPoints: number,
  pixelRatio: number,
): [width: number, height: number] {
  const fittingRatio = MAX_SIDE_PIXELS / Math.max(widthPoints, heightPoints);
  const ratio = Math.min(pixelRatio, MAX_PIXEL_RATIO, fittingRatio) * SCALES[level];
  return [
    Math.max(1, Math.round(widthPoints * ratio)),
    Math.max(1, Math.round(heightPoints * ratio)),
  ];
}
