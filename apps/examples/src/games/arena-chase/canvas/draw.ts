'worklet';

import { lerp } from '@pewpew/loop/geom';
import type { Pen } from '@pewpew/loop/skia';
import {
  CHASER_KINDS,
  CHASER_WAKE_TICKS,
  GEM_LIFE_TICKS,
  HEIGHT,
  MAX_GEMS,
  MAX_SHOTS,
  PLAYER_RADIUS,
  SHIELD_TICKS,
  SHOT_RADIUS,
  WALL,
  WAVE_BREAK_TICKS,
  WIDTH,
} from '../sim/rules.ts';
import type { World } from '../sim/world.ts';
import type { Colors } from './palette.ts';

/** One for each kind of chaser, facing right. They differ in shape as well as in colour. */
const LOOKS: { color: keyof Colors; shape: string }[] = [
  { color: 'drone', shape: 'M10 0 2 9-8 7-4 0-8-7 2-9Z' },
  { color: 'dart', shape: 'M11 0-8 6-4 0-8-6Z' },
  { color: 'brute', shape: 'M17 0 8.5 14.7-8.5 14.7-17 0-8.5-14.7 8.5-14.7Z' },
];
const GEM = 'M0-6 4.5 0 0 6-4.5 0Z';
const SHARDS = 'M6 0 10 0M3 5 6 10M-3 5-5 8M-6 0-11 0M-3-5-5-9M3-5 5-8';
const SHARD_TICKS = 36;
const GEM_FADE_TICKS = 150;
const SHOT_TAIL_TICKS = 3;
const FLOOR_RINGS = [50, 105, 160];

function drawFloor({ canvas, fill, stroke }: Pen, { wave }: World, colors: Colors): void {
  const rect = { x: WALL, y: WALL, width: WIDTH - WALL * 2, height: HEIGHT - WALL * 2 };
  canvas.drawRRect({ rect, rx: 14, ry: 14 }, fill(colors.panel));
  canvas.drawRRect({ rect, rx: 14, ry: 14 }, stroke(colors.line, 2));
  canvas.drawLine(WALL, HEIGHT / 2, WIDTH - WALL, HEIGHT / 2, stroke(colors.line, 1, 0.5));
  for (const radius of FLOOR_RINGS) {
    canvas.drawCircle(WIDTH / 2, HEIGHT / 2, radius, stroke(colors.line, 1, 0.5));
  }
  if (wave.breakTicks[0] === 0) return;
  // Between waves, the middle ring runs down to the next.
  const radius = FLOOR_RINGS[1];
  const ring = {
    x: WIDTH / 2 - radius,
    y: HEIGHT / 2 - radius,
    width: radius * 2,
    height: radius * 2,
  };
  const degrees = (359 * wave.breakTicks[0]) / WAVE_BREAK_TICKS;
  canvas.drawArc(ring, -90, degrees, false, stroke(colors.accent, 5, 0.55));
}

/** A gem's first moments are also the burst of the chaser that dropped it. */
function drawGems({ canvas, fill, stroke, path }: Pen, { gems }: World, colors: Colors): void {
  for (let gem = 0; gem < MAX_GEMS; gem++) {
    const life = gems.lifeTicks[gem];
    if (life === 0) continue;
    const burst = (GEM_LIFE_TICKS - life) / SHARD_TICKS;
    const opacity = Math.min(1, life / GEM_FADE_TICKS);
    canvas.save();
    canvas.translate(gems.position[gem * 2], gems.position[gem * 2 + 1]);
    canvas.drawCircle(0, 0, 9, fill(colors.gem, 0.15 * opacity));
    canvas.drawPath(path(GEM), fill(colors.gem, opacity));
    if (burst < 1) {
      const growth = 1 + Math.sqrt(burst) * CHASER_KINDS[gems.kind[gem]].radius * 0.22;
      const color = colors[LOOKS[gems.kind[gem]].color];
      canvas.rotate(gem * 47, 0, 0);
      canvas.scale(growth, growth);
      canvas.drawPath(path(SHARDS), stroke(color, 3 / growth, 0.95 * (1 - burst)));
    }
    canvas.restore();
  }
}

