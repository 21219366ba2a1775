export { findDaily, type Daily } from './daily.ts';
export { checkFlawless, flawlessReplay, medalScore, selfTest, type SelfTest } from './flawless.ts';
export { finish, type Job } from './job.ts';
export { encodeLevelCode, openLevelCode, type ProvenLevel } from './level-code.ts';
export { openReplay, type OpenedReplay } from './open-replay.ts';
export { playBot, proveLevel } from './prove-level.ts';
export { playTrial, rateLevel, ratingOf, type Rating, type Trial } from './trial.ts';
