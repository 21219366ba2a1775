import { unitsPerPoint } from '@pewpew/game/render';
import { useGame } from '../game/context.ts';

export interface Pointing {
  readonly point: (pointerId: number, x: number) => void;
  readonly lift: (pointerId: number) => void;
}

/** At a sensitivity of 1 the rocket moves on screen exactly as far as the finger does. */
export function usePointing(): Pointing {
  const { director, theatre, store } = useGame();
  return {
    point(pointerId, x) {
      if (director.screen.get().name !== 'play') return;
      const scale = unitsPerPoint(theatre.scene) * store.getState().settings.sensitivity;
      director.controls.point(pointerId, x, scale);
    },
    lift: director.controls.lift,
  };
}
