import { isUnlocked, type Best, type Progress, type RunOrigin, type Save } from '../save/index.ts';
import { LEVELS, type Setup } from '../sim/index.ts';
import type { Action, Ghost, Mission, Overlay, Screen } from './screen.ts';

export const TITLE: Screen = { name: 'title' };

/** The first level with no star, or the last one. */
export function frontierOf(progress: Progress): number {
  const index = LEVELS.findIndex((_, at) => !isUnlocked(progress, at + 2));
  return index + 1;
}

export function canPractise({ bossesMet }: Progress, levelNumber: number): boolean {
  return bossesMet.includes(levelNumber);
}

export function bestOf({ levels, dailies }: Progress, origin: RunOrigin): Best | null {
  if (origin.kind === 'level') return levels[origin.levelNumber] ?? null;
  return origin.kind === 'daily' ? (dailies[origin.date] ?? null) : null;
}

/** The screen under any overlays. */
export function baseOf(screen: Screen): Screen {
  return 'from' in screen ? baseOf(screen.from) : screen;
}

/** A run's way out never leads into an earlier run, which starting this one has ended. */
function exitOf(origin: RunOrigin, screen: Screen): Screen {
  if ('levelNumber' in origin) return { name: 'map', levelNumber: origin.levelNumber };
  if (screen.name === 'viewer') return exitOf(origin, screen.from);
  if ('mission' in screen) return screen.mission.from;
  return 'from' in screen && 'mission' in baseOf(screen) ? { ...screen, from: TITLE } : screen;
}

function play(screen: Screen, origin: RunOrigin, setup: Setup, ghost: Ghost | null = null): Screen {
  return { name: 'play', mission: { origin, setup, ghost, from: exitOf(origin, screen) } };
}

/** Where a run that was saved before a reload comes back. */
export function pausedAt(origin: RunOrigin, setup: Setup): Screen & { readonly mission: Mission } {
  return { name: 'pause', mission: { origin, setup, ghost: null, from: exitOf(origin, TITLE) } };
}

function startLevel(screen: Screen, levelNumber: number, save: Save, ghost?: Ghost): Screen {
  if (!isUnlocked(save.progress, levelNumber)) return screen;
  return play(screen, { kind: 'level', levelNumber }, { level: LEVELS[levelNumber - 1] }, ghost);
}

function practise(screen: Screen, levelNumber: number, save: Save): Screen {
  if (!canPractise(save.progress, levelNumber)) return screen;
  const setup = { level: LEVELS[levelNumber - 1], startAtBoss: true };
  return play(screen, { kind: 'practice', levelNumber }, setup);
}

/** Whether a result leads on to another level, or to the ending. */
export function hasNext(screen: Screen): boolean {
  return screen.name === 'result' && screen.result.won && screen.mission.origin.kind === 'level';
}

function next(screen: Screen, save: Save): Screen {
  if (screen.name !== 'result' || !hasNext(screen)) return screen;
  const { origin } = screen.mission;
  if (origin.kind !== 'level' || origin.levelNumber === LEVELS.length) return { name: 'ending' };
  return startLevel(screen, origin.levelNumber + 1, save);
}

function pause(screen: Screen): Screen {
  return screen.name === 'play' ? { name: 'pause', mission: screen.mission } : screen;
}

function open(screen: Screen, overlay: Overlay): Screen {
  // One link after another replaces it, so that going back never walks through old ones.
  const isRepeat = 'from' in screen && screen.name === overlay.name;
  return { ...overlay, from: isRepeat ? screen.from : pause(screen) };
}

/** Back never resumes a run, since it is also what Android's back button does. */
function back(screen: Screen): Screen {
  if ('from' in screen) return screen.from;
  if (screen.name === 'result') return screen.mission.from;
  return 'mission' in screen ? pause(screen) : TITLE;
}

/** Which screen follows. An action that makes no sense where it comes gives the same screen back. */
export function reduce(screen: Screen, action: Action, save: Save): Screen {
  switch (action.type) {
    case 'map':
      if ('mission' in baseOf(screen)) return screen;
      return { name: 'map', levelNumber: frontierOf(save.progress) };
    case 'start':
      return startLevel(screen, action.levelNumber, save, action.ghost);
    case 'practise':
      return practise(screen, action.levelNumber, save);
    case 'startDaily':
      return play(screen, { kind: 'daily', date: action.date }, action.setup, action.ghost);
    case 'startCustom':
      return play(screen, { kind: 'custom' }, action.setup, action.ghost);
    case 'pause':
      return pause(screen);
    case 'resume':
      return screen.name === 'pause' ? { name: 'play', mission: screen.mission } : screen;
    case 'retry':
      return 'mission' in screen ? { name: 'play', mission: { ...screen.mission } } : screen;
    case 'finish': {
      if (screen.name !== 'play') return screen;
      const { mission } = screen;
      const bestBefore = bestOf(save.progress, mission.origin);
      return { name: 'result', mission, bestBefore, result: action.result, replay: action.replay };
    }
    case 'next':
      return next(screen, save);
    case 'leave':
      return 'mission' in screen ? screen.mission.from : screen;
    case 'open':
      return open(screen, action.overlay);
    case 'back':
      return back(screen);
  }
}
