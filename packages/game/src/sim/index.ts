export { commandToward, MAX_COMMAND, RELEASED, targetOf } from './command.ts';
export * from './constants.ts';
export { describeEvent, EventKind } from './events.ts';
export { LEVELS_PER_TIER } from './levels/check-table.ts';
export * from './levels/level.ts';
export { LevelError, parseLevel } from './levels/parse-level.ts';
export { levelNumberOf, LEVELS } from './levels/table.ts';
export { compileTrack, type Track } from './levels/track.ts';
export { clamp, closestSquared, FULL_TURN } from './math.ts';
export { crystalsForStar, resultOf, type RunResult } from './result.ts';
export { Attack, type AttackRow } from './rules/attacks.ts';
export { Kind, Role, Weapon, type BodyRow, type KindName } from './rules/bodies.ts';
export { phaseAt, type BossRow } from './rules/bosses.ts';
export { RULES, type Rules } from './rules/rules.ts';
export { multiplierOf, SCORING } from './score.ts';
export { pewpew, specFor } from './spec.ts';
export { nextVelocity, nextX, pullOf, TOP_SPEED } from './steering.ts';
export { step } from './step.ts';
export {
  bossHealth,
  bossTicksLeft,
  findBoss,
  isOver,
  trackProgress,
  type WorldView,
} from './view.ts';
export { BossMode, createWorld, Outcome, type Setup, type World } from './world.ts';
