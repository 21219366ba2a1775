import type { JobState } from '@pewpew/game/play';
import type { ReactElement } from 'react';
import type { SharedValue } from 'react-native-reanimated';
import { Working } from '../ui/bar.tsx';
import { messageOf } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Label } from '../ui/label.tsx';
import { GROW, Row } from '../ui/layout.tsx';
import { INK } from '../ui/theme.ts';

export function Verdict({
  isGood,
  text,
}: {
  readonly isGood: boolean;
  readonly text: string;
}): ReactElement {
  return (
    <Row gap={8}>
      <Icon
        name={isGood ? 'check' : 'cross'}
        size={18}
        color={isGood ? INK.crystal : INK.magenta}
      />
      <Label role={isGood ? 'status' : 'alert'} style={GROW}>
        {text}
      </Label>
    </Row>
  );
}

interface JobStatusProps {
  readonly label: string;
  readonly job: JobState<unknown> | null;
  readonly share: SharedValue<number>;
}

/** A job's progress, or why it failed. Its result is the caller's to show. */
export function JobStatus({ label, job, share }: JobStatusProps): ReactElement | null {
  if (job?.status === 'working') return <Working label={label} share={share} />;
  return job?.status === 'failed' ? <Verdict isGood={false} text={messageOf(job.error)} /> : null;
}
