'worklet';

import { clamp } from './vec2.ts';

/**
 * More cells mean fewer distances to test, but more counts to add up. This also sets the order of
 * pairs, so a change to it would break the replays of every game that uses the hash.
 */
const CELLS_PER_BODY = 3;

export interface SpatialHashOptions {
  /** The area from (0, 0). Bodies outside it are still found, only more slowly. */
  readonly width: number;
  readonly height: number;
  /** Two centres nearer than this are a pair. For equal circles it is their diameter. */
  readonly pairDistance: number;
  readonly capacity: number;
  /** Numbers for each body in `positions`, of which x and y come first. Default: 2. */
  readonly stride?: number;
}

/** Scratch space, rebuilt by each `fillSpatialHash`. It does not belong in the state buffer. */
export interface SpatialHash extends Required<SpatialHashOptions> {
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

function checkOption(name: string, value: number, isValid: boolean, wanted: string): void {
  if (!isValid) throw new RangeError(`A spatial hash's ${name} must be ${wanted}, not ${value}`);
}

export function createSpatialHash(options: SpatialHashOptions): SpatialHash {
  const { width, height, pairDistance, capacity } = options;
  const stride = options.stride ?? 2;
  for (const [name, value] of Object.entries({ width, height, pairDistance })) {
    checkOption(name, value, value > 0 && value < Infinity, 'a positive number');
  }
  checkOption('capacity', capacity, Number.isInteger(capacity) && capacity >= 1, '1 or more');
  checkOption('stride', stride, Number.isInteger(stride) && stride >= 2, '2 or more');
  const cells = capacity * CELLS_PER_BODY;
  // The margin keeps rounding from putting a pair two cells apart.
  const cellSize = Math.max(
    pairDistance * 1.000001,
    Math.sqrt((width * height) / cells),
    Math.max(width, height) / cells,
  );
  const cellsPerUnit = 1 / cellSize;
  const columns = Math.floor(width * cellsPerUnit) + 1;
  const rows = Math.floor(height * cellsPerUnit) + 1;
  return {
    width,
    height,
    pairDistance,
    capacity,
    stride,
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

function checkPositions(hash: SpatialHash, length: number, count: number): void {
  const { capacity, stride } = hash;
  if (length !== capacity * stride) {
    throw new RangeError(
      `${capacity} bodies with a stride of ${stride} take ${capacity * stride} numbers, but positions has ${length}`,
    );
  }
  if (count >>> 0 !== count || count > capacity) {
    throw new RangeError(`count must be a whole number from 0 to ${capacity}, not ${count}`);
  }
}

/** Sorts the first `count` bodies into cells. `positions` holds `capacity * stride` numbers. */
export function fillSpatialHash(
  hash: SpatialHash,
  positions: Float32Array | Float64Array,
  count: number,
): void {
  checkPositions(hash, positions.length, count);
  const { width, height, stride, cellsPerUnit, cellStart, cellOfBody } = hash;
  const { sortedBody, sortedX, sortedY } = hash;
  const rowLength = hash.columns + 1;
  const lastColumn = hash.columns - 1;
  const lastRow = hash.rows - 1;
  cellStart.fill(0);
  for (let body = 0, at = 0; body < count; body++, at += stride) {
    const x = positions[at];
    const y = positions[at + 1];
    let column = (x * cellsPerUnit) | 0;
    let row = (y * cellsPerUnit) | 0;
    if (!(x >= 0 && x < width && y >= 0 && y < height)) {
      if ((x + y) * 0 !== 0) throw new RangeError(`Body ${body} is at (${x}, ${y})`);
      column = clamp(x * cellsPerUnit, 0, lastColumn) | 0;
      row = clamp(y * cellsPerUnit, 0, lastRow) | 0;
    }
    const cell = row * rowLength + column;
    cellOfBody[body] = cell;
    cellStart[cell] += 1;
  }
  // Each entry becomes its cell's end, and placing the bodies walks it back to the start.
  for (let cell = 0, total = 0, cells = cellStart.length; cell < cells; cell++) {
    total += cellStart[cell];
    cellStart[cell] = total;
  }
  for (let body = count - 1, at = body * stride; body >= 0; body--, at -= stride) {
    const slot = --cellStart[cellOfBody[body]];
    sortedBody[slot] = body;
    sortedX[slot] = positions[at];
    sortedY[slot] = positions[at + 1];
  }
}

function tooMany(what: string, room: number): RangeError {
  return new RangeError(`There are more than ${room} ${what}: pass a longer array`);
}

/**
 * Writes each pair of bodies nearer than `pairDistance` once, as two indexes, and returns how
 * many pairs there are. The same positions always give the same order.
 */
export function findPairs(hash: SpatialHash, pairs: Int32Array): number {
  const { cellStart, cellOfBody, sortedBody, sortedX, sortedY } = hash;
  const rowLength = hash.columns + 1;
  const limit = hash.pairDistance * hash.pairDistance;
  const count = cellStart[cellStart.length - 1];
  let written = 0;
  for (let slot = 0; slot < count; slot++) {
    const x = sortedX[slot];
    const y = sortedY[slot];
    const body = sortedBody[slot];
    const cell = cellOfBody[body];
    // Half of the neighbourhood is two runs: the rest of this cell with the one to its right,
    // then the three below. The other half finds this body in its turn.
    for (let other = slot + 1, end = cellStart[cell + 2]; other < end; other++) {
      const dx = sortedX[other] - x;
      const dy = sortedY[other] - y;
      if (dx * dx + dy * dy < limit) {
        pairs[written++] = body;
        pairs[written++] = sortedBody[other];
      }
    }
    const below = cell + rowLength;
    for (let other = cellStart[below - 1], end = cellStart[below + 2]; other < end; other++) {
      const dx = sortedX[other] - x;
      const dy = sortedY[other] - y;
      if (dx * dx + dy * dy < limit) {
        pairs[written++] = body;
        pairs[written++] = sortedBody[other];
      }
    }
  }
  // A typed array ignores writes past its end, so one test here covers them all.
  if (written > pairs.length) throw tooMany('pairs', pairs.length >> 1);
  return written >> 1;
}

/** Writes the index of each body nearer than `distance` to `(x, y)`, and returns how many. */
export function findNear(
  hash: SpatialHash,
  x: number,
  y: number,
  distance: number,
  found: Int32Array,
): number {
  const { cellsPerUnit, cellStart, sortedBody, sortedX, sortedY, columns, rows } = hash;
  const firstColumn = clamp((x - distance) * cellsPerUnit, 0, columns - 1) | 0;
  const lastColumn = clamp((x + distance) * cellsPerUnit, 0, columns - 1) | 0;
  const lastRow = clamp((y + distance) * cellsPerUnit, 0, rows - 1) | 0;
  let count = 0;
  for (let row = clamp((y - distance) * cellsPerUnit, 0, rows - 1) | 0; row <= lastRow; row++) {
    const end = cellStart[row * (columns + 1) + lastColumn + 1];
    for (let slot = cellStart[row * (columns + 1) + firstColumn]; slot < end; slot++) {
      const dx = sortedX[slot] - x;
      const dy = sortedY[slot] - y;
      if (dx * dx + dy * dy < distance * distance) found[count++] = sortedBody[slot];
    }
  }
  if (count > found.length) throw tooMany('bodies near', found.length);
  return count;
}
