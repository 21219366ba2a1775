import { Kind } from './bodies.ts';

/**
 * - `fan`: shots spread from the boss, centred on the line to the aim.
 * - `beam`: shots straight down the column at the aim.
 * - `curtain`: a line across the track, open at the aim.
 * - `drop`: bodies set loose in a row, centred on the aim.
 */
export type AttackShape = 'fan' | 'beam' | 'curtain' | 'drop';

export interface AttackRow {
  readonly name: string;
  readonly shape: AttackShape;
  readonly kind: number;
  /** Bodies in a volley. A curtain has as many as fit. */
  readonly count: number;
  /** Between neighbours: radians in a fan, units otherwise. For a curtain, its opening. */
  readonly spacing: number;
  readonly speed: number;
  readonly volleys: number;
  readonly volleyTicks: number;
  /** How far the aim moves toward the far side with each volley, in units. */
  readonly drift: number;
  /** How long the attack is announced. Its aim is fixed from the start of that. */
  readonly warningTicks: number;
}

export const Attack = {
  volley: 0,
  fan: 1,
  rockfall: 2,
  gate: 3,
  beam: 4,
  stitch: 5,
  minelay: 6,
  loom: 7,
  bloom: 8,
  gravity: 9,
  scythe: 10,
  comets: 11,
} as const;

/** Indexed by `Attack`. */
// prettier-ignore
export const ATTACKS: readonly AttackRow[] = [
  { name: 'volley',   shape: 'fan',     kind: Kind.pellet, count: 1, spacing: 0,    speed: 9,   volleys: 3,  volleyTicks: 10, drift: 0,    warningTicks: 40 },
  { name: 'fan',      shape: 'fan',     kind: Kind.orb,    count: 5, spacing: 0.23, speed: 6.5, volleys: 1,  volleyTicks: 1,  drift: 0,    warningTicks: 40 },
  { name: 'rockfall', shape: 'drop',    kind: Kind.rock,   count: 3, spacing: 2.7,  speed: 5.5, volleys: 1,  volleyTicks: 1,  drift: 0,    warningTicks: 40 },
  { name: 'gate',     shape: 'curtain', kind: Kind.orb,    count: 0, spacing: 2.3,  speed: 6,   volleys: 1,  volleyTicks: 1,  drift: 0,    warningTicks: 50 },
  { name: 'beam',     shape: 'beam',    kind: Kind.orb,    count: 2, spacing: 0.55, speed: 20,  volleys: 12, volleyTicks: 2,  drift: 0,    warningTicks: 55 },
  { name: 'stitch',   shape: 'fan',     kind: Kind.pellet, count: 2, spacing: 0.21, speed: 8.5, volleys: 7,  volleyTicks: 9,  drift: 0.35, warningTicks: 40 },
  { name: 'minelay',  shape: 'drop',    kind: Kind.mine,   count: 3, spacing: 2.8,  speed: 5,   volleys: 1,  volleyTicks: 1,  drift: 0,    warningTicks: 40 },
  { name: 'loom',     shape: 'curtain', kind: Kind.orb,    count: 0, spacing: 1.9,  speed: 7.5, volleys: 3,  volleyTicks: 36, drift: 1.5,  warningTicks: 50 },
  { name: 'bloom',    shape: 'fan',     kind: Kind.pellet, count: 7, spacing: 0.165, speed: 8,  volleys: 3,  volleyTicks: 30, drift: 1,    warningTicks: 40 },
  { name: 'gravity',  shape: 'drop',    kind: Kind.well,   count: 1, spacing: 0,    speed: 4,   volleys: 1,  volleyTicks: 1,  drift: 0,    warningTicks: 45 },
  { name: 'scythe',   shape: 'beam',    kind: Kind.orb,    count: 1, spacing: 0,    speed: 16,  volleys: 18, volleyTicks: 3,  drift: 0.14, warningTicks: 55 },
  { name: 'comets',   shape: 'drop',    kind: Kind.comet,  count: 4, spacing: 2.3,  speed: 9,   volleys: 2,  volleyTicks: 40, drift: 1.15, warningTicks: 40 },
];
