import { hashState } from '@pewpew/loop';
import { playRun } from '@pewpew/loop/replay';
import { describe, expect, it, vi } from 'vitest';
import { createMemoryStorage } from '../save/index.ts';
import { pewpew, step } from '../sim/index.ts';
import { CALM, createRig } from './rig.fixture.ts';
import { VIEWER_SPEEDS } from './viewer.ts';

vi.mock('../sim/step.ts', { spy: true });

const TICKS = 480;
const weave = (world) => ((world.tick[0] % 120) - 60) * 12;
const runOf = (ticks: number) => playRun(pewpew, { level: CALM }, weave, ticks);
const replay = runOf(TICKS).toReplay();
const watch = { type: 'open', overlay: { name: 'viewer', replay } };

async function setUp(storage = undefined) {
  const rig = await createRig(storage);
  rig.director.dispatch(watch);
  rig.runFrames(1);
  return { ...rig, viewer: rig.director.viewer.get() };
}

describe('the viewer', () => {
  it.each(VIEWER_SPEEDS)('at %d× takes its time, and ends on the recorded hash', async (speed) => {
    const { viewer, runFrames } = await setUp();
    viewer.setSpeed(speed);
    runFrames(TICKS / speed - 1);
    expect(viewer.state.get().isPlaying).toBe(true);
    runFrames(1);
    expect(viewer.state.get()).toEqual({ tick: TICKS, isPlaying: false, speed });
    expect(hashState(viewer.world)).toBe(replay.finalHash);
  });

  it('has its snapshots before the first seek', async () => {
    const { viewer } = await setUp();
    vi.mocked(step).mockClear();
    viewer.seek(TICKS - 1);
    expect(step).toHaveBeenCalledTimes(119);
  });

  it('gives the same states however it is scrubbed or stepped', async () => {
    const { viewer, runFrames } = await setUp();
    for (const tick of [400, 7, 250, 0, 251]) {
      viewer.seek(tick);
      expect(hashState(viewer.world)).toBe(hashState(runOf(tick).sim));
    }
    for (const direction of [1, 1, -1]) viewer.nudge(direction);
    runFrames(10);
    expect(viewer.state.get()).toMatchObject({ tick: 252, isPlaying: false });
    expect(hashState(viewer.world)).toBe(hashState(runOf(252).sim));
  });

  it('plays again from the end, is never felt, and stores nothing', async () => {
    const entries = new Map();
    const { viewer, runFrames, store, seen, director } = await setUp(createMemoryStorage(entries));
    runFrames(TICKS);
    viewer.setPlaying(true);
    expect(viewer.state.get()).toMatchObject({ tick: 0, isPlaying: true });
    runFrames(TICKS + 1);
    expect(hashState(viewer.world)).toBe(replay.finalHash);
    director.interrupt();
    director.dispatch({ type: 'back' });
    await store.settled();
    expect([entries.size, seen.haptics]).toEqual([0, 0]);
  });

  it('leaves a paused run under it as it was', async () => {
    const { director, runFrames, world } = await createRig();
    director.dispatch({ type: 'startCustom', setup: { level: CALM } });
    runFrames(100);
    const hash = hashState(world());
    director.dispatch(watch);
    runFrames(100);
    director.dispatch({ type: 'back' });
    runFrames(10);
    expect([director.screen.get().name, hashState(world())]).toEqual(['pause', hash]);
  });
});
