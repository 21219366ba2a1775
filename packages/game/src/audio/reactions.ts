import { EventKind, Kind, Outcome, RULES } from '../sim/index.ts';
import type { EffectName } from './effects.ts';

// Maps, since Hermes allocates a string to look a number up in a plain object.
const DESTROYED = new Map<number, EffectName>([
  [Kind.boulder, 'boom'],
  [Kind.comet, 'boom'],
  [Kind.mine, 'boom'],
  [Kind.drone, 'zap'],
  [Kind.gunship, 'zap'],
  [Kind.warden, 'bossDeath'],
  [Kind.weaver, 'bossDeath'],
  [Kind.maw, 'bossDeath'],
]);

/** Each row takes the event's value. A kind with no row is silent. */
const REACTIONS = new Map<number, (value: number) => EffectName | null>([
  [EventKind.fire, (weapon) => RULES.weapons[weapon]?.name ?? null],
  [EventKind.hit, () => 'hit'],
  [EventKind.deflect, () => 'deflect'],
  [EventKind.destroy, (kind) => DESTROYED.get(kind) ?? 'pop'],
  [EventKind.pickup, (kind) => RULES.bodies[kind]?.gives ?? null],
  [EventKind.graze, () => 'graze'],
  [EventKind.multiplier, (multiplier) => (multiplier > 1 ? 'multiplier' : null)],
  [EventKind.shieldBreak, () => 'shieldBreak'],
  [EventKind.lifeLost, () => 'lifeLost'],
  [EventKind.enemyFire, () => 'enemyFire'],
  [EventKind.pull, () => 'pull'],
  [EventKind.bossEnter, () => 'bossEnter'],
  [EventKind.bossPhase, () => 'bossPhase'],
  [EventKind.bossWarning, () => 'bossWarning'],
  [EventKind.bossAttack, () => 'bossVolley'],
  [EventKind.decided, (outcome) => (outcome === Outcome.won ? 'won' : 'lost')],
]);

export function effectFor(kind: number, value: number): EffectName | null {
  return REACTIONS.get(kind)?.(value) ?? null;
}
