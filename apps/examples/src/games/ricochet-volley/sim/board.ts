'worklet';

import { randomBetween, randomInt } from '@pewpew/loop';
import { clamp, sweepBox, sweepSegment, type Sweep } from '@pewpew/loop/geom';
import {
  BLOCK_CHANCE,
  CELL,
  COLUMNS,
  DOUBLE_CHANCE,
  EXTRA_BALL,
  FLOOR,
  LEFT,
  RIGHT,
  ROWS,
  ROWS_TO_CLEAR,
  TOP,
} from './rules.ts';
import type { World } from './world.ts';

export const HIT_NOTHING = -1;
const HIT_WALL = -2;
export const HIT_FLOOR = -3;

export function cellLeft(cell: number): number {
  return LEFT + (cell % COLUMNS) * CELL;
}

export function cellTop(cell: number): number {
  return TOP + Math.floor(cell / COLUMNS) * CELL;
}

export function columnAt(x: number): number {
  return clamp(Math.floor((x - LEFT) / CELL), 0, COLUMNS - 1);
}

export function rowAt(y: number): number {
  return clamp(Math.floor((y - TOP) / CELL), 0, ROWS - 1);
}

/** What a sweep that has been begun meets first: a block's cell, or one of the `HIT_` values. */
export function sweepBoard(sweep: Sweep, cells: ArrayLike<number>): number {
  const { from, motion } = sweep;
  const radius = sweep.radius[0];
  const left = from[0] + Math.min(0, motion[0]) - radius;
  const right = from[0] + Math.max(0, motion[0]) + radius;
  const top = from[1] + Math.min(0, motion[1]) - radius;
  const bottom = from[1] + Math.max(0, motion[1]) + radius;
  let hit = HIT_NOTHING;
  if (bottom >= FLOOR && sweepSegment(sweep, LEFT, FLOOR, RIGHT, FLOOR)) hit = HIT_FLOOR;
  if (top <= TOP && sweepSegment(sweep, LEFT, TOP, RIGHT, TOP)) hit = HIT_WALL;
  if (left <= LEFT && sweepSegment(sweep, LEFT, TOP, LEFT, FLOOR)) hit = HIT_WALL;
  if (right >= RIGHT && sweepSegment(sweep, RIGHT, TOP, RIGHT, FLOOR)) hit = HIT_WALL;
  for (let row = rowAt(top), lastRow = rowAt(bottom); row <= lastRow; row++) {
    for (let column = columnAt(left), last = columnAt(right); column <= last; column++) {
      const cell = row * COLUMNS + column;
      if (cells[cell] <= 0) continue;
      const x = cellLeft(cell);
      const y = cellTop(cell);
      if (sweepBox(sweep, x, y, x + CELL, y + CELL)) hit = cell;
    }
  }
  return hit;
}

export function hasBlockFrom({ board }: World, firstRow: number): boolean {
  for (let cell = firstRow * COLUMNS; cell < ROWS * COLUMNS; cell++) {
    if (board.cells[cell] > 0) return true;
  }
  return false;
}

/** Moves everything down a row. The top row stays free, as a way round behind the blocks. */
export function dealRow({ board, game }: World): void {
  const { cells, rowsDealt } = board;
  cells.copyWithin(COLUMNS, 0);
  if (rowsDealt[0] === ROWS_TO_CLEAR) return;
  const row = ++rowsDealt[0];
  // Balls grow by one a row and blocks a little faster, so the last rows need good angles.
  const hits = row + Math.floor((row * row) / ROWS_TO_CLEAR / 2);
  for (let column = 0; column < COLUMNS; column++) {
    if (randomBetween(game.random, 0, 1) >= BLOCK_CHANCE) continue;
    const isDouble = randomBetween(game.random, 0, 1) < DOUBLE_CHANCE;
    cells[COLUMNS + column] = isDouble ? hits * 2 : hits;
  }
  cells[COLUMNS + randomInt(game.random, COLUMNS)] = EXTRA_BALL;
}
