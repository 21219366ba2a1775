import type { Action } from '@pewpew/game/flow';
import {
  openLevelCode,
  openReplay,
  type Job,
  type OpenedReplay,
  type ProvenLevel,
} from '@pewpew/game/proof';
import { isUnlocked } from '@pewpew/game/save';
import { TICKS_PER_SECOND } from '@pewpew/game/sim';
import { decodeReplay } from '@pewpew/loop/replay';
import { useCallback, type ReactElement } from 'react';
import { useGame, useHandlers, useSaved } from '../game/context.ts';
import { useJob } from '../game/use-job.ts';
import { Button } from '../ui/button.tsx';
import { formatScore, formatSeconds } from '../ui/format.ts';
import { Card, Page } from '../ui/frame.tsx';
import { Row } from '../ui/layout.tsx';
import { INK } from '../ui/theme.ts';
import { Figure } from './figure.tsx';
import { GhostCard } from './ghost-card.tsx';
import { JobStatus, Verdict } from './job-status.tsx';
import { LevelCard } from './level-card.tsx';
import { TrackPreview } from './track-preview.tsx';
import { outcomeLabel, speedNote } from './wording.ts';

interface ReceivedProps {
  readonly source: string | Uint8Array;
  readonly isLevel: boolean;
}

/** A level's code is a replay too. One with no ticks can be nothing else. */
function* check({ source, isLevel }: ReceivedProps): Job<OpenedReplay | ProvenLevel> {
  if (isLevel || decodeReplay(source).ticks === 0) return yield* openLevelCode(source);
  return yield* openReplay(source);
}

function SharedReplay({ opened }: { readonly opened: OpenedReplay }): ReactElement {
  const { replay, setup, result, levelNumber } = opened;
  const { send, open } = useHandlers();
  const progress = useSaved('progress');
  const ghost = { label: 'Rival', replay };
  // A link is no way round a locked level: racing there earns nothing.
  const counts = levelNumber !== null && isUnlocked(progress, levelNumber) && !setup.startAtBoss;
  const race: Action = counts
    ? { type: 'start', levelNumber, ghost }
    : { type: 'startCustom', setup, ghost };
  const where = levelNumber === null ? 'Custom level' : `Level ${levelNumber}`;
  const notes =
    (setup.startAtBoss ? ' · boss practice' : '') + speedNote(replay.assists.speedPercent);
  return (
    <LevelCard tag={where + notes} level={setup.level}>
      <Row style={{ alignItems: 'flex-start' }}>
        <Figure
          icon="crystal"
          color={INK.crystal}
          value={formatScore(result.score)}
          caption="Score"
        />
        <Figure icon="star" value={`${result.stars}/3`} caption="Stars" />
        <Figure
          icon="rocket"
          color={INK.cyan}
          value={formatSeconds(result.ticks / TICKS_PER_SECOND)}
          caption={outcomeLabel(result, setup.level.boss !== null)}
        />
      </Row>
      <Verdict isGood text="Verified: played again on this device." />
      <Button
        tone="primary"
        icon="eye"
        label="Watch"
        isDefault
        onPress={open({ name: 'viewer', replay })}
      />
      <Button icon="ghost" label="Race its ghost" onPress={send(race)} />
    </LevelCard>
  );
}

function SharedLevel({
  proven: { level, proof, provenBy },
}: {
  readonly proven: ProvenLevel;
}): ReactElement {
  const { store } = useGame();
  const { send, open } = useHandlers();
  const start = { type: 'startCustom', setup: { level } } as const;
  const edit = (): void => {
    store.setLabDraft(level);
    open({ name: 'lab' })();
  };
  return (
    <>
      <LevelCard tag="Custom level" level={level}>
        <TrackPreview level={level} />
        <Verdict
          isGood
          text={`Proven winnable by ${provenBy === 'maker' ? 'its maker' : 'the bot'}.`}
        />
        <Button tone="primary" icon="play" label="Play" isDefault onPress={send(start)} />
        <Button icon="lab" label="Replace my lab level" onPress={edit} />
      </LevelCard>
      <GhostCard
        title={`The ${provenBy}’s run`}
        note={`This is the proof${speedNote(proof.assists.speedPercent)}.`}
        ghost={{ label: provenBy === 'maker' ? 'Maker' : 'Bot', replay: proof }}
        start={start}
      />
    </>
  );
}

/** Nothing from outside is shown until it has been played again here, and nothing of it is stored. */
export function Received({ source, isLevel }: ReceivedProps): ReactElement {
  const { back } = useHandlers();
  const { job, share } = useJob(useCallback(() => check({ source, isLevel }), [source, isLevel]));
  const value = job?.status === 'done' ? job.value : null;
  return (
    <Page title="Shared with you" onBack={back}>
      {value === null && (
        <Card title={job?.status === 'failed' ? 'It cannot be opened' : 'One moment'}>
          <JobStatus label="Checking it" job={job} share={share} />
        </Card>
      )}
      {value !== null &&
        ('proof' in value ? <SharedLevel proven={value} /> : <SharedReplay opened={value} />)}
    </Page>
  );
}
