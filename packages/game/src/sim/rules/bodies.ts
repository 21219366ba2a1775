import { ARMOURED } from '../constants.ts';

/** `collide` treats a body by its role, never by its kind. */
export const Role = { hazard: 0, pickup: 1, field: 2, playerShot: 3, enemyShot: 4 } as const;

export const Kind = {
  pebble: 0,
  rock: 1,
  boulder: 2,
  comet: 3,
  pylon: 4,
  mine: 5,
  drone: 6,
  gunship: 7,
  well: 8,
  crystal: 9,
  shield: 10,
  spread: 11,
  lance: 12,
  seeker: 13,
  bolt: 14,
  spear: 15,
  missile: 16,
  pellet: 17,
  orb: 18,
  shard: 19,
  warden: 20,
  weaver: 21,
  maw: 22,
} as const;

export type KindName = keyof typeof Kind;

export const Weapon = { blaster: 0, spread: 1, lance: 2, seeker: 3 } as const;

export interface BodyRow {
  readonly name: KindName;
  readonly role: number;
  readonly radius: number;
  readonly hp: number;
  /** For destroying or collecting it, before the multiplier. */
  readonly points: number;
  /** The fastest it may turn, in radians a second. Each body draws its own rate. */
  readonly maxSpin: number;
  /** Its speed down the track, as a multiple of the scroll. */
  readonly fallRate: number;
  /** What it leaves when destroyed, flung out in a ring. */
  readonly splits: { readonly kind: number; readonly count: number; readonly speed: number } | null;
  /** It follows the drone pattern that its variant names. */
  readonly isPiloted: boolean;
  /** Pickups: what it gives. */
  readonly gives: 'crystal' | 'shield' | 'weapon' | null;
  readonly weapon: number;
  /** Fields: how far the pull reaches, and its drift at the centre in units a second. */
  readonly reach: number;
  readonly pull: number;
  /** Player shots: hp taken, and whether it flies on through what it destroys. */
  readonly damage: number;
  readonly pierces: boolean;
}

function row(name: KindName, role: number, radius: number, rest: Partial<BodyRow> = {}): BodyRow {
  return {
    name,
    role,
    radius,
    hp: ARMOURED,
    points: 0,
    maxSpin: 0,
    fallRate: 1,
    splits: null,
    isPiloted: false,
    gives: null,
    weapon: Weapon.blaster,
    reach: 0,
    pull: 0,
    damage: 0,
    pierces: false,
    ...rest,
  };
}

const TWO_PEBBLES = { kind: Kind.pebble, count: 2, speed: 1.1 };
const TWO_ROCKS = { kind: Kind.rock, count: 2, speed: 0.8 };
const SHRAPNEL = { kind: Kind.shard, count: 6, speed: 3.2 };

/** Indexed by `Kind`. */
// prettier-ignore
export const BODIES: readonly BodyRow[] = [
  row('pebble',  Role.hazard,     0.3,  { hp: 1, points: 10, maxSpin: 3 }),
  row('rock',    Role.hazard,     0.52, { hp: 2, points: 20, maxSpin: 1.6, splits: TWO_PEBBLES }),
  row('boulder', Role.hazard,     0.85, { hp: 6, points: 50, maxSpin: 0.8, splits: TWO_ROCKS }),
  row('comet',   Role.hazard,     0.38, { hp: 4, points: 80, maxSpin: 5, fallRate: 1.6 }),
  row('pylon',   Role.hazard,     0.45),
  row('mine',    Role.hazard,     0.38, { hp: 2, points: 40, maxSpin: 1.2, splits: SHRAPNEL }),
  row('drone',   Role.hazard,     0.38, { hp: 2, points: 60, isPiloted: true }),
  row('gunship', Role.hazard,     0.5,  { hp: 4, points: 150, isPiloted: true }),
  row('well',    Role.field,      0.42, { reach: 3.4, pull: 8, maxSpin: 2 }),
  row('crystal', Role.pickup,     0.3,  { points: 50, gives: 'crystal', maxSpin: 2 }),
  row('shield',  Role.pickup,     0.42, { points: 100, gives: 'shield' }),
  row('spread',  Role.pickup,     0.42, { points: 100, gives: 'weapon', weapon: Weapon.spread }),
  row('lance',   Role.pickup,     0.42, { points: 100, gives: 'weapon', weapon: Weapon.lance }),
  row('seeker',  Role.pickup,     0.42, { points: 100, gives: 'weapon', weapon: Weapon.seeker }),
  row('bolt',    Role.playerShot, 0.14, { damage: 1 }),
  row('spear',   Role.playerShot, 0.22, { damage: 4, pierces: true }),
  row('missile', Role.playerShot, 0.16, { damage: 2 }),
  row('pellet',  Role.enemyShot,  0.17),
  row('orb',     Role.enemyShot,  0.3),
  row('shard',   Role.enemyShot,  0.14, { maxSpin: 8 }),
  row('warden',  Role.hazard,     1.5,  { hp: 140, points: 5000 }),
  row('weaver',  Role.hazard,     1.4,  { hp: 200, points: 10_000 }),
  row('maw',     Role.hazard,     1.7,  { hp: 280, points: 20_000 }),
];
