import { ATTACKS, type AttackRow } from './attacks.ts';
import { BODIES, type BodyRow } from './bodies.ts';
import { BOSSES, type BossRow } from './bosses.ts';
import { DRONE_PATTERNS, type DronePattern } from './drones.ts';
import { FORMATIONS, type Formation } from './formations.ts';
import { WEAPONS, type WeaponRow } from './weapons.ts';

/** Every table that a run depends on, apart from its level. Replays name it by version. */
export interface Rules {
  readonly version: number;
  readonly bodies: readonly BodyRow[];
  readonly weapons: readonly WeaponRow[];
  readonly drones: readonly DronePattern[];
  readonly attacks: readonly AttackRow[];
  readonly bosses: readonly BossRow[];
  readonly formations: readonly Formation[];
}

/** The rules that new runs use. */
export const RULES: Rules = {
  version: 1,
  bodies: BODIES,
  weapons: WEAPONS,
  drones: DRONE_PATTERNS,
  attacks: ATTACKS,
  bosses: BOSSES,
  formations: FORMATIONS,
};

/** A released version is never edited or removed: retuning adds one, and old replays still play. */
export const RULES_VERSIONS: readonly Rules[] = [RULES];
