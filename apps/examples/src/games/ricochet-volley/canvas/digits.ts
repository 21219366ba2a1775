'worklet';

import type { Pen } from '@pewpew/loop/skia';

/** Strokes 8 wide and 14 high. Skia has no font of its own on the web or in Node. */
const DIGITS = [
  'M0 4a4 4 0 0 1 8 0v6a4 4 0 0 1-8 0Z',
  'M1.5 2.5 5 0v14',
  'M0 3.5a4 3.7 0 1 1 6.8 3L0 14h8',
  'M.5 2A3.8 3.4 0 1 1 3.8 6.6 4 3.7 0 1 1 0 11.5',
  'M6.5 14V0L-.5 10h9',
  'M7.5 0H1L.5 6.5A4.4 4.3 0 1 1 0 12.3',
  'M5.5 0 .6 7.9A4 4 0 1 0 4 6L1.5 6.6',
  'M0 0h8L2.5 14',
  'M4 6.4a3.4 3.2 0 1 1 .01 0 4 3.8 0 1 1-.02 0Z',
  'M2.5 14 7.4 6.1A4 4 0 1 0 4 8l2.5-.6',
];
const ADVANCE = 12;
const DIGIT_WIDTH = 8;
const DIGIT_HEIGHT = 14;

/** A whole number, centred on `(x, y)`. */
export function drawNumber(pen: Pen, value: number, x: number, y: number, color: string): void {
  const text = String(value);
  pen.canvas.save();
  pen.canvas.translate(x - ((text.length - 1) * ADVANCE + DIGIT_WIDTH) / 2, y - DIGIT_HEIGHT / 2);
  for (let place = 0; place < text.length; place++) {
    pen.canvas.drawPath(pen.path(DIGITS[Number(text[place])]), pen.stroke(color, 2.4));
    pen.canvas.translate(ADVANCE, 0);
  }
  pen.canvas.restore();
}
