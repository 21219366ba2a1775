'worklet';

import { beginSweep, clamp, createSweep, lerp, vec2 } from '@pewpew/loop/geom';
import type { Pen } from '@pewpew/loop/skia';
import { sampleTrack } from '@pewpew/loop/turns';
import type { Show, Table } from '../show.ts';
import { aimVector } from '../sim/balls.ts';
import { sweepBoard } from '../sim/board.ts';
import { BALL_RADIUS, CELL, FLOOR, LAUNCH_Y, LEFT, RIGHT, TOP } from '../sim/rules.ts';
import { drawCells } from './cells.ts';
import { drawNumber } from './digits.ts';
import type { Colors } from './palette.ts';

const AIM_REACH = 700;
const AIM_DOT_GAP = 16;
const TRAIL_DOTS = 3;
const TRAIL_GAP_MS = 8;
const COUNT_Y = FLOOR + 20;

/** A moment of a show, and where the player is aiming. */
export interface Scene {
  readonly show: Show;
  readonly atMs: number;
  readonly aim: number;
}

function drawTable({ canvas, fill, stroke }: Pen, colors: Colors): void {
  const rect = { x: LEFT, y: TOP, width: RIGHT - LEFT, height: FLOOR - TOP };
  canvas.drawRRect({ rect, rx: 8, ry: 8 }, fill(colors.panel));
  canvas.drawRRect({ rect, rx: 8, ry: 8 }, stroke(colors.line, 2));
  // A block that enters the last row ends the game.
  canvas.drawRect({ ...rect, y: FLOOR - CELL, height: CELL }, fill(colors.heaviest, 0.07));
  canvas.drawLine(LEFT, FLOOR - CELL, RIGHT, FLOOR - CELL, stroke(colors.heaviest, 1, 0.5));
}

function drawLauncher(pen: Pen, x: number, balls: number, colors: Colors): void {
  if (balls === 0) return;
  pen.canvas.drawCircle(x, LAUNCH_Y, BALL_RADIUS + 5, pen.fill(colors.accent, 0.25));
  pen.canvas.drawCircle(x, LAUNCH_Y, BALL_RADIUS, pen.fill(colors.text));
  drawNumber(pen, balls, x, COUNT_Y, colors.text);
}

/** The guide is the sim's own sweep, so it ends exactly where the first ball will hit. */
function drawAim({ canvas, fill, stroke }: Pen, table: Table, aim: number, colors: Colors): void {
  const sweep = createSweep();
  const along = aimVector(vec2(0, 0), aim, 1);
  const x = table.launcherX;
  beginSweep(sweep, x, LAUNCH_Y, along[0] * AIM_REACH, along[1] * AIM_REACH, BALL_RADIUS);
  sweepBoard(sweep, table.cells);
  const length = Math.min(1, sweep.time[0]) * AIM_REACH;
  for (let far = AIM_DOT_GAP; far < length - BALL_RADIUS * 2; far += AIM_DOT_GAP) {
    canvas.drawCircle(x + along[0] * far, LAUNCH_Y + along[1] * far, 2.2, fill(colors.accent));
  }
  const paint = stroke(colors.accent, 2);
  canvas.drawCircle(x + along[0] * length, LAUNCH_Y + along[1] * length, BALL_RADIUS - 1, paint);
}

function drawFlight(pen: Pen, { show, atMs }: Scene, colors: Colors): void {
  const point = vec2(0, 0);
  let waiting = 0;
  drawCells(pen, show.before.cells, show.hitsAtMs, atMs, colors);
  for (const track of show.tracks) {
    if (atMs < track.atMs[0]) waiting += 1;
    for (let dot = TRAIL_DOTS; dot >= 0; dot--) {
      if (!sampleTrack(track, atMs - dot * TRAIL_GAP_MS, point)) continue;
      const paint = dot === 0 ? pen.fill(colors.text) : pen.fill(colors.accent, 0.5 / dot);
      pen.canvas.drawCircle(point[0], point[1], BALL_RADIUS - dot, paint);
    }
  }
  drawLauncher(pen, show.before.launcherX, waiting, colors);
}

export function draw(pen: Pen, scene: Scene, colors: Colors): void {
  const { show, atMs, aim } = scene;
  const { before, after, flightMs, durationMs } = show;
  drawTable(pen, colors);
  if (atMs < flightMs) {
    drawFlight(pen, scene, colors);
    return;
  }
  const left = atMs < durationMs ? clamp((durationMs - atMs) / (durationMs - flightMs), 0, 1) : 0;
  pen.canvas.save();
  pen.canvas.translate(0, -CELL * left * left);
  drawCells(pen, after.cells, [], 0, colors);
  pen.canvas.restore();
  if (left === 0) drawAim(pen, after, aim, colors);
  drawLauncher(pen, lerp(after.launcherX, before.launcherX, left * left), after.balls, colors);
}
