'worklet';

import type { Pen } from '@pewpew/loop/skia';
import type { Show } from '../show.ts';
import { cellLeft, cellTop } from '../sim/board.ts';
import { CELL, EXTRA_BALL, EXTRA_BALL_RADIUS } from '../sim/rules.ts';
import { drawNumber } from './digits.ts';
import type { Colors } from './palette.ts';

const BLOCK_HALF = CELL / 2 - 2;
const SQUASH_MS = 90;
const BURST_MS = 300;
const PLUS = 'M-5 0H5M0-5V5';

function colorOf(hits: number, colors: Colors): string {
  if (hits === EXTRA_BALL) return colors.accent;
  return hits < 5
    ? colors.light
    : hits < 12
      ? colors.medium
      : hits < 30
        ? colors.heavy
        : colors.heaviest;
}

function square(half: number): Parameters<Pen['canvas']['drawRRect']>[0] {
  return { rect: { x: -half, y: -half, width: half * 2, height: half * 2 }, rx: 8, ry: 8 };
}

function drawContents(pen: Pen, hits: number, squash: number, colors: Colors): void {
  const { canvas, fill, stroke } = pen;
  if (hits === EXTRA_BALL) {
    canvas.drawCircle(0, 0, EXTRA_BALL_RADIUS + 5, fill(colors.accent, 0.15));
    canvas.drawCircle(0, 0, EXTRA_BALL_RADIUS, stroke(colors.accent, 2.5));
    canvas.drawPath(pen.path(PLUS), stroke(colors.accent, 2.5));
    return;
  }
  canvas.drawRRect(square(BLOCK_HALF - squash * 3), fill(colorOf(hits, colors)));
  canvas.drawRRect(square(BLOCK_HALF - 4 - squash * 3), stroke(colors.panel, 1.5, 0.2));
  drawNumber(pen, hits, 0, 0, colors.panel);
}

/** Draws `cells` as they stand once the hits up to `atMs` have been taken off them. */
export function drawCells(
  pen: Pen,
  cells: readonly number[],
  hitsAtMs: Show['hitsAtMs'],
  atMs: number,
  colors: Colors,
): void {
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === 0) continue;
    const times = hitsAtMs[cell] ?? [];
    let taken = 0;
    while (taken < times.length && times[taken] <= atMs) taken += 1;
    const sinceHitMs = taken > 0 ? atMs - times[taken - 1] : Infinity;
    pen.canvas.save();
    pen.canvas.translate(cellLeft(cell) + CELL / 2, cellTop(cell) + CELL / 2);
    if (taken < Math.abs(cells[cell])) {
      drawContents(pen, cells[cell] - taken, Math.max(0, 1 - sinceHitMs / SQUASH_MS), colors);
    } else if (sinceHitMs < BURST_MS) {
      const left = 1 - sinceHitMs / BURST_MS;
      const color = colorOf(Math.min(cells[cell], 1), colors);
      pen.canvas.drawRRect(square(BLOCK_HALF * left), pen.fill(color, 0.6 * left));
      pen.canvas.drawRRect(square(BLOCK_HALF * (1.5 - left / 2)), pen.stroke(color, 3, 0.8 * left));
    }
    pen.canvas.restore();
  }
}
