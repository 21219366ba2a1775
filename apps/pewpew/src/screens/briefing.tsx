import { canPractise } from '@pewpew/game/flow';
import { bestGhost, flawlessGhost } from '@pewpew/game/play';
import { flawlessReplay } from '@pewpew/game/proof';
import { paletteOf } from '@pewpew/game/render';
import { createWorld, LEVELS, resultOf } from '@pewpew/game/sim';
import { useMemo, type ReactElement } from 'react';
import { useHandlers, useSaved } from '../game/context.ts';
import { useMedalScores } from '../game/extras.ts';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/frame.tsx';
import { Stars } from '../ui/icon.tsx';
import { GhostCard } from './ghost-card.tsx';
import { Goals } from './goals.tsx';
import { LevelCard } from './level-card.tsx';
import { hasMedal } from './medals.ts';

/** A level's star rules, its ghosts, and practice against its boss. */
export function Briefing({ levelNumber }: { readonly levelNumber: number }): ReactElement {
  const { send, back } = useHandlers();
  const progress = useSaved('progress');
  const best = bestGhost({ bestRuns: useSaved('bestRuns') }, { kind: 'level', levelNumber });
  const isMedalWon = hasMedal(progress, levelNumber, useMedalScores());
  const level = LEVELS[levelNumber - 1];
  const unplayed = useMemo(() => resultOf(createWorld({ level })), [level]);
  const start = { type: 'start', levelNumber } as const;
  return (
    <Page
      title={`Level ${levelNumber}`}
      onBack={back}
      aside={<Stars count={progress.levels[levelNumber]?.stars ?? 0} size={22} />}
    >
      <LevelCard tag={paletteOf(level.tier).name} level={level}>
        <Goals result={unplayed} hasBoss={level.boss !== null} reached={null} />
        <Button tone="primary" icon="play" label="Play" isDefault onPress={send(start)} />
        {canPractise(progress, levelNumber) && (
          <Button
            icon="boss"
            label="Practise the boss"
            onPress={send({ type: 'practise', levelNumber })}
          />
        )}
      </LevelCard>
      {best !== null && <GhostCard title="Your best run" ghost={best} start={start} />}
      <GhostCard
        title="The flawless run"
        note={isMedalWon ? 'You beat it. The medal is yours.' : 'Beat its score for the medal.'}
        ghost={flawlessGhost(flawlessReplay(levelNumber))}
        start={start}
      />
    </Page>
  );
}
