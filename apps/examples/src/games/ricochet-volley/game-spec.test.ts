import { clearEvents, hashU32 } from '@pewpew/loop';
import { clamp, lengthOf, vec2 } from '@pewpew/loop/geom';
import { playRun, verifyReplay } from '@pewpew/loop/replay';
import { decodeSave, encodeSave, loadSim, newGame } from '@pewpew/loop/save';
import {
  proveFrameGrouping,
  proveInvariants,
  proveReplay,
  proveSnapshots,
} from '@pewpew/loop/testing';
import { sampleTrack, undoMove } from '@pewpew/loop/turns';
import { applyMove } from './apply-move.ts';
import { script } from './bot.ts';
import { showOf } from './show.ts';
import { cellLeft, cellTop } from './sim/board.ts';
import {
  BALL_RADIUS,
  BALL_SPEED,
  CELL,
  COLUMNS,
  FLOOR,
  LEFT,
  RECALL_TICKS,
  RIGHT,
  TOP,
} from './sim/rules.ts';
import { isOver, isSettled, isWon, step } from './sim/step.ts';
import type { World } from './sim/world.ts';
import { spec } from './game-spec.ts';

const HAIR = 1e-6;
const aimFor = (seed: number, turn: number) => 10 + (hashU32(seed, 0, turn) % 161);

const everyBall =
  (holds: (x: number, y: number, speed: number, world: World) => boolean) => (world: World) => {
    const { isFlying, position, velocity } = world.balls;
    return isFlying.every(
      (flies, ball) =>
        !flies ||
        holds(
          position[ball * 2],
          position[ball * 2 + 1],
          lengthOf(velocity[ball * 2], velocity[ball * 2 + 1]),
          world,
        ),
    );
  };

function isClearOfBlocks(x: number, y: number, _speed: number, { board }: World) {
  return board.cells.every((hits, cell) => {
    if (hits <= 0) return true;
    const dx = x - clamp(x, cellLeft(cell), cellLeft(cell) + CELL);
    return lengthOf(dx, y - clamp(y, cellTop(cell), cellTop(cell) + CELL)) > BALL_RADIUS - HAIR;
  });
}

/** Each move of a few games played with random aims. */
function* randomMoves(games: number) {
  for (let seed = 1; seed <= games; seed++) {
    let before = newGame(spec, { seed });
    for (let turn = 0; !isOver(loadSim(spec, before)); turn++) {
      const phase = applyMove(before, aimFor(seed, turn));
      yield { before, aim: aimFor(seed, turn), phase };
      before = phase.game;
    }
  }
}

describe('ricochet-volley', () => {
  it('replays, groups into frames and restores to the same end', () => {
    const opening = { ...script, ticks: 4000 };
    const hashes = [
      proveReplay(spec, opening),
      proveFrameGrouping(spec, opening),
      proveSnapshots(spec, opening),
    ];
    expect(new Set(hashes).size).toBe(1);
  });

  it('can be won', () => {
    expect(isWon(playRun(spec, script.setup, script.player, script.ticks).sim)).toBe(true);
  });

  it('keeps balls inside and out of blocks, never speeds them up, and always stops', () => {
    const reach = BALL_RADIUS - HAIR;
    proveInvariants(spec, {
      runs: 20,
      ticks: 60_000,
      mustEnd: true,
      setup: (seed) => ({ seed }),
      player: (seed) => (world) => aimFor(seed, world.tick[0]),
      invariants: {
        inside: everyBall(
          (x, y) => x > LEFT + reach && x < RIGHT - reach && y > TOP + reach && y < FLOOR - reach,
        ),
        'out of blocks': everyBall(isClearOfBlocks),
        'no faster': everyBall((_x, _y, speed) => speed < BALL_SPEED + 1e-9),
        'stops in time': ({ volley }) => volley.ticks[0] <= RECALL_TICKS,
      },
    });
  });

  it('calls back a ball that is walled in', () => {
    const world = spec.createSim({ seed: 1 });
    world.board.cells.fill(0).fill(30_000, COLUMNS, COLUMNS * 2);
    step(world, 90);
    world.balls.position.set([100, TOP + CELL / 2]);
    for (; !isSettled(world); clearEvents(world.events)) step(world, 0);
    expect(world.tick[0]).toBe(RECALL_TICKS + 1);
  });

  it('gives the same result twice, undoes it, and saves a true replay', () => {
    for (const { before, aim, phase } of randomMoves(1)) {
      expect(JSON.stringify(applyMove(before, aim))).toBe(JSON.stringify(phase));
      const restored = decodeSave(spec, encodeSave(phase.game));
      expect(verifyReplay(spec, restored.replay).memory.bytes).toEqual(phase.game.snapshot);
      expect(undoMove(spec, restored)).toEqual(before);
    }
  });

  it("has tracks that retrace each ball's path, and are never a tick behind it", () => {
    const point = vec2(0, 0);
    const worst = { offPath: 0, behind: 0, samples: 0 };
    for (const { before, aim, phase } of randomMoves(4)) {
      const { tracks } = showOf(before, phase);
      const world = loadSim(spec, before);
      for (let tick = 1; tick === 1 || !isSettled(world); tick++) {
        const velocity = world.balls.velocity.slice();
        step(world, tick === 1 ? aim : 0);
        clearEvents(world.events);
        for (const track of tracks) {
          if (!world.balls.isFlying[track.body]) continue;
          if (!sampleTrack(track, (tick * 1000) / 120, point)) worst.offPath = Infinity;
          const at = track.body * 2;
          const dx = world.balls.position[at] - point[0];
          const dy = world.balls.position[at + 1] - point[1];
          const offPath = Math.abs(dx * velocity[at + 1] - dy * velocity[at]) / BALL_SPEED;
          worst.offPath = Math.max(worst.offPath, offPath);
          worst.behind = Math.max(worst.behind, lengthOf(dx, dy));
          worst.samples += 1;
        }
      }
    }
    expect(worst.samples).toBeGreaterThan(10_000);
    expect(worst.offPath).toBeLessThan(1 / 256);
    expect(worst.behind).toBeLessThan(BALL_SPEED);
  });
});
