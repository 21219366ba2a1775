import { GameScreen, type GameProps } from '@pewpew/loop/skia';
import type { ReactElement } from 'react';
import { surface } from './canvas/surface.ts';
import { STARS_TO_WIN } from './sim/rules.ts';
import type { Setup } from './sim/world.ts';
import { spec } from './game-spec.ts';

const HELP = `Catch ${STARS_TO_WIN} stars, the sooner the better. Each one leaves an orb to dodge. Drag anywhere, or use the arrow keys.`;

const newSetup = (): Setup => ({ seed: Date.now() >>> 0 });

export function BounceArena(props: GameProps): ReactElement {
  return (
    <GameScreen
      {...props}
      spec={spec}
      surface={surface}
      newSetup={newSetup}
      title="Bounce Arena"
      help={HELP}
    />
  );
}
