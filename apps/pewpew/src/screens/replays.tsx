import type { StoredRun } from '@pewpew/game/save';
import { TICKS_PER_SECOND } from '@pewpew/game/sim';
import { decodeReplay, type Replay } from '@pewpew/loop/replay';
import { useState, type ReactElement } from 'react';
import { View } from 'react-native';
import { useGame, useHandlers, useSaved } from '../game/context.ts';
import { share, withPickedFile } from '../game/sharing.ts';
import { complain } from '../game/toasts.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Choice, TextField } from '../ui/fields.tsx';
import { formatScore, formatSeconds, messageOf } from '../ui/format.ts';
import { Card, Page } from '../ui/frame.tsx';
import { Icon, Stars } from '../ui/icon.tsx';
import { Label } from '../ui/label.tsx';
import { GROW, Row } from '../ui/layout.tsx';
import { Tappable } from '../ui/tappable.tsx';
import { INK } from '../ui/theme.ts';
import { originLabel, speedNote } from './wording.ts';

const SHELVES = [
  ['recent', 'Last 20'],
  ['best', 'Bests'],
] as const;

function RunRow({ run }: { readonly run: StoredRun }): ReactElement {
  const { dispatch } = useGame().director;
  const withReplay = (act: (replay: Replay) => void) => (): void => {
    try {
      act(decodeReplay(run.code));
    } catch (error) {
      complain(messageOf(error));
    }
  };
  const name = `${run.levelName}, ${run.won ? 'won' : 'lost'}, score ${formatScore(run.score)}`;
  return (
    <Row gap={8}>
      <Tappable
        onPress={withReplay((replay) =>
          dispatch({ type: 'open', overlay: { name: 'viewer', replay } }),
        )}
        style={{
          ...GROW,
          flexDirection: 'row',
          alignItems: 'center',
          gap: 10,
          minHeight: 48,
          borderRadius: 10,
        }}
      >
        {(isLit) => (
          <>
            <View role="img" aria-label="Watch">
              <Icon name="play" color={isLit ? INK.text : INK.cyan} />
            </View>
            <View style={GROW}>
              <Label kind="strong" numberOfLines={1}>
                {run.levelName}
              </Label>
              <Label kind="small">
                {originLabel(run.origin)} · {formatSeconds(run.ticks / TICKS_PER_SECOND)}
                {speedNote(run.speedPercent)}
              </Label>
            </View>
            <View style={{ alignItems: 'flex-end', gap: 2 }}>
              <Label kind="strong">{formatScore(run.score)}</Label>
              <Stars count={run.stars} size={13} />
            </View>
          </>
        )}
      </Tappable>
      <IconButton
        icon="share"
        label={`Share ${name}`}
        onPress={withReplay((replay) => share('replay', replay))}
      />
    </Row>
  );
}

function Inbox(): ReactElement {
  const { dispatch } = useGame().director;
  const [text, setText] = useState('');
  const receive = (source: string | Uint8Array): void => {
    const isLevel =
      typeof source === 'string' && /(#|%23)level(=|%3D)/i.test(source.replace(/[\s>]/g, ''));
    dispatch({ type: 'open', overlay: { name: 'received', source, isLevel } });
  };
  return (
    <Card title="From a friend">
      <TextField
        label="Link or code"
        placeholder="Paste it here"
        value={text}
        onChangeText={setText}
        onSubmitEditing={() => receive(text)}
      />
      <Row gap={4}>
        <Button icon="next" label="Open" style={GROW} onPress={() => receive(text)} />
        <Button
          icon="download"
          label="File"
          aria-label="Choose a file"
          style={GROW}
          onPress={() => withPickedFile(receive)}
        />
      </Row>
    </Card>
  );
}

export function Replays(): ReactElement {
  const { back } = useHandlers();
  const [shelf, setShelf] = useState<'recent' | 'best'>('recent');
  const recent = useSaved('recentRuns');
  const bests = Object.values(useSaved('bestRuns')).filter((run) => run !== undefined);
  const runs = shelf === 'recent' ? recent : bests;
  return (
    <Page title="Replays" onBack={back}>
      <Inbox />
      <Card title="Your runs">
        <Choice label="Which runs" options={SHELVES} value={shelf} onChange={setShelf} />
        {runs.length === 0 && (
          <Label color={INK.muted}>Every run you fly is recorded, and shows up here.</Label>
        )}
        {runs.map((run) => (
          <RunRow key={run.id} run={run} />
        ))}
      </Card>
    </Page>
  );
}
