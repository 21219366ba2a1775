import { encodeLevelCode, proveLevel, rateLevel, type Job, type Rating } from '@pewpew/game/proof';
import type { StoredRun } from '@pewpew/game/save';
import { RULES, type Level } from '@pewpew/game/sim';
import { decodeReplay, type Replay } from '@pewpew/loop/replay';
import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { View } from 'react-native';
import { useHandlers, useSaved } from '../../game/context.ts';
import { share } from '../../game/sharing.ts';
import { useJob } from '../../game/use-job.ts';
import { Trough } from '../../ui/bar.tsx';
import { Button } from '../../ui/button.tsx';
import { capitalise } from '../../ui/format.ts';
import { Card } from '../../ui/frame.tsx';
import { Label } from '../../ui/label.tsx';
import { GROW, Row } from '../../ui/layout.tsx';
import { INK } from '../../ui/theme.ts';
import { JobStatus, Verdict } from '../job-status.tsx';

/** The maker's latest win of exactly this level. */
function findWin(runs: readonly StoredRun[], level: Level): Replay | null {
  const wanted = JSON.stringify({ level });
  const wins = runs.filter(({ won, levelName }) => won && levelName === level.name);
  const replays = wins.map(({ code }) => decodeReplay(code));
  const isOfLevel = ({ setup, rulesVersion }: Replay): boolean =>
    rulesVersion === RULES.version && JSON.stringify(setup) === wanted;
  return replays.find(isOfLevel) ?? null;
}

function RatingRow({
  rating: { profile, runs, winRate },
}: {
  readonly rating: Rating;
}): ReactElement {
  return (
    <Row>
      <Label style={{ width: 66 }}>{capitalise(profile)}</Label>
      <View style={GROW}>
        <Trough height={8}>
          <View style={{ height: 8, width: `${winRate * 100}%`, backgroundColor: INK.cyan }} />
        </Trough>
      </View>
      <Label kind="small" color={INK.text}>
        won {Math.round(winRate * runs)} of {runs}
      </Label>
    </Row>
  );
}

function Ratings({ level }: { readonly level: Level }): ReactElement {
  const [asked, setAsked] = useState<{ level: Level; start: () => Job<Rating[]> } | null>(null);
  // An edit drops the rating, which was of another level.
  const { job, share: progress } = useJob(asked?.level === level ? asked.start : null);
  return (
    <>
      <Button
        icon="star"
        label="Have bots rate it"
        onPress={() => setAsked({ level, start: () => rateLevel(level) })}
      />
      <JobStatus label="Bots with human limits are flying it" job={job} share={progress} />
      {job?.status === 'done' &&
        job.value.map((rating) => <RatingRow key={rating.profile} rating={rating} />)}
    </>
  );
}

/** Plays, rates and shares the level. It is proven anew after each edit, and only a proven one is shared. */
export function LabProof({ level }: { readonly level: Level }): ReactElement {
  const { send } = useHandlers();
  const recentRuns = useSaved('recentRuns');
  const win = useMemo(() => findWin(recentRuns, level), [recentRuns, level]);
  const prove = useCallback(() => proveLevel(level), [level]);
  const { job, share: progress } = useJob(win === null ? prove : null);
  const isBotsWin = job?.status === 'done' && job.value !== null;
  return (
    <Card title="Test flight">
      <View style={{ minHeight: 32, justifyContent: 'center' }}>
        <JobStatus label="Proving that it can be won" job={job} share={progress} />
        {win !== null && <Verdict isGood text="Proven by your own win." />}
        {job?.status === 'done' && (
          <Verdict
            isGood={isBotsWin}
            text={isBotsWin ? 'Proven: the bot wins it.' : 'The bot lost. Win it to share it.'}
          />
        )}
      </View>
      <Row gap={4}>
        <Button
          tone="primary"
          icon="play"
          label="Play"
          isDefault
          style={GROW}
          onPress={send({ type: 'startCustom', setup: { level } })}
        />
        <Button
          icon="share"
          label="Share"
          style={{ ...GROW, minHeight: 54 }}
          disabled={win === null && !isBotsWin}
          onPress={() => share('level', decodeReplay(encodeLevelCode(level, win)))}
        />
      </Row>
      <Ratings level={level} />
    </Card>
  );
}
