import type { Action, Ghost } from '@pewpew/game/flow';
import type { ReactElement } from 'react';
import { useHandlers } from '../game/context.ts';
import { Button } from '../ui/button.tsx';
import { formatScore } from '../ui/format.ts';
import { Card } from '../ui/frame.tsx';
import { Label } from '../ui/label.tsx';
import { GROW, Row } from '../ui/layout.tsx';

interface GhostCardProps {
  readonly title: string;
  readonly note?: string;
  readonly ghost: Ghost;
  /** Starts the level. The ghost is added to it. */
  readonly start: Action & { readonly ghost?: Ghost };
}

/** A run to watch or to race. */
export function GhostCard({ title, note, ghost, start }: GhostCardProps): ReactElement {
  const { send, open } = useHandlers();
  const { replay } = ghost;
  const name = title.toLowerCase();
  return (
    <Card title={title}>
      <Row>
        <Label kind="title">{formatScore(replay.score)}</Label>
        <Label kind="small" style={GROW}>
          {note}
        </Label>
      </Row>
      <Row gap={4}>
        <Button
          icon="eye"
          label="Watch"
          aria-label={`Watch ${name}`}
          style={GROW}
          onPress={open({ name: 'viewer', replay })}
        />
        <Button
          icon="ghost"
          label="Race"
          aria-label={`Race ${name}`}
          style={GROW}
          onPress={send({ ...start, ghost } as Action)}
        />
      </Row>
    </Card>
  );
}
