'worklet';

import { directionCommand, lengthOf } from '../geom/index.ts';

export const STICK_RADIUS = 40;
const DEAD_ZONE = 8;

interface Touch {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

/** The finger that steers, and the centre that it is measured from. */
export interface Stick extends Touch {
  readonly centreX: number;
  readonly centreY: number;
}

/** The stick after the fingers on the screen have become `touches`. */
export function followTouches(stick: Stick | null, touches: readonly Touch[]): Stick | null {
  if (touches.length === 0) return null;
  const touch = touches.find(({ id }) => id === stick?.id);
  // A finger that lands or takes over starts at its own centre, so it moves nothing.
  const { id, x, y } = touch ?? touches[0];
  if (stick === null || touch === undefined) return { id, x, y, centreX: x, centreY: y };
  // The centre trails a finger that goes past the rim, so that turning back acts at once.
  const kept =
    STICK_RADIUS / Math.max(STICK_RADIUS, lengthOf(x - stick.centreX, y - stick.centreY));
  return {
    id,
    x,
    y,
    centreX: x - (x - stick.centreX) * kept,
    centreY: y - (y - stick.centreY) * kept,
  };
}

export function stickCommand(stick: Stick | null): number {
  if (stick === null) return 0;
  const dx = stick.x - stick.centreX;
  const dy = stick.y - stick.centreY;
  return lengthOf(dx, dy) < DEAD_ZONE ? 0 : directionCommand(dx, dy);
}
