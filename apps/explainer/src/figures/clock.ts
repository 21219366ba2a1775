import { advanceClock, clockAlpha, createClock } from '@pewpew/loop';
import { COLORS } from '@pewpew/game/render';
import { clamp, pewpew, TICK_SECONDS } from '@pewpew/game/sim';
import { DISPLAYS } from '../displays.ts';
import { box, dot, label, line, neon, picture, ring, scale, trace } from '../kit/canvas.ts';
import type { Pen, Point, Scale } from '../kit/canvas.ts';
import { choice, onDrag, slider } from '../kit/controls.ts';
import { counted, div, fixed, readouts, verdict } from '../kit/dom.ts';
import { fade, INK } from '../kit/ink.ts';

const TICK_MS = TICK_SECONDS * 1000;
/** A real run is seldom in step with its display, so each starts with part of a tick in the bank. */
const HEAD_START_MS = 5;

interface Frame {
  readonly atMs: number;
  readonly frameMs: number;
  readonly ticks: number;
  readonly totalTicks: number;
  readonly alpha: number;
  readonly lostMs: number;
}

function runClock(frameTimes: readonly number[]): Frame[] {
  const clock = createClock(pewpew);
  advanceClock(clock, 0);
  advanceClock(clock, HEAD_START_MS);
  const frames = [
    { atMs: 0, frameMs: 0, ticks: 0, totalTicks: 0, alpha: clockAlpha(clock), lostMs: 0 },
  ];
  for (const frameMs of frameTimes) {
    const last = frames[frames.length - 1];
    const ticks = advanceClock(clock, frameMs);
    const alpha = clockAlpha(clock);
    const lostMs = frameMs - (ticks + alpha - last.alpha) * TICK_MS;
    frames.push({
      atMs: last.atMs + frameMs,
      frameMs,
      ticks,
      totalTicks: last.totalTicks + ticks,
      alpha,
      lostMs,
    });
  }
  return frames;
}

/** The bank fills with wall time, and each frame pays out its whole ticks. */
function paintBank(pen: Pen, frames: readonly Frame[], across: Scale, up: Scale): void {
  const points: Point[] = [[across(0), up(0)]];
  frames.forEach(({ atMs, alpha, ticks, frameMs, lostMs }, index) => {
    const x = across(atMs);
    const fullAtMs = atMs - Math.max(0, frameMs - (pewpew.maxFrameMs ?? frameMs));
    const full =
      index === 0 ? alpha : frames[index - 1].alpha + (fullAtMs - atMs + frameMs) / TICK_MS;
    points.push([across(fullAtMs), up(full)], [x, up(full)], [x, up(alpha)]);
    for (let tick = 0; tick < ticks; tick++)
      dot(pen, x, up(0) + 11 + tick * 9, 3.2, COLORS.crystal);
    if (lostMs > 1) label(pen, `${fixed(lostMs, 0)} ms let go`, x + 8, up(full) + 4, INK.pink);
  });
  trace(pen, [...points, [points[points.length - 1][0], up(0)]]);
  Object.assign(pen, { fillStyle: fade(COLORS.weapon, 0.1) }).fill();
  line(pen, points.slice(1), COLORS.weapon, 1.5);
  for (const { atMs, alpha } of frames) dot(pen, across(atMs), up(alpha), 3, COLORS.player);
}

function paintClock(
  pen: Pen,
  width: number,
  height: number,
  frames: readonly Frame[],
  picked: number,
): void {
  const last = frames[frames.length - 1];
  const across = scale(0, last.atMs, 22, width - 8);
  const most = Math.ceil(
    Math.max(...frames.map(({ frameMs }) => Math.min(frameMs, pewpew.maxFrameMs ?? frameMs))) /
      TICK_MS +
      0.9,
  );
  const bank = scale(0, most, height * 0.42, 28);
  const drawn = scale(0, last.atMs / TICK_MS + 1, height - 24, height * 0.62);
  const from = across(frames[picked - 1].atMs);
  box(pen, from, 22, across(frames[picked].atMs) - from, height - 44, fade(INK.text, 0.08));

  label(pen, 'Ticks in the bank', 0, 10, COLORS.weapon);
  label(pen, '• alpha', width - 80, 10, COLORS.player, 'right');
  label(pen, '• ticks run', width, 10, COLORS.crystal, 'right');
  for (let level = 0; level <= most; level++) {
    line(
      pen,
      [
        [across(0), bank(level)],
        [width, bank(level)],
      ],
      fade(INK.line, 0.7),
    );
    label(pen, String(level), 0, bank(level));
  }
  paintBank(pen, frames, across, bank);

  label(pen, 'Where a steady rock is drawn, with alpha', 0, height * 0.6, COLORS.player);
  label(pen, 'and without', 0, height * 0.6 + 17, INK.pink);
  const stepped = frames.map(({ atMs, totalTicks }): Point => [across(atMs), drawn(totalTicks)]);
  const smooth = frames.map(({ atMs, totalTicks, alpha }): Point => [
    across(atMs),
    drawn(totalTicks + alpha + 1),
  ]);
  line(pen, stepped, fade(INK.pink, 0.7), 1.25);
  for (const point of stepped) ring(pen, ...point, 2, INK.pink);
  trace(pen, smooth);
  neon(pen, COLORS.player, 1.25);
  for (const point of smooth) dot(pen, ...point, 2.6, COLORS.player);
  label(pen, `${fixed(last.atMs, 0)} ms of wall time →`, width, height - 8, INK.muted, 'right');
}

export function clockFigure(root: HTMLElement): void {
  let frames: Frame[] = [];
  const said = verdict();
  const numbers = readouts('frame time', 'ticks run', 'alpha');
  const display = choice('Display', Object.keys(DISPLAYS), load, 'A busy phone');
  const frame = slider('Frame', { min: 1, max: 2, value: 1 }, redraw);
  const chart = picture('chart tall', 'The clock over a few frames', (pen, width, height) =>
    paintClock(pen, width, height, frames, frame.value),
  );

  function load(): void {
    const frameTimes = DISPLAYS[display.value];
    frames = runClock(frameTimes);
    frame.set(frameTimes.indexOf(Math.max(...frameTimes)) + 1, frameTimes.length);
    redraw();
  }

  function redraw(): void {
    const { frameMs, ticks, alpha, lostMs } = frames[frame.value];
    numbers.set({
      'frame time': `${fixed(frameMs, 1)} ms`,
      'ticks run': ticks,
      alpha: fixed(alpha),
    });
    const paid = `This frame pays for ${counted(ticks, 'tick')}, and leaves ${fixed(alpha)} of one in the bank.`;
    if (lostMs > 1) said.say(`${paid} The other ${fixed(lostMs, 0)} ms never happen.`, 'bad');
    else said.say(paid);
    chart.redraw();
  }

  onDrag(chart.element, (x) => {
    const atMs = clamp(x / chart.element.clientWidth, 0, 1) * frames[frames.length - 1].atMs;
    frame.set(frames.findIndex((each) => each.atMs >= atMs));
    redraw();
  });
  root.append(
    display.element,
    chart.element,
    div('row', frame.element, numbers.element),
    said.element,
  );
  load();
}
