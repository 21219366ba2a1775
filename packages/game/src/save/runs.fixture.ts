import { playRun, type Replay, type Run } from '@pewpew/loop/replay';
import { commandToward, parseLevel, pewpew, resultOf, type World } from '../sim/index.ts';
import type { RunOrigin } from './runs.ts';
import type { SaveStore } from './store.ts';

/** Not a row of the table, so retuning the levels changes no test of the save. */
export const TEST_LEVEL = parseLevel({
  name: 'Test track',
  length: 200,
  speed: 5,
  density: 0,
  gap: 4,
  hazards: { pebble: 1 },
  formations: { trail: 1 },
});

const play = (ticks: number): Run<World> =>
  playRun(pewpew, { level: TEST_LEVEL }, ({ tick }) => commandToward((tick[0] % 7) - 3), ticks);

export const replayOf = (ticks: number): Replay => play(ticks).toReplay();

/** Records a short run as if it had ended with this score. No stars makes it a loss. */
export function record(store: SaveStore, at: number | RunOrigin, score: number, stars = 1): void {
  const run = play(30);
  store.recordRun({
    origin: typeof at === 'number' ? { kind: 'level', levelNumber: at } : at,
    replay: run.toReplay(),
    result: { ...resultOf(run.sim), won: stars > 0, score, stars },
  });
}
