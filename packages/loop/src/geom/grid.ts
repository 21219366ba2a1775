'worklet';

import { clamp } from './vec2.ts';

/** Bodies sorted into square cells. It is the spatial hash's index, and knows nothing of motion. */
export interface Grid {
  readonly cellsPerUnit: number;
  readonly columns: number;
  readonly rows: number;
  /** Where each cell's bodies start in the sorted arrays. The next cell's start is its end. */
  readonly cellStart: Int32Array;
  readonly cellOfBody: Int32Array;
  /** Bodies in cell order, with copies of their positions so that a search reads straight on. */
  readonly sortedBody: Int32Array;
  readonly sortedX: Float64Array;
  readonly sortedY: Float64Array;
}

/** `reach` is the longest distance that `searchPairs` will be asked for. */
export function createGrid(width: number, height: number, reach: number, capacity: number): Grid {
  // The margin keeps rounding from putting a pair two cells apart.
  const cellsPerUnit = 1 / (reach * 1.000001);
  const columns = Math.floor(width * cellsPerUnit) + 1;
  const rows = Math.floor(height * cellsPerUnit) + 1;
  return {
    cellsPerUnit,
    columns,
    rows,
    // An empty cell ends each row and an empty row ends the grid, so searches need no edge tests.
    cellStart: new Int32Array((columns + 1) * (rows + 1) + 1),
    cellOfBody: new Int32Array(capacity),
    sortedBody: new Int32Array(capacity),
    sortedX: new Float64Array(capacity),
    sortedY: new Float64Array(capacity),
  };
}

/** A counting sort. `points` holds x and y in turn; one off the grid goes in the nearest cell. */
export function sortIntoCells(grid: Grid, points: Float64Array, count: number): void {
  const { cellsPerUnit, columns, rows, cellStart, cellOfBody, sortedBody, sortedX, sortedY } = grid;
  const rowLength = columns + 1;
  cellStart.fill(0);
  for (let body = 0, at = 0; body < count; body++, at += 2) {
    let column = points[at] * cellsPerUnit;
    let row = points[at + 1] * cellsPerUnit;
    if (column < 0 || column >= columns) column = clamp(column, 0, columns - 1);
    if (row < 0 || row >= rows) row = clamp(row, 0, rows - 1);
    const cell = (row | 0) * rowLength + (column | 0);
    cellOfBody[body] = cell;
    cellStart[cell] += 1;
  }
  // Each entry becomes its cell's end, and placing the bodies walks it back to the start.
  for (let cell = 0, total = 0, cells = cellStart.length; cell < cells; cell++) {
    total += cellStart[cell];
    cellStart[cell] = total;
  }
  for (let body = 0, at = 0; body < count; body++, at += 2) {
    const slot = --cellStart[cellOfBody[body]];
    sortedBody[slot] = body;
    sortedX[slot] = points[at];
    sortedY[slot] = points[at + 1];
  }
}

/**
 * Writes each pair nearer than `distance` once, and returns how many numbers that took. If that is
 * more than `pairs` holds, it has given up part way.
 */
export function searchPairs(grid: Grid, distance: number, pairs: Int32Array): number {
  const { cellStart, cellOfBody, sortedBody, sortedX, sortedY } = grid;
  const rowLength = grid.columns + 1;
  const limit = distance * distance;
  const count = cellStart[cellStart.length - 1];
  const room = pairs.length;
  let written = 0;
  for (let slot = 0; slot < count && written <= room; slot++) {
    const x = sortedX[slot];
    const y = sortedY[slot];
    const body = sortedBody[slot];
    const cell = cellOfBody[body];
    // Half of the neighbourhood is two runs: the rest of this cell with the one to its right,
    // then the three below. The other half finds this body in its turn. Every pair is written and
    // only a near one kept, since a branch here would be guessed wrong half the time.
    for (let other = slot + 1, end = cellStart[cell + 2]; other < end; other++) {
      const dx = sortedX[other] - x;
      const dy = sortedY[other] - y;
      pairs[written] = body;
      pairs[written + 1] = sortedBody[other];
      written += +(dx * dx + dy * dy < limit) << 1;
    }
    const below = cell + rowLength;
    for (let other = cellStart[below - 1], end = cellStart[below + 2]; other < end; other++) {
      const dx = sortedX[other] - x;
      const dy = sortedY[other] - y;
      pairs[written] = body;
      pairs[written + 1] = sortedBody[other];
      written += +(dx * dx + dy * dy < limit) << 1;
    }
  }
  return written;
}
