'worklet';

/** The kit's default. Speeds below are in units a tick, and times are in ticks. */
export const TICKS_PER_SECOND = 120;

export const WIDTH = 360;
export const HEIGHT = 640;
/** The walls stand this far inside the picture. */
export const WALL = 8;

export const PLAYER_RADIUS = 10;
export const LIVES = 3;
export const SHIELD_TICKS = 2 * TICKS_PER_SECOND;

export const STAR_RADIUS = 13;
export const STARS_TO_WIN = 20;
export const STARS_BETWEEN_SAVES = 5;
export const STAR_FULL_POINTS = 100;
export const STAR_LEAST_POINTS = 20;
export const STAR_FADE_TICKS = 4 * TICKS_PER_SECOND;
export const POINTS_FOR_A_LIFE = 250;

export const ORB_RADIUS = 12;
export const FIRST_ORBS = 4;
export const MAX_ORBS = FIRST_ORBS + STARS_TO_WIN;
export const ORB_LEAST_SPEED = 70 / TICKS_PER_SECOND;
export const ORB_MOST_SPEED = 130 / TICKS_PER_SECOND;
/** A new orb is still and harmless for this long. */
export const ORB_WAKE_TICKS = 1 * TICKS_PER_SECOND;

export const EVENT_STAR = 1;
export const EVENT_HURT = 2;
export const EVENT_MILESTONE = 3;
