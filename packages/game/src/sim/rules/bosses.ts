import { Attack } from './attacks.ts';
import { Kind } from './bodies.ts';

export type BossName = 'warden' | 'weaver' | 'maw';

export interface BossPhase {
  /** The phase holds once health is at or below this share. */
  readonly fromHealth: number;
  /** Radians a second, of a sine across the track. */
  readonly sweepRate: number;
  /** Quiet ticks between one attack's end and the next one's warning. */
  readonly restTicks: number;
  /** Used in turn, starting with the first, which is the phase's new one. */
  readonly attacks: readonly number[];
}

export interface BossRow {
  readonly name: BossName;
  readonly title: string;
  readonly kind: number;
  readonly sweepWidth: number;
  /** The run is lost if the boss lives this long. */
  readonly timeLimitSeconds: number;
  readonly phases: readonly BossPhase[];
}

const { volley, fan, rockfall, gate, beam, stitch, minelay, loom, bloom, gravity, scythe, comets } =
  Attack;

// prettier-ignore
export const BOSSES: readonly BossRow[] = [
  {
    name: 'warden', title: 'The Warden', kind: Kind.warden, sweepWidth: 2.4, timeLimitSeconds: 70,
    phases: [
      { fromHealth: 1,    sweepRate: 0.6,  restTicks: 55, attacks: [volley, rockfall] },
      { fromHealth: 0.66, sweepRate: 0.8,  restTicks: 40, attacks: [fan, volley, rockfall] },
      { fromHealth: 0.33, sweepRate: 1,    restTicks: 28, attacks: [gate, fan, volley] },
    ],
  },
  {
    name: 'weaver', title: 'The Weaver', kind: Kind.weaver, sweepWidth: 2.8, timeLimitSeconds: 75,
    phases: [
      { fromHealth: 1,    sweepRate: 0.7,  restTicks: 36, attacks: [stitch, minelay] },
      { fromHealth: 0.66, sweepRate: 0.9,  restTicks: 24, attacks: [beam, stitch, minelay] },
      { fromHealth: 0.33, sweepRate: 1.1,  restTicks: 14, attacks: [loom, beam, stitch] },
    ],
  },
  {
    name: 'maw', title: 'The Maw', kind: Kind.maw, sweepWidth: 2.5, timeLimitSeconds: 80,
    phases: [
      { fromHealth: 1,    sweepRate: 0.6,  restTicks: 30, attacks: [bloom, volley] },
      { fromHealth: 0.75, sweepRate: 0.8,  restTicks: 20, attacks: [gravity, bloom, beam] },
      { fromHealth: 0.5,  sweepRate: 1,    restTicks: 12, attacks: [comets, gravity, loom] },
      { fromHealth: 0.25, sweepRate: 1.2,  restTicks: 6, attacks: [scythe, bloom, gravity, loom] },
    ],
  },
];

/** The phase is a function of health, so it is never stored and cannot disagree with it. */
export function phaseAt(boss: BossRow, health: number): number {
  let phase = 0;
  while (phase + 1 < boss.phases.length && health <= boss.phases[phase + 1].fromHealth) phase++;
  return phase;
}
