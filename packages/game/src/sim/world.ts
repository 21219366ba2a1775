import { allocateSim, field, seedRandom, type SimOf } from '@pewpew/loop';
import { MAX_BODIES, START_LIVES } from './constants.ts';
import type { Level } from './levels/level.ts';
import { compileTrack, type Track } from './levels/track.ts';
import type { BossRow } from './rules/bosses.ts';
import { RULES, type Rules } from './rules/rules.ts';

export const Outcome = { undecided: 0, won: 1, destroyed: 2, timedOut: 3 } as const;

export const BossMode = { absent: 0, entering: 1, resting: 2, warning: 3, firing: 4 } as const;

const LAYOUT = {
  run: {
    distance: field('f64'),
    /** Units a second. It eases to 0 for a boss. */
    scrollSpeed: field('f32'),
    random: field('u32', 4),
    nextSpawn: field('u32'),
    /** Bodies that found the pool full. The proofs require 0. */
    droppedSpawns: field('u32'),
    score: field('u32'),
    /** Daring acts since the last hit, which set the multiplier. */
    streak: field('u32'),
    crystals: field('u32'),
    /** Hits taken, on the shield too. */
    hits: field('u16'),
    outcome: field('u8'),
    /** Ticks left to watch once the outcome is decided. */
    outroTicks: field('u8'),
  },
  player: {
    x: field('f32'),
    previousX: field('f32'),
    vx: field('f32'),
    /** The sideways drift that fields gave in the last tick. */
    pull: field('f32'),
    lives: field('u8'),
    hasShield: field('u8'),
    invulnerableTicks: field('u8'),
    weapon: field('u8'),
    cooldownTicks: field('u8'),
  },
  // The boss itself is a body. This is its mind.
  boss: {
    sweepAngle: field('f32'),
    aimX: field('f32'),
    /** Which way the aim drifts, -1 or 1. */
    aimSide: field('i8'),
    mode: field('u8'),
    /** Ticks until the mode ends, or the next volley fires. */
    countdownTicks: field('u16'),
    fightTicks: field('u16'),
    /** Attacks begun in this phase. */
    turn: field('u16'),
    attack: field('u8'),
    volleysLeft: field('u8'),
  },
  // Removal swaps the last body in, so a slot number is good for one step only.
  bodies: {
    count: field('u16'),
    nextSerial: field('u16'),
    x: field('f32', MAX_BODIES),
    y: field('f32', MAX_BODIES),
    previousX: field('f32', MAX_BODIES),
    previousY: field('f32', MAX_BODIES),
    /** Relative to the rocket's row, so `vy` includes the scroll. */
    vx: field('f32', MAX_BODIES),
    vy: field('f32', MAX_BODIES),
    rotation: field('f32', MAX_BODIES),
    spin: field('f32', MAX_BODIES),
    /** A drone's side, or the hp that a boss last reported. */
    parameter: field('f32', MAX_BODIES),
    /** Age in ticks. */
    clock: field('u16', MAX_BODIES),
    /** Stays with a body through swaps, for onlookers who must tell bodies apart. */
    serial: field('u16', MAX_BODIES),
    hp: field('i16', MAX_BODIES),
    kind: field('u8', MAX_BODIES),
    /** A drone's pattern. For the rest, a random byte to vary the look. */
    variant: field('u8', MAX_BODIES),
  },
};

/** All that a run starts from. A replay stores it whole. */
export interface Setup {
  readonly level: Level;
  /** Practice: the track is skipped, and the level's weapon is already held. */
  readonly startAtBoss?: boolean;
}

/** What never changes during a run, and so is no part of the state buffer. */
export interface Fixtures {
  readonly rules: Rules;
  readonly level: Level;
  readonly bossRow: BossRow | null;
  readonly crystalTotal: number;
}

export type State = SimOf<typeof LAYOUT>;
export interface World extends State, Fixtures {
  readonly track: Track;
  /** Scratch space, which `collide` fills before it reads. */
  readonly hazardSlots: Uint16Array;
}

export function createWorld({ level, startAtBoss }: Setup, rules: Rules = RULES): World {
  const track = compileTrack(level, rules);
  const { tick, memory, events, run, player, boss, bodies } = allocateSim(LAYOUT, {
    rulesVersion: rules.version,
  });
  seedRandom(run.random, level.seed);
  run.scrollSpeed[0] = level.speed;
  player.lives[0] = START_LIVES;
  if (startAtBoss) {
    run.distance[0] = level.length;
    run.nextSpawn[0] = track.spawns.length;
    const held = rules.weapons.findIndex(({ name }) => name === level.weapon);
    player.weapon[0] = Math.max(0, held);
  }
  const bossRow = rules.bosses.find(({ name }) => name === level.boss) ?? null;
  const { crystalTotal } = track;
  // Spelt out, not spread, so that every world has one hidden class and `step` stays monomorphic.
  return {
    tick,
    memory,
    events,
    run,
    player,
    boss,
    bodies,
    rules,
    level,
    track,
    bossRow,
    crystalTotal,
    hazardSlots: new Uint16Array(MAX_BODIES),
  };
}
