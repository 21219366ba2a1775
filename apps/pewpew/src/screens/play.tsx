import type { Mission } from '@pewpew/game/flow';
import type { ReactElement } from 'react';
import { View } from 'react-native';
import { useGame, useHandlers } from '../game/context.ts';
import { Callouts } from '../hud/callouts.tsx';
import { Hud } from '../hud/hud.tsx';
import { IconButton } from '../ui/button.tsx';
import { useSignal } from '../ui/use-signal.ts';

export function Play({
  mission,
  isPaused,
}: {
  readonly mission: Mission;
  readonly isPaused: boolean;
}): ReactElement | null {
  const { director } = useGame();
  const world = useSignal(director.world);
  const ghostLabel = useSignal(director.ghostLabel);
  const pause = useHandlers().send({ type: 'pause' });
  if (world === null) return null;
  return (
    <>
      {!isPaused && <Callouts mission={mission} world={world} />}
      <Hud world={world} ghostLabel={ghostLabel}>
        {!isPaused && (
          // A browser makes no click from a second finger.
          <View onTouchStart={({ nativeEvent }) => nativeEvent.touches.length > 1 && pause()}>
            <IconButton icon="pause" label="Pause" onPress={pause} />
          </View>
        )}
      </Hud>
    </>
  );
}
