import { hasNext, nextStarHint, type ScreenNamed } from '@pewpew/game/flow';
import { paletteOf } from '@pewpew/game/render';
import type { ReactElement } from 'react';
import { useGame, useHandlers } from '../../game/context.ts';
import { useMedalScores } from '../../game/extras.ts';
import { share } from '../../game/sharing.ts';
import { Button } from '../../ui/button.tsx';
import { formatScore } from '../../ui/format.ts';
import { Dialog } from '../../ui/frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Label } from '../../ui/label.tsx';
import { GROW, Row } from '../../ui/layout.tsx';
import { Motion } from '../../ui/motion.tsx';
import { INK } from '../../ui/theme.ts';
import { useSignal } from '../../ui/use-signal.ts';
import { Goals } from '../goals.tsx';
import { LeaveRow, RetryButton } from '../run-buttons.tsx';
import { originLabel, outcomeLabel, reachedLabel, speedNote } from '../wording.ts';
import { COUNT_MS, CountUp, EarnedStars, useCues } from './tally.tsx';

interface ResultProps {
  readonly screen: ScreenNamed<'result'>;
}

/** The score against the player's best, and against the flawless run's. */
function Records({ screen: { mission, result, bestBefore } }: ResultProps): ReactElement {
  const { origin } = mission;
  const medalScores = useMedalScores();
  const medal = origin.kind === 'level' ? medalScores?.[origin.levelNumber - 1] : undefined;
  const hasMedal = medal !== undefined && result.won && result.score > medal;
  const isBest = bestBefore !== null && result.score > bestBefore.score;
  useCues('medal', hasMedal || isBest ? 1 : 0, COUNT_MS);
  return (
    <Row gap={14} style={{ justifyContent: 'center', minHeight: 18 }}>
      {isBest && (
        <Motion move="stamp" delayMs={COUNT_MS}>
          <Label kind="tag" color={INK.crystal}>
            New best
          </Label>
        </Motion>
      )}
      {!isBest && bestBefore !== null && (
        <Label kind="small">Best {formatScore(bestBefore.score)}</Label>
      )}
      {medal !== undefined && (
        <Row gap={4}>
          <Icon name="medal" size={15} color={hasMedal ? INK.gold : INK.muted} />
          <Label kind="small" color={hasMedal ? INK.gold : INK.muted}>
            {hasMedal ? 'Medal won' : `Medal: beat ${formatScore(medal)}`}
          </Label>
        </Row>
      )}
    </Row>
  );
}

function Actions({ screen }: ResultProps): ReactElement {
  const { send, open } = useHandlers();
  const { mission, replay } = screen;
  const isOnward = hasNext(screen);
  return (
    <>
      {isOnward ? (
        <Button
          tone="primary"
          icon="next"
          label="Next"
          isDefault
          onPress={send({ type: 'next' })}
        />
      ) : (
        <RetryButton isPrimary />
      )}
      <LeaveRow mission={mission} hasRetry={isOnward} />
      <Row gap={4}>
        <Button icon="eye" label="Watch" style={GROW} onPress={open({ name: 'viewer', replay })} />
        <Button icon="share" label="Share" style={GROW} onPress={() => share('replay', replay)} />
      </Row>
    </>
  );
}

export function Result({ screen }: ResultProps): ReactElement | null {
  const world = useSignal(useGame().director.world);
  if (world === null) return null;
  const { mission, result, replay } = screen;
  const { level, startAtBoss = false } = mission.setup;
  const hasBoss = level.boss !== null;
  return (
    <Dialog
      tag={`${originLabel(mission.origin)} · ${level.name}${speedNote(replay.assists.speedPercent)}`}
      title={outcomeLabel(result, hasBoss)}
      accent={result.won ? paletteOf(level.tier).accent : INK.magenta}
      actions={<Actions screen={screen} />}
    >
      {result.won && !startAtBoss && <EarnedStars count={result.stars} />}
      <CountUp score={result.score} />
      <Records screen={screen} />
      {startAtBoss ? (
        !result.won && <Label isCentred>Boss: {reachedLabel(world)}</Label>
      ) : (
        <>
          <Goals result={result} hasBoss={hasBoss} reached={reachedLabel(world)} />
          <Label kind="small" color={INK.gold} isCentred>
            {nextStarHint(result, hasBoss) ?? 'Every star. Fly closer for a higher score'}
          </Label>
        </>
      )}
    </Dialog>
  );
}
