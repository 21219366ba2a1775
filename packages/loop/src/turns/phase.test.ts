import { describe, expect, it } from 'vitest';
import { BEAT, counter } from '../../test/counter.js';
import { emit } from '../core/index.ts';
import { vec2 } from '../geom/index.ts';
import { newGame } from '../save/index.ts';
import { buildTracks, sampleTrack, simulatePhase, undoMove } from './index.ts';

const spec = { ...counter, commandRange: [0, 9], isSettled: (sim) => sim.tick[0] % 30 === 0 };
const start = newGame(spec, { end: 60 });
const cap = { maxTicks: 30 };

describe('simulatePhase', () => {
  it('gives the move once, and times events from it', () => {
    const second = simulatePhase(spec, simulatePhase(spec, start, 4, cap).game, 3, cap);
    expect(second.game.replay.score).toBe(7);
    expect(second.durationMs).toBe(250);
    expect(second.events.map(({ atMs }) => Math.round(atMs))).toEqual([83, 167, 250]);
    expect(() => simulatePhase(spec, second.game, 1, cap)).toThrow('The game is over');
  });

  it('stops at maxTicks, and leaves the game as it was', () => {
    expect(() => simulatePhase(spec, start, 1, { maxTicks: 29 })).toThrow(
      'not settled after maxTicks (29)',
    );
    expect(() => simulatePhase(spec, start, 1, { maxTicks: Infinity })).toThrow('maxTicks must be');
    expect(start).toEqual(newGame(spec, { end: 60 }));
  });

  it.each([0, 10, 1.5, NaN])('refuses move %d', (move) => {
    expect(() => simulatePhase(spec, start, move, cap)).toThrow(`other than 0, not ${move}`);
  });

  it('never drops an event in silence', () => {
    const step = (sim, command) => {
      for (let event = 0; event < 300; event++) emit(sim, BEAT, 0, 0, 0);
      spec.step(sim, command);
    };
    expect(() => simulatePhase({ ...spec, step }, start, 1, cap)).toThrow('eventCapacity');
  });

  it('can be undone as far as the start', () => {
    expect(undoMove(spec, simulatePhase(spec, start, 4, cap).game)).toEqual(start);
    expect(undoMove(spec, start)).toBeNull();
  });
});

describe('tracks', () => {
  it('join the events of each body, and hold still outside their time', () => {
    const rows = [
      [1, 7, 10, 0],
      [1, 8, 10, 99],
      [2, 7, 15, 99],
      [1, 7, 20, 10],
      [1, 7, 20, 12],
      [1, 7, 40, 2],
    ];
    const events = rows.map(([kind, value, atMs, x]) => ({ kind, value, atMs, x, y: 1, tick: 0 }));
    const tracks = buildTracks(events, [1]);
    expect(tracks.map(({ body }) => body)).toEqual([7, 8]);
    const out = vec2(0, 0);
    const samples = [0, 15, 20, 30, 40, 50].map((atMs) => [
      sampleTrack(tracks[0], atMs, out),
      out[0],
    ]);
    expect(samples).toEqual([
      [false, 0],
      [true, 5],
      [true, 12],
      [true, 7],
      [true, 2],
      [false, 2],
    ]);
  });
});
