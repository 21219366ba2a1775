import {
  clamp,
  commandToward,
  RELEASED,
  ROCKET_MAX_X,
  TICK_SECONDS,
  TOP_SPEED,
} from '../sim/index.ts';

/** A key starts the rocket at this share of its top speed, so that a tap is a small move. */
const KEY_START_SHARE = 0.45;
const KEY_RAMP_TICKS = 9;
/** Keys lead the rocket by no more than it needs for top speed, so letting go stops it short. */
const KEY_MOST_LEAD = 0.8;

/** Turns fingers, keys and a stick into the one command that each tick takes. */
export interface Controls {
  /** Steers this rocket from now on, with nothing held. */
  attach(rocketX: ArrayLike<number>): void;
  /** A pointer is down at this pixel. Call it on a press and on every move. */
  point(pointerId: number, pixelX: number, unitsPerPixel: number): void;
  /** A pointer went up, or the system cancelled it. */
  lift(pointerId: number): void;
  /** Keys or a stick, from -1 (left) to 1. */
  lean(axis: number): void;
  /** Forgets every pointer. One that is still down is picked up again when it next moves. */
  releaseAll(): void;
  /** Call once for each tick. */
  nextCommand(): number;
}

export function createControls(): Controls {
  /** Each pointer's last pixel, in the order they came down. The first one steers. */
  const pointers = new Map<number, number>();
  const target = new Float64Array(1);
  const axis = new Float64Array(1);
  let rocketX: ArrayLike<number> = new Float32Array(1);
  let hasTarget = false;
  let leanTicks = 0;

  // Clamping the target itself, rather than the drag, is what makes a turn at the wall immediate.
  const aim = (x: number): void => {
    target[0] = clamp(x, -ROCKET_MAX_X, ROCKET_MAX_X);
    hasTarget = true;
  };

  const followLean = (): void => {
    const ramp = Math.min(
      1,
      KEY_START_SHARE + (leanTicks++ / KEY_RAMP_TICKS) * (1 - KEY_START_SHARE),
    );
    const lead = hasTarget ? target[0] - rocketX[0] : 0;
    const leadThisWay = lead * axis[0] > 0 ? lead : 0;
    const move = axis[0] * ramp * TOP_SPEED * TICK_SECONDS;
    aim(rocketX[0] + clamp(leadThisWay + move, -KEY_MOST_LEAD, KEY_MOST_LEAD));
  };

  const releaseAll = (): void => {
    pointers.clear();
    hasTarget = false;
  };

  return {
    attach(x) {
      rocketX = x;
      releaseAll();
    },
    point(pointerId, pixelX, unitsPerPixel) {
      if (!Number.isFinite(pixelX * unitsPerPixel)) return;
      const lastPixelX = pointers.get(pointerId) ?? pixelX;
      if (pointers.size === 0) aim(rocketX[0]);
      pointers.set(pointerId, pixelX);
      const isSteering = pointers.keys().next().value === pointerId;
      if (isSteering) aim(target[0] + (pixelX - lastPixelX) * unitsPerPixel);
    },
    lift(pointerId) {
      if (pointers.delete(pointerId) && pointers.size === 0) hasTarget = false;
    },
    lean(amount) {
      if (!(amount * axis[0] > 0)) leanTicks = 0;
      axis[0] = clamp(amount || 0, -1, 1);
    },
    releaseAll,
    nextCommand() {
      if (axis[0] !== 0) followLean();
      return hasTarget ? commandToward(target[0]) : RELEASED;
    },
  };
}
