'worklet';

import { clamp, lerp } from '@pewpew/loop/geom';
import type { Pen } from '@pewpew/loop/skia';
import {
  HEIGHT,
  ORB_RADIUS,
  ORB_WAKE_TICKS,
  PLAYER_RADIUS,
  SHIELD_TICKS,
  STAR_RADIUS,
  WALL,
  WIDTH,
} from '../sim/rules.ts';
import { isWon, starFreshness } from '../sim/step.ts';
import type { World } from '../sim/world.ts';
import type { Colors } from './palette.ts';

const STAR = 'M0-13 3.8-5.2 12.4-4 6.2 2 7.6 10.5 0 6.5-7.6 10.5-6.2 2-12.4-4-3.8-5.2Z';
const STAR_DEGREES_PER_TICK = 0.4;
const GRID_STEP = 43;
const TRAIL_TICKS = 8;
const TRAIL_LAYERS = 3;
const BURST_TICKS = 45;
const BURST_RADIUS = 56;
const BURST_RAYS = 10;

function drawArena({ canvas, fill, stroke }: Pen, colors: Colors): void {
  const rect = { x: WALL, y: WALL, width: WIDTH - WALL * 2, height: HEIGHT - WALL * 2 };
  const arena = { rect, rx: PLAYER_RADIUS, ry: PLAYER_RADIUS };
  canvas.drawRRect(arena, fill(colors.panel));
  const grid = stroke(colors.line, 1, 0.4);
  for (let x = WALL + GRID_STEP; x < WIDTH - WALL; x += GRID_STEP) {
    canvas.drawLine(x, WALL, x, HEIGHT - WALL, grid);
  }
  for (let y = (HEIGHT / 2) % GRID_STEP; y < HEIGHT - WALL; y += GRID_STEP) {
    canvas.drawLine(WALL, y, WIDTH - WALL, y, grid);
  }
  canvas.drawRRect(arena, stroke(colors.line, 2));
}

/** Effects are functions of the state's age, so they pause, restore and replay with it. */
function drawBurst(pen: Pen, x: number, y: number, ageTicks: number, color: string): void {
  const left = 1 - ageTicks / BURST_TICKS;
  if (left <= 0) return;
  const radius = BURST_RADIUS * (1 - left * left);
  const paint = pen.stroke(color, 4 * left, 0.9 * left);
  pen.canvas.drawCircle(x, y, radius * 0.6, paint);
  for (let ray = 0; ray < BURST_RAYS; ray++) {
    const dx = Math.cos((ray * 2 * Math.PI) / BURST_RAYS) * radius;
    const dy = Math.sin((ray * 2 * Math.PI) / BURST_RAYS) * radius;
    pen.canvas.drawLine(x + dx * 0.8, y + dy * 0.8, x + dx, y + dy, paint);
  }
}

function drawTrail(
  pen: Pen,
  [x, y]: number[],
  [dx, dy]: number[],
  radius: number,
  color: string,
): void {
  for (let layer = 1; layer <= TRAIL_LAYERS; layer++) {
    const ticks = layer * TRAIL_TICKS;
    const paint = pen.stroke(color, radius * 2 * (1 - layer / (TRAIL_LAYERS + 2)), 0.13);
    const tailX = clamp(x - dx * ticks, WALL + radius, WIDTH - WALL - radius);
    const tailY = clamp(y - dy * ticks, WALL + radius, HEIGHT - WALL - radius);
    pen.canvas.drawLine(x, y, tailX, tailY, paint);
  }
}

function drawStar({ canvas, fill, stroke, path }: Pen, world: World, colors: Colors): void {
  const ring = STAR_RADIUS + 8;
  const bounds = { x: -ring, y: -ring, width: ring * 2, height: ring * 2 };
  canvas.save();
  canvas.translate(world.star.position[0], world.star.position[1]);
  canvas.drawCircle(0, 0, ring, fill(colors.star, 0.14));
  canvas.drawArc(bounds, -90, 359 * starFreshness(world), false, stroke(colors.star, 2.5));
  canvas.rotate(world.tick[0] * STAR_DEGREES_PER_TICK, 0, 0);
  canvas.drawPath(path(STAR), fill(colors.star));
  canvas.restore();
}

function drawOrbs(pen: Pen, { orbs, game }: World, colors: Colors, alpha: number): void {
  const { canvas, fill, stroke } = pen;
  for (let orb = 0; orb < orbs.count[0]; orb++) {
    const x = lerp(orbs.previous[orb * 2], orbs.position[orb * 2], alpha);
    const y = lerp(orbs.previous[orb * 2 + 1], orbs.position[orb * 2 + 1], alpha);
    if (orbs.wakeTicks[orb] > 0) {
      const ageTicks = ORB_WAKE_TICKS - orbs.wakeTicks[orb];
      if (game.stars[0] > 0) drawBurst(pen, x, y, ageTicks, colors.star);
      canvas.drawCircle(x, y, ORB_RADIUS - 1, stroke(colors.orb, 2));
      canvas.drawCircle(x, y, (ORB_RADIUS * ageTicks) / ORB_WAKE_TICKS, fill(colors.orb, 0.5));
      continue;
    }
    const velocity = [orbs.velocity[orb * 2], orbs.velocity[orb * 2 + 1]];
    drawTrail(pen, [x, y], velocity, ORB_RADIUS, colors.orb);
    canvas.drawCircle(x, y, ORB_RADIUS, fill(colors.orb));
    canvas.drawCircle(x - 4, y - 4, 3.5, fill(colors.shine, 0.55));
  }
}

function drawPlayer(pen: Pen, { player }: World, colors: Colors, alpha: number): void {
  const { canvas, fill, stroke } = pen;
  const x = lerp(player.previous[0], player.position[0], alpha);
  const y = lerp(player.previous[1], player.position[1], alpha);
  const shield = player.shieldTicks[0] / SHIELD_TICKS;
  drawTrail(pen, [x, y], [player.velocity[0], player.velocity[1]], PLAYER_RADIUS, colors.accent);
  canvas.drawCircle(x, y, PLAYER_RADIUS + 5 + shield * 14, fill(colors.accent, 0.16));
  if (shield > 0) {
    drawBurst(pen, x, y, SHIELD_TICKS - player.shieldTicks[0], colors.orb);
    canvas.drawCircle(x, y, PLAYER_RADIUS + 5 + shield * 14, stroke(colors.accent, 1.5, 0.8));
  }
  // A ring, so that the player differs from the orbs in shape as well as in colour.
  canvas.drawCircle(x, y, PLAYER_RADIUS, fill(colors.panel));
  canvas.drawCircle(x, y, PLAYER_RADIUS - 1.5, stroke(colors.accent, 3));
  canvas.drawCircle(x + player.velocity[0], y + player.velocity[1], 3.5, fill(colors.text));
}

export function draw(pen: Pen, world: World, colors: Colors, alpha: number): void {
  drawArena(pen, colors);
  if (!isWon(world)) drawStar(pen, world, colors);
  drawOrbs(pen, world, colors, alpha);
  drawPlayer(pen, world, colors, alpha);
}
