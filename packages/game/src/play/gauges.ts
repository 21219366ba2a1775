import {
  bossHealth,
  BossMode,
  bossTicksLeft,
  multiplierOf,
  Outcome,
  TICKS_PER_SECOND,
  trackProgress,
  type WorldView,
} from '../sim/index.ts';

/** Bars move in this many steps, which is finer than a phone's bar has pixels. */
export const BAR_STEPS = 400;

/** What the HUD shows, each as a whole number. */
export const Gauge = {
  score: 0,
  multiplier: 1,
  lives: 2,
  shield: 3,
  crystals: 4,
  /** Of `BAR_STEPS`. */
  progress: 5,
  /** 1 from a boss's entrance until the run is decided. */
  bossFight: 6,
  /** Of `BAR_STEPS`. */
  bossHealth: 7,
  bossSeconds: 8,
  weapon: 9,
  seconds: 10,
  /** 1 once the rocket has been steered. */
  hasSteered: 11,
  /** The score minus the ghost's at the same tick. */
  lead: 12,
} as const;

const GAUGE_COUNT = Object.keys(Gauge).length;
/** Further than a tap would move the rocket. */
const STEERED_X = 0.5;

type Listener = (value: number) => void;

/** Tells the HUD of changes only, so that a quiet frame costs it nothing. */
export interface Gauges {
  read(gauge: number): number;
  watch(gauge: number, listener: Listener): () => void;
  update(view: WorldView, ghost: WorldView | null): void;
}

export function createGauges(): Gauges {
  const values = new Int32Array(GAUGE_COUNT);
  const listeners = Array.from(values, (): Listener[] => []);

  const set = (gauge: number, value: number): void => {
    if (values[gauge] === value) return;
    values[gauge] = value;
    const watching = listeners[gauge];
    for (let index = 0; index < watching.length; index++) watching[index](value);
  };

  return {
    read: (gauge) => values[gauge],
    watch(gauge, listener) {
      listeners[gauge] = [...listeners[gauge], listener];
      return () => {
        listeners[gauge] = listeners[gauge].filter((other) => other !== listener);
      };
    },
    update(view, ghost) {
      const { run, player, boss, tick } = view;
      const isFight = boss.mode[0] !== BossMode.absent && run.outcome[0] === Outcome.undecided;
      const hadSteered = tick[0] > 0 && values[Gauge.hasSteered] === 1;
      set(Gauge.score, run.score[0]);
      set(Gauge.multiplier, multiplierOf(view));
      set(Gauge.lives, player.lives[0]);
      set(Gauge.shield, player.hasShield[0]);
      set(Gauge.crystals, run.crystals[0]);
      set(Gauge.progress, Math.floor(trackProgress(view) * BAR_STEPS));
      set(Gauge.bossFight, isFight ? 1 : 0);
      set(Gauge.bossHealth, Math.ceil(bossHealth(view) * BAR_STEPS));
      set(Gauge.bossSeconds, Math.ceil(bossTicksLeft(view) / TICKS_PER_SECOND));
      set(Gauge.weapon, player.weapon[0]);
      set(Gauge.seconds, Math.floor(tick[0] / TICKS_PER_SECOND));
      set(Gauge.hasSteered, hadSteered || Math.abs(player.x[0]) > STEERED_X ? 1 : 0);
      set(Gauge.lead, ghost === null ? 0 : run.score[0] - ghost.run.score[0]);
    },
  };
}
