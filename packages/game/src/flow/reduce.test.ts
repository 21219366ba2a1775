import { startRun } from '@pewpew/loop/replay';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isUnlocked, NEW_SAVE } from '../save/index.ts';
import { createWorld, LEVELS, Outcome, pewpew, resultOf } from '../sim/index.ts';
import { baseOf, frontierOf, nextStarHint, pausedAt, reduce, starGoals, TITLE } from './index.ts';

const setup = { level: LEVELS[0] };
const replay = startRun(pewpew, setup).toReplay();
const unplayed = resultOf(createWorld(setup));
const win = {
  type: 'finish',
  replay,
  result: { ...unplayed, won: true, outcome: Outcome.won, stars: 1 },
};
const loss = { type: 'finish', replay, result: { ...unplayed, outcome: Outcome.destroyed } };
const start = (levelNumber: number) => ({ type: 'start', levelNumber });
const open = (name: string, more = {}) => ({ type: 'open', overlay: { name, ...more } });

function saveWith(levelsWon: number, bossesMet: number[] = []) {
  const levels = Object.fromEntries(
    LEVELS.slice(0, levelsWon).map((_, index) => [index + 1, { score: 500, stars: 1 }]),
  );
  return { ...NEW_SAVE, progress: { levels, dailies: {}, bossesMet } };
}

const toAction = (action) => (typeof action === 'string' ? { type: action } : action);
const after = (save, ...actions) =>
  actions.map(toAction).reduce((screen, action) => reduce(screen, action, save), TITLE);

describe('reduce', () => {
  it('opens the map at the first level with no star', () => {
    expect(after(NEW_SAVE, 'map')).toEqual({ name: 'map', levelNumber: 1 });
    expect(after(saveWith(12), 'map')).toEqual({ name: 'map', levelNumber: 13 });
    expect(frontierOf(saveWith(30).progress)).toBe(30);
  });

  it('starts only a level whose predecessor has a star', () => {
    expect(after(saveWith(1), start(2)).mission.setup.level).toBe(LEVELS[1]);
    for (const number of [0, 3, 31, 1.5, NaN])
      expect(after(saveWith(1), start(number))).toBe(TITLE);
  });

  it('keeps the mission through a pause, and makes a new one for a retry', () => {
    const playing = after(NEW_SAVE, start(1));
    const paused = reduce(playing, { type: 'pause' }, NEW_SAVE);
    expect(reduce(paused, { type: 'resume' }, NEW_SAVE).mission).toBe(playing.mission);
    const retried = reduce(paused, { type: 'retry' }, NEW_SAVE);
    expect(retried).toEqual(playing);
    expect(retried.mission).not.toBe(playing.mission);
  });

  it('goes on after a win only, and to the ending after the last level', () => {
    expect(after(saveWith(1), start(1), win, 'next').mission.origin.levelNumber).toBe(2);
    expect(after(saveWith(1), start(1), loss, 'next').name).toBe('result');
    expect(after(saveWith(30), start(30), win, 'next').name).toBe('ending');
  });

  it('gives a result the best that stood before it', () => {
    expect(after(NEW_SAVE, start(1), win).bestBefore).toBeNull();
    expect(after(saveWith(1), start(1), win).bestBefore).toEqual({ score: 500, stars: 1 });
  });

  it('practises only a boss that has been met, and leads nowhere from it', () => {
    const practise = { type: 'practise', levelNumber: 10 };
    expect(after(saveWith(9), practise)).toBe(TITLE);
    expect(after(saveWith(9, [10]), practise).mission.setup.startAtBoss).toBe(true);
    expect(after(saveWith(9, [10]), practise, win, 'next').name).toBe('result');
  });

  it('leaves a run for where it was started', () => {
    const custom = { type: 'startCustom', setup };
    expect(after(saveWith(5), start(3), 'leave')).toEqual({ name: 'map', levelNumber: 3 });
    expect(after(NEW_SAVE, open('lab'), custom, loss, 'retry', 'pause', 'leave').name).toBe('lab');
    expect(pausedAt({ kind: 'custom' }, setup).mission.from).toBe(TITLE);
  });

  it('pauses a run under a link, and comes back to it paused', () => {
    const link = open('received', { source: 'code', isLevel: false });
    expect(after(NEW_SAVE, start(1), link, link, 'back').name).toBe('pause');
    expect(after(NEW_SAVE, start(1), link, { type: 'startCustom', setup }, 'leave', 'back')).toBe(
      TITLE,
    );
  });

  it('never plays a locked level, runs under an overlay, or returns to an ended run', () => {
    const save = saveWith(2, [10]);
    const action = fc.constantFrom(
      ...['map', 'pause', 'resume', 'retry', 'next', 'leave', 'back', win, loss].map(toAction),
      ...[1, 2, 3, 4].map(start),
      ...['settings', 'lab', 'viewer', 'received'].map((name) => open(name)),
      { type: 'practise', levelNumber: 10 },
      { type: 'startCustom', setup },
      { type: 'startDaily', date: '2027-01-01', setup },
    );
    const property = fc.property(fc.array(action, { maxLength: 30 }), (actions) => {
      const screen = after(save, ...actions);
      const base = baseOf(screen);
      if (base.name === 'play') expect(screen).toBe(base);
      if (!('mission' in base)) return;
      const { origin, from } = base.mission;
      expect(baseOf(from)).not.toHaveProperty('mission');
      if (origin.kind === 'level') expect(isUnlocked(save.progress, origin.levelNumber)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('what the next star needs', () => {
  const result = { ...win.result, crystals: 9, crystalsForStar: 10, livesLost: 1 };

  it.each([
    [{ won: false }, 'Reach the end for a star'],
    [{ crystals: 7 }, '3 more crystals for the next star'],
    [{}, '1 more crystal for the next star'],
    [{ crystals: 10 }, 'Lose no life for the next star'],
    [{ crystals: 10, livesLost: 0 }, null],
  ])('for %o is %s', (changes, hint) => {
    expect(nextStarHint({ ...result, ...changes }, false)).toBe(hint);
  });

  it('ticks as many goals as the sim gives stars', () => {
    const world = createWorld(setup);
    for (const outcome of [Outcome.won, Outcome.destroyed]) {
      for (const [lives, crystals] of [
        [3, 0],
        [2, 0],
        [2, 999],
        [3, 999],
      ]) {
        world.run.outcome[0] = outcome;
        world.player.lives[0] = lives;
        world.run.crystals[0] = crystals;
        const met = starGoals(resultOf(world), false).filter(({ isMet }) => isMet);
        expect(met).toHaveLength(resultOf(world).stars);
      }
    }
  });
});
