import type { GameSpec } from '@pewpew/loop';
import { MAX_COMMAND, RELEASED } from './command.ts';
import { MAX_TICKS, TICKS_PER_SECOND } from './constants.ts';
import { isFields, LevelError, parseLevel } from './levels/parse-level.ts';
import { RULES, RULES_VERSIONS, type Rules } from './rules/rules.ts';
import { step } from './step.ts';
import { isOver } from './view.ts';
import { createWorld, type Setup, type World } from './world.ts';

export type PewpewSpec = GameSpec<World, Setup>;

function parseSetup(data: unknown, rules: Rules): Setup {
  if (!isFields(data)) throw new LevelError('it must be an object with a level.');
  const { level: row, startAtBoss = false, ...rest } = data;
  const level = parseLevel(row, rules);
  if (Object.keys(rest).length > 0) throw new LevelError('it may hold only level and startAtBoss.');
  if (startAtBoss === false) return { level };
  if (startAtBoss === true && level.boss !== null) return { level, startAtBoss };
  throw new LevelError('startAtBoss must be false, or true on a level with a boss.');
}

function specWith(rules: Rules): PewpewSpec {
  return {
    id: 'pewpew',
    rulesVersion: rules.version,
    ticksPerSecond: TICKS_PER_SECOND,
    maxFrameMs: 100,
    maxTicksPerFrame: 4,
    maxTicks: MAX_TICKS,
    commandRange: [RELEASED, MAX_COMMAND],
    createSim: (setup) => createWorld(setup, rules),
    parseSetup: (data) => parseSetup(data, rules),
    step,
    isOver,
    score: (world) => world.run.score[0],
  };
}

/** The game under the current rules. */
export const pewpew = specWith(RULES);

/** The game as a replay knew it. For unknown rules it is the current one, which then refuses. */
export function specFor(rulesVersion: number): PewpewSpec {
  const rules = RULES_VERSIONS.find(({ version }) => version === rulesVersion);
  return rules === undefined ? pewpew : specWith(rules);
}
