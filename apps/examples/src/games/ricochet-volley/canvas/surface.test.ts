import { countDrawCalls, proveGoldens, proveInsideCanvas } from '@pewpew/loop/headless';
import { loadSim, newGame } from '@pewpew/loop/save';
import { proveContrast } from '@pewpew/loop/testing';
import { applyMove } from '../apply-move.ts';
import { script } from '../bot.ts';
import { showOf, stillOf } from '../show.ts';
import { BALL_RADIUS, HIGHEST_AIM, LAUNCH_Y, LEFT, MAX_BALLS, RIGHT, TOP } from '../sim/rules.ts';
import { spec } from '../game-spec.ts';
import { surface } from './surface.ts';

const first = newGame(spec, script.setup);
const start = { show: stillOf(first), atMs: 0, aim: 70 };

/** Every cell has a block of two digits, and every ball is in a corner. */
function fullScene(atMs: number) {
  const table = {
    cells: start.show.before.cells.map(() => 48),
    launcherX: RIGHT - BALL_RADIUS,
    balls: MAX_BALLS,
  };
  const tracks = Array.from({ length: MAX_BALLS }, (_, body) => {
    const x = body & 1 ? LEFT + BALL_RADIUS : RIGHT - BALL_RADIUS;
    const y = body & 2 ? TOP + BALL_RADIUS : LAUNCH_Y;
    return { body, atMs: [0, 1000], x: [x, x], y: [y, y] };
  });
  const show = {
    before: table,
    after: table,
    tracks,
    hitsAtMs: [],
    flightMs: 1000,
    durationMs: 1000,
  };
  return { show, atMs, aim: HIGHEST_AIM };
}

describe('the picture of ricochet-volley', () => {
  it('has enough contrast in light and dark', () => proveContrast(surface));

  it.each([500, 1000])(
    'is within 1,000 draw calls and inside the canvas at %d ms',
    async (atMs) => {
      expect(await countDrawCalls(surface, fullScene(atMs))).toBeLessThanOrEqual(1000);
      await proveInsideCanvas(surface, fullScene(atMs));
    },
  );

  it('matches its nine goldens', async () => {
    const shows = [];
    for (let game = first; !spec.isOver(loadSim(spec, game));) {
      const phase = applyMove(game, script.player(loadSim(spec, game)));
      shows.push(showOf(game, phase));
      game = phase.game;
    }
    const show = shows[Math.floor(shows.length * 0.6)];
    const middle = { ...start, show, atMs: Math.min(...show.hitsAtMs.flat()) + 700 };
    const end = { ...start, show: shows[shows.length - 1], atMs: Infinity };
    await proveGoldens(surface, { start, middle, end }, expect.getState().testPath);
  });
});
