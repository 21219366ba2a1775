import { describe, expect, it } from 'vitest';
import { walkers } from '../testing/walker.fixture.ts';
import { hashState } from './index.ts';
import { createRecorder, drainRecorder, needsDraining, stepAndRecord } from './recorder.ts';

const empty = () => ({ commands: [], checkpoints: [] });

describe('the recorder', () => {
  it('logs the first command and each change, across drains', () => {
    const sim = walkers.createSim({ seed: 1 });
    const recorder = createRecorder(walkers);
    const recording = empty();
    for (const command of [0, 0, 5, 5, 5, -1]) {
      stepAndRecord(walkers, sim, recorder, command);
      drainRecorder(recorder, recording);
    }
    expect(recording.commands).toEqual([0, 0, 2, 5, 5, -1]);
  });

  it('takes a hash every 5 s', () => {
    const sim = walkers.createSim({ seed: 1 });
    const recorder = createRecorder(walkers);
    for (let tick = 0; tick < 600; tick++) stepAndRecord(walkers, sim, recorder, 1);
    expect(drainRecorder(recorder, empty()).checkpoints).toEqual([
      expect.any(Number),
      hashState(sim),
    ]);
  });

  it('asks to be drained at half full, and stops before it would drop a command', () => {
    const sim = walkers.createSim({ seed: 1 });
    const recorder = createRecorder(walkers, 4);
    const wanted = [1, 2, 3, 4].map((command) => {
      stepAndRecord(walkers, sim, recorder, command);
      return needsDraining(recorder);
    });
    expect(wanted).toEqual([false, true, true, true]);
    expect(() => stepAndRecord(walkers, sim, recorder, 5)).toThrow(/command log is full/);
    expect(sim.tick[0]).toBe(4);
  });

  it.each([0.5, NaN, 2 ** 31])('refuses %s as a command', (command) => {
    const sim = walkers.createSim({ seed: 1 });
    expect(() => stepAndRecord(walkers, sim, createRecorder(walkers), command)).toThrow(/integer/);
  });

  it('notices a step that forgets to count its tick', () => {
    const lazy = { ...walkers, step() {} };
    const sim = walkers.createSim({ seed: 1 });
    expect(() => stepAndRecord(lazy, sim, createRecorder(lazy), 0)).toThrow(/add exactly one/);
  });
});
