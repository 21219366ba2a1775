import { finish, playBot } from '@pewpew/game/proof';
import { LEVELS, type Level } from '@pewpew/game/sim';
import { encodeReplayCode } from '@pewpew/loop/replay';
import { bundleScript } from '../scripts/engines/bundle.ts';
import { NPM_ENGINES } from '../scripts/engines/engines.ts';
import { fromRoot } from '../scripts/lib/paths.ts';
import type { Figure } from './figure.ts';

const ENGINES = NPM_ENGINES.filter(({ name }) => name === 'V8' || name === 'Hermes');
/** Dense, and yet one that the bot can fly for ten minutes. */
const LONG_LEVEL = LEVELS[8];

const botRun = (level: Level): string => encodeReplayCode(finish(playBot(level)).toReplay());

/** Runs a program in a fresh process of each engine. `<engine>` in its name picks a file for each. */
async function runProgram(
  name: string,
  constants: Record<string, unknown> = {},
): Promise<Figure[]> {
  const define = Object.fromEntries(
    Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]),
  );
  const figures: Figure[] = [];
  for (const engine of ENGINES) {
    const run = engine.prepare();
    if (run === null) {
      console.error(`${engine.name} cannot run on this machine, so its figures are missing.`);
      continue;
    }
    const file = `bench/programs/${name.replace('<engine>', engine.name.toLowerCase())}.ts`;
    const printed = await run(await bundleScript(fromRoot(file), define));
    figures.push(
      ...(JSON.parse(printed) as Figure[]).map((figure) => ({ ...figure, engine: engine.name })),
    );
  }
  return figures;
}

export const benchStep = (): Promise<Figure[]> =>
  runProgram('step', { PROOF_CODES: LEVELS.map(botRun) });

export const benchFrame = (): Promise<Figure[]> => runProgram('frame');

export const benchCircles = (): Promise<Figure[]> => runProgram('circles-<engine>');

export function benchReplays(): Promise<Figure[]> {
  const lasting = (seconds: number): string =>
    botRun({ ...LONG_LEVEL, length: Math.round(seconds * LONG_LEVEL.speed) });
  return runProgram('replays', { LONG_CODES: [60, 120, 600].map(lasting) });
}
