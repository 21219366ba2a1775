import { hashState } from '@pewpew/loop';
import { decodeReplay, playRun, verifyReplay } from '@pewpew/loop/replay';
import { describe, expect, it } from 'vitest';
import { greedyBot } from '../bot/index.ts';
import { flawlessReplay } from '../proof/index.ts';
import { createMemoryStorage } from '../save/index.ts';
import { BossMode, LEVELS, Outcome, pewpew } from '../sim/index.ts';
import { Gauge } from './gauges.ts';
import { CALM, createRig, type Rig } from './rig.fixture.ts';

const SHORT = { ...CALM, length: 60 };
const custom = (level = CALM, ghost = undefined) => ({
  type: 'startCustom',
  setup: { level },
  ghost,
});
const nameOf = ({ director }: Rig) => director.screen.get().name;
const ghostsLoaded = () => new Promise((resolve) => setImmediate(resolve));

function runUntil(rig: Rig, isDone: () => boolean): void {
  for (let frame = 0; !isDone(); frame++) {
    if (frame > 20_000) throw new Error('It never happened');
    rig.runFrames(1);
  }
}

describe('a run', () => {
  it('ends in a result, and is recorded once as a replay that verifies', async () => {
    const rig = await createRig();
    rig.director.dispatch(custom(SHORT));
    rig.director.controls.lean(1);
    runUntil(rig, () => nameOf(rig) === 'result');
    rig.runFrames(10);
    const hash = hashState(rig.world());
    rig.director.dispatch({ type: 'leave' });
    const { recentRuns, runInProgress } = rig.store.getState();
    expect(recentRuns).toMatchObject([{ won: true }]);
    expect(hashState(verifyReplay(pewpew, decodeReplay(recentRuns[0].code)))).toBe(hash);
    expect(runInProgress).toBeNull();
  });

  it('is played out, and counts as won, when it is left during the outro', async () => {
    const rig = await createRig();
    rig.director.dispatch(custom(SHORT));
    runUntil(rig, () => rig.world().run.outcome[0] === Outcome.won);
    rig.director.dispatch({ type: 'retry' });
    const { recentRuns } = rig.store.getState();
    expect(recentRuns).toMatchObject([{ won: true }]);
    expect(pewpew.isOver(verifyReplay(pewpew, decodeReplay(recentRuns[0].code)))).toBe(true);
    expect(rig.world().tick[0]).toBe(0);
  });

  it('is recorded when given up, unless it had hardly begun', async () => {
    const { director, runFrames, store } = await createRig();
    director.dispatch(custom());
    runFrames(10);
    director.dispatch({ type: 'retry' });
    runFrames(401);
    director.dispatch({ type: 'leave' });
    expect(store.getState()).toMatchObject({
      recentRuns: [{ won: false, ticks: 400 }],
      runInProgress: null,
    });
  });

  it('is marked with the slowest speed that any tick ran at, even across a reload', async () => {
    const storage = createMemoryStorage();
    const first = await createRig(storage);
    first.director.dispatch(custom());
    for (const [speedPercent, frames] of [
      [70, 20],
      [50, 0],
      [100, 20],
    ]) {
      first.director.interrupt();
      first.store.updateSettings({ speedPercent });
      first.director.dispatch({ type: 'resume' });
      first.runFrames(frames);
    }
    first.director.interrupt();
    await first.store.settled();
    const { director, runFrames, store } = await createRig(storage);
    director.dispatch({ type: 'resume' });
    runFrames(20);
    director.interrupt();
    expect(store.getState().runInProgress.replay.assists).toEqual({ speedPercent: 70 });
  });
});

describe('after a kill', () => {
  it('the run is back, paused, at its last checkpoint, and goes on to a true replay', async () => {
    const storage = createMemoryStorage();
    const killed = await createRig(storage);
    killed.director.dispatch(custom(SHORT));
    killed.director.controls.lean(-0.3);
    runUntil(killed, () => killed.world().tick[0] === 600);
    const hash = hashState(killed.world());
    killed.runFrames(100);
    await killed.store.settled();

    const rig = await createRig(storage);
    rig.runFrames(30);
    expect([nameOf(rig), hashState(rig.world())]).toEqual(['pause', hash]);
    rig.director.dispatch({ type: 'resume' });
    runUntil(rig, () => nameOf(rig) === 'result');
    expect(hashState(verifyReplay(pewpew, rig.director.screen.get().replay))).toBe(
      hashState(rig.world()),
    );
  });

  it("a boss's entrance is a save point, and makes the boss one that was met", async () => {
    const storage = createMemoryStorage();
    const before = await createRig(storage);
    const replay = playRun(pewpew, { level: { ...SHORT, boss: 'warden' } }, () => 0, 1).toReplay();
    before.store.saveRunInProgress({ origin: { kind: 'level', levelNumber: 10 }, replay });
    await before.store.settled();
    const rig = await createRig(storage);
    rig.director.dispatch({ type: 'resume' });
    runUntil(rig, () => rig.world().boss.mode[0] !== BossMode.absent);
    const { runInProgress, progress } = rig.store.getState();
    expect(runInProgress.replay.finalHash).toBe(hashState(rig.world()));
    expect(progress.bossesMet).toEqual([10]);
    expect(rig.theatre.gauges.read(Gauge.bossFight)).toBe(1);
  });

  it('a saved run that does not play back is dropped, with a message', async () => {
    const storage = createMemoryStorage();
    const before = await createRig(storage);
    const replay = { ...playRun(pewpew, { level: CALM }, () => 0, 50).toReplay(), finalHash: 1 };
    before.store.saveRunInProgress({ origin: { kind: 'custom' }, replay });
    await before.store.settled();
    const rig = await createRig(storage);
    expect([nameOf(rig), rig.store.getState().runInProgress]).toEqual(['title', null]);
    expect(rig.seen.troubles).toEqual([expect.stringContaining('does not play back')]);
  });
});

describe('a ghost', () => {
  it('keeps step with the run, and changes nothing in it', async () => {
    const rival = playRun(pewpew, { level: CALM }, greedyBot, 900);
    const alone = playRun(pewpew, { level: CALM }, () => pewpew.commandRange[0], 900);
    const { director, runFrames, world, theatre } = await createRig();
    director.dispatch(custom(CALM, { label: 'Rival', replay: rival.toReplay() }));
    runFrames(51);
    await ghostsLoaded();
    runFrames(850);
    expect(hashState(world())).toBe(hashState(alone.sim));
    expect(alone.sim.run.score[0]).not.toBe(rival.sim.run.score[0]);
    expect(theatre.gauges.read(Gauge.lead)).toBe(alone.sim.run.score[0] - rival.sim.run.score[0]);
  });

  it.each([
    ['off', null],
    ['best', 'Your best'],
    ['flawless', 'Flawless'],
  ])('comes from the setting %s', async (ghost, label) => {
    const { director, runFrames, store } = await createRig(undefined, async () =>
      flawlessReplay(1),
    );
    store.updateSettings({ ghost });
    director.dispatch({ type: 'start', levelNumber: 1 });
    runFrames(100);
    director.dispatch({ type: 'retry' });
    await ghostsLoaded();
    expect(director.ghostLabel.get()).toBe(label);
  });

  it('that cannot be loaded leaves the run to go on alone', async () => {
    const { director, store, seen, world } = await createRig();
    store.updateSettings({ ghost: 'flawless' });
    director.dispatch({ type: 'start', levelNumber: 1 });
    await ghostsLoaded();
    expect(seen.troubles).toEqual(['The ghost could not be loaded. Offline.']);
    expect(world().level).toBe(LEVELS[0]);
  });
});
