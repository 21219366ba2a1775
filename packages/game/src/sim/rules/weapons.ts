import { Kind, type Weapon } from './bodies.ts';

export type WeaponName = keyof typeof Weapon;

export interface WeaponRow {
  readonly name: WeaponName;
  readonly shot: number;
  readonly cooldownTicks: number;
  readonly speed: number;
  /** One shot for each entry, with that sideways speed. */
  readonly sideSpeeds: readonly number[];
  /** The most sideways speed a shot gains in a tick toward its prey. 0 flies straight. */
  readonly homing: number;
}

/** Indexed by `Weapon`. Spread clears wide but sets off mines; lance rewards aim; seeker frees you from it. */
// prettier-ignore
export const WEAPONS: readonly WeaponRow[] = [
  { name: 'blaster', shot: Kind.bolt,    cooldownTicks: 10, speed: 24, sideSpeeds: [0],        homing: 0 },
  { name: 'spread',  shot: Kind.bolt,    cooldownTicks: 14, speed: 22, sideSpeeds: [-4, 0, 4], homing: 0 },
  { name: 'lance',   shot: Kind.spear,   cooldownTicks: 26, speed: 38, sideSpeeds: [0],        homing: 0 },
  { name: 'seeker',  shot: Kind.missile, cooldownTicks: 22, speed: 15, sideSpeeds: [0],        homing: 0.7 },
];
