import { GameScreen, type GameProps } from '@pewpew/loop/skia';
import type { ReactElement } from 'react';
import { surface } from './canvas/surface.ts';
import { WAVES } from './sim/rules.ts';
import { spec } from './game-spec.ts';

export function ArenaChase(props: GameProps): ReactElement {
  return (
    <GameScreen
      {...props}
      title="Arena Chase"
      help={`Outlast ${WAVES} waves. Your gun aims itself, and gems make it faster. Drag anywhere, or use the arrow keys.`}
      spec={spec}
      surface={surface}
      newSetup={() => ({ seed: Date.now() >>> 0 })}
    />
  );
}
