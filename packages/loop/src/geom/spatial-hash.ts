'worklet';

import { createGrid, searchPairs, sortIntoCells, type Grid } from './grid.ts';
import { sortIndexes, sortPairs } from './sort.ts';
import { clamp } from './vec2.ts';

// Bodies move little in a tick, so the hash sorts them only now and then. Each sort lists the pairs
// that could meet before any body strays further than `slack`, and later ticks test only those.
// Results come in index order, so that they never show when the last sort was.

/** Larger cells give more slack and so fewer sorts, but more candidates to test. */
const BODIES_PER_CELL = 0.6;
/** A crowd with more candidates than this for each body is sorted in every tick. */
const CANDIDATES_PER_BODY = 8;
/** Just under half, since both bodies of a pair may stray, and rounding must not lose them. */
const SLACK_SHARE = 0.499;
const UNSORTED = -1;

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

/** Scratch space. No result depends on what it held before, so it stays out of the state buffer. */
export interface SpatialHash {
  readonly pairDistance: number;
  readonly capacity: number;
  readonly stride: number;
  /** Candidates were nearer than this at the last sort. */
  readonly reach: number;
  readonly slack: number;
  readonly grid: Grid;
  /** Each body's x and y: now, and at the last sort. */
  readonly points: Float64Array;
  readonly anchors: Float64Array;
  readonly candidates: Int32Array;
  /** Numbers in use in `candidates`. More than it holds means that there were too many. */
  readonly candidatesEnd: Int32Array;
  readonly sortedCount: Int32Array;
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
  const cells = capacity / BODIES_PER_CELL;
  const reach = Math.max(
    pairDistance,
    Math.sqrt((width * height) / cells),
    Math.max(width, height) / cells,
  );
  return {
    pairDistance,
    capacity,
    stride,
    reach,
    slack: (reach - pairDistance) * SLACK_SHARE,
    grid: createGrid(width, height, reach, capacity),
    points: new Float64Array(capacity * 2),
    anchors: new Float64Array(capacity * 2),
    candidates: new Int32Array(capacity * CANDIDATES_PER_BODY * 2),
    candidatesEnd: new Int32Array(1),
    sortedCount: new Int32Array(1),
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

function isCrowded({ candidates, candidatesEnd }: SpatialHash): boolean {
  return candidatesEnd[0] > candidates.length;
}

function sortAfresh(hash: SpatialHash, count: number): void {
  const { grid, points, anchors } = hash;
  hash.sortedCount[0] = UNSORTED;
  for (let at = 0, end = count * 2; at < end; at += 2) {
    const x = (anchors[at] = points[at]);
    const y = (anchors[at + 1] = points[at + 1]);
    if ((x + y) * 0 !== 0) throw new RangeError(`Body ${at / 2} is at (${x}, ${y})`);
  }
  sortIntoCells(grid, anchors, count);
  hash.candidatesEnd[0] = searchPairs(grid, hash.reach, hash.candidates);
  hash.sortedCount[0] = count;
}

/** Takes in the first `count` bodies. `positions` holds `capacity * stride` numbers. */
export function fillSpatialHash(
  hash: SpatialHash,
  positions: Float32Array | Float64Array,
  count: number,
): void {
  checkPositions(hash, positions.length, count);
  const { stride, points, anchors } = hash;
  const slackSquared = hash.slack * hash.slack;
  let isStale = count !== hash.sortedCount[0] || isCrowded(hash);
  for (let from = 0, at = 0, end = count * 2; at < end; from += stride, at += 2) {
    const dx = (points[at] = positions[from]) - anchors[at];
    const dy = (points[at + 1] = positions[from + 1]) - anchors[at + 1];
    // Negated, so that NaN counts as having strayed.
    if (!(dx * dx + dy * dy <= slackSquared)) isStale = true;
  }
  if (isStale) sortAfresh(hash, count);
}

function tooMany(what: string, room: number): RangeError {
  return new RangeError(`There are more than ${room} ${what}: pass a longer array`);
}

function testCandidates(hash: SpatialHash, pairs: Int32Array): number {
  const { points, candidates } = hash;
  const limit = hash.pairDistance * hash.pairDistance;
  let written = 0;
  for (let at = 0, end = hash.candidatesEnd[0]; at < end; at += 2) {
    const first = candidates[at] * 2;
    const second = candidates[at + 1] * 2;
    const dx = points[second] - points[first];
    const dy = points[second + 1] - points[first + 1];
    if (dx * dx + dy * dy < limit) {
      pairs[written++] = candidates[at];
      pairs[written++] = candidates[at + 1];
    }
  }
  return written;
}

/**
 * Writes each pair of bodies nearer than `pairDistance` once, as two indexes, and returns how many
 * pairs there are. They come in the order that a nested loop over the bodies would give.
 */
export function findPairs(hash: SpatialHash, pairs: Int32Array): number {
  const written = isCrowded(hash)
    ? searchPairs(hash.grid, hash.pairDistance, pairs)
    : testCandidates(hash, pairs);
  // A typed array ignores writes past its end, so one test here covers them all.
  if (written > pairs.length) throw tooMany('pairs', pairs.length >> 1);
  sortPairs(pairs, written >> 1);
  return written >> 1;
}

/** Writes the index of each body nearer than `distance` to `(x, y)`, lowest first, and returns how many. */
export function findNear(
  hash: SpatialHash,
  x: number,
  y: number,
  distance: number,
  found: Int32Array,
): number {
  const { points, grid } = hash;
  const { cellsPerUnit, cellStart, sortedBody, columns, rows } = grid;
  const range = distance + (hash.reach - hash.pairDistance) / 2;
  const firstColumn = clamp((x - range) * cellsPerUnit, 0, columns - 1) | 0;
  const lastColumn = clamp((x + range) * cellsPerUnit, 0, columns - 1) | 0;
  const lastRow = clamp((y + range) * cellsPerUnit, 0, rows - 1) | 0;
  let count = 0;
  for (let row = clamp((y - range) * cellsPerUnit, 0, rows - 1) | 0; row <= lastRow; row++) {
    const end = cellStart[row * (columns + 1) + lastColumn + 1];
    for (let slot = cellStart[row * (columns + 1) + firstColumn]; slot < end; slot++) {
      const body = sortedBody[slot];
      const dx = points[body * 2] - x;
      const dy = points[body * 2 + 1] - y;
      if (dx * dx + dy * dy < distance * distance) found[count++] = body;
    }
  }
  if (count > found.length) throw tooMany('bodies near', found.length);
  sortIndexes(found, count);
  return count;
}
