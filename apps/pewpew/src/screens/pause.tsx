import type { Mission } from '@pewpew/game/flow';
import { paletteOf } from '@pewpew/game/render';
import { resultOf } from '@pewpew/game/sim';
import type { ReactElement } from 'react';
import { useGame, useHandlers } from '../game/context.ts';
import { Button } from '../ui/button.tsx';
import { formatScore } from '../ui/format.ts';
import { Dialog } from '../ui/frame.tsx';
import { Label } from '../ui/label.tsx';
import { useSignal } from '../ui/use-signal.ts';
import { Goals } from './goals.tsx';
import { LeaveRow } from './run-buttons.tsx';
import { originLabel, reachedLabel } from './wording.ts';

export function Pause({ mission }: { readonly mission: Mission }): ReactElement | null {
  const { send, open } = useHandlers();
  const world = useSignal(useGame().director.world);
  if (world === null) return null;
  const { level } = world;
  const result = resultOf(world);
  return (
    <Dialog
      tag={`${originLabel(mission.origin)} · ${level.name}`}
      title="Paused"
      accent={paletteOf(level.tier).accent}
      actions={
        <>
          <Button
            tone="primary"
            icon="play"
            label="Resume"
            isDefault
            onPress={send({ type: 'resume' })}
          />
          <LeaveRow mission={mission} hasRetry />
          <Button icon="settings" label="Settings" onPress={open({ name: 'settings' })} />
        </>
      }
    >
      <Label kind="strong" isCentred>
        Score {formatScore(result.score)}
      </Label>
      {mission.setup.startAtBoss !== true && (
        <Goals result={result} hasBoss={level.boss !== null} reached={reachedLabel(world)} />
      )}
    </Dialog>
  );
}
