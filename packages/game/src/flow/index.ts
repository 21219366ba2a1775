export {
  baseOf,
  bestOf,
  canPractise,
  frontierOf,
  hasNext,
  pausedAt,
  reduce,
  TITLE,
} from './reduce.ts';
export type { Action, Ghost, Mission, Overlay, Screen, ScreenNamed } from './screen.ts';
export { nextStarHint, starGoals } from './star-goals.ts';
