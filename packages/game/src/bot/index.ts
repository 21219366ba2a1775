export { searchFlawless } from './flawless.ts';
export { greedyBot, laneCosts, LANES } from './greedy.ts';
export { createPlayer, HUMAN_LIMITS, PROFILES, type Player, type Profile } from './human.ts';