function drawChasers(pen: Pen, { chasers }: World, colors: Colors, alpha: number): void {
  const { canvas, fill, stroke, path } = pen;
  const { position, velocity } = chasers;
  for (let chaser = 0; chaser < chasers.count[0]; chaser++) {
    const { radius, health } = CHASER_KINDS[chasers.kind[chaser]];
    const look = LOOKS[chasers.kind[chaser]];
    const color = chasers.flashTicks[chaser] > 0 ? colors.text : colors[look.color];
    const dx = velocity[chaser * 2];
    const dy = velocity[chaser * 2 + 1];
    const waking = chasers.wakeTicks[chaser] / CHASER_WAKE_TICKS;
    canvas.save();
    // Stepping back along the velocity saves keeping each chaser's previous position.
    canvas.translate(
      position[chaser * 2] + dx * (alpha - 1),
      position[chaser * 2 + 1] + dy * (alpha - 1),
    );
    canvas.rotate((Math.atan2(dy, dx) * 180) / Math.PI, 0, 0);
    if (waking > 0) {
      canvas.drawCircle(0, 0, radius * (1 + waking), stroke(color, 1.5, 0.9 * (1 - waking)));
      canvas.drawCircle(0, 0, 3, fill(color));
    } else {
      canvas.drawPath(path(look.shape), stroke(color, 8, 0.13));
      canvas.drawPath(path(look.shape), fill(color, (0.55 * chasers.health[chaser]) / health));
      canvas.drawPath(path(look.shape), stroke(color, 2));
      canvas.drawCircle(radius * 0.25, 0, radius * 0.2, fill(colors.text));
    }
    canvas.restore();
  }
}

function drawShots({ canvas, stroke }: Pen, { shots }: World, colors: Colors, alpha: number): void {
  for (let shot = 0; shot < MAX_SHOTS; shot++) {
    if (shots.lifeTicks[shot] === 0) continue;
    const dx = shots.velocity[shot * 2];
    const dy = shots.velocity[shot * 2 + 1];
    const x = shots.position[shot * 2] + dx * (alpha - 1);
    const y = shots.position[shot * 2 + 1] + dy * (alpha - 1);
    const tail = stroke(colors.accent, SHOT_RADIUS * 2, 0.3);
    canvas.drawLine(x, y, x - dx * SHOT_TAIL_TICKS, y - dy * SHOT_TAIL_TICKS, tail);
    canvas.drawLine(x, y, x - dx, y - dy, stroke(colors.accent, SHOT_RADIUS));
  }
}

function drawPlayer(
  { canvas, fill, stroke }: Pen,
  { player }: World,
  colors: Colors,
  alpha: number,
): void {
  const x = lerp(player.previous[0], player.position[0], alpha);
  const y = lerp(player.previous[1], player.position[1], alpha);
  const hurt = player.shieldTicks[0] / SHIELD_TICKS;
  const barrel = PLAYER_RADIUS + 5;
  canvas.drawCircle(x, y, PLAYER_RADIUS + 7, fill(colors.accent, 0.15));
  if (hurt > 0) {
    canvas.drawCircle(x, y, PLAYER_RADIUS + 7 + hurt * 24, fill(colors.drone, 0.3 * hurt));
    canvas.drawCircle(x, y, PLAYER_RADIUS + 7 + hurt * 24, stroke(colors.text, 1.5, 0.7));
  }
  const muzzleX = x + player.aim[0] * barrel;
  const muzzleY = y + player.aim[1] * barrel;
  canvas.drawLine(x, y, muzzleX, muzzleY, stroke(colors.text, 5));
  canvas.drawCircle(x, y, PLAYER_RADIUS, fill(colors.accent));
  canvas.drawCircle(lerp(x, muzzleX, 0.2), lerp(y, muzzleY, 0.2), 3.5, fill(colors.panel));
}

export function draw(pen: Pen, world: World, colors: Colors, alpha: number): void {
  drawFloor(pen, world, colors);
  drawGems(pen, world, colors);
  drawShots(pen, world, colors, alpha);
  drawChasers(pen, world, colors, alpha);
  drawPlayer(pen, world, colors, alpha);
}
