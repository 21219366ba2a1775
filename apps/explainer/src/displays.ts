export const STALL_MS = 140;

const steady = (hertz: number, count: number): number[] => Array<number>(count).fill(1000 / hertz);

/** The frame times, in milliseconds, that each kind of display hands the clock. */
export const DISPLAYS: Record<string, readonly number[]> = {
  '60 Hz': steady(60, 18),
  '120 Hz': steady(120, 36),
  'Busy phone': [17, 23, 11, 29, 14, 38, 9, 21, 45, 12, 19, 26, 10, 26],
  [`${STALL_MS} ms stall`]: [...steady(60, 5), STALL_MS, ...steady(60, 5)],
};
