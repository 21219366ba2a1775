import type { Screen } from '@pewpew/game/flow';
import type { ReactElement } from 'react';
import { useGame, useHandlers } from '../game/context.ts';
import { useExtras } from '../game/extras.ts';
import { SteeringSurface } from '../input/steering-surface';
import { Page } from '../ui/frame.tsx';
import { Label } from '../ui/label.tsx';
import { useSignal } from '../ui/use-signal.ts';
import { Ending } from './ending.tsx';
import { LevelMap } from './map/level-map.tsx';
import { Pause } from './pause.tsx';
import { Play } from './play.tsx';
import { Result } from './result/result.tsx';
import { Title } from './title.tsx';

function Overlay({ screen }: { readonly screen: Screen }): ReactElement {
  const extras = useExtras();
  const { back } = useHandlers();
  if (extras !== null && !(extras instanceof Error)) return <extras.ExtraScreen screen={screen} />;
  return (
    <Page title={extras === null ? 'Loading' : 'Not available'} onBack={back}>
      <Label role="status">{extras?.message}</Label>
    </Page>
  );
}

function Menu({ screen }: { readonly screen: Screen }): ReactElement | null {
  switch (screen.name) {
    case 'title':
      return <Title />;
    case 'map':
      return <LevelMap levelNumber={screen.levelNumber} />;
    case 'play':
      return null;
    case 'pause':
      return <Pause mission={screen.mission} />;
    case 'result':
      return <Result screen={screen} />;
    case 'ending':
      return <Ending />;
    default:
      return <Overlay screen={screen} />;
  }
}

export function CurrentScreen(): ReactElement {
  const screen = useSignal(useGame().director.screen);
  const isInRun = 'mission' in screen;
  // The surface stays through pause and result, so that a finger left down steers on afterwards.
  return (
    <>
      {isInRun && <SteeringSurface />}
      {isInRun && screen.name !== 'result' && (
        <Play mission={screen.mission} isPaused={screen.name === 'pause'} />
      )}
      <Menu screen={screen} />
    </>
  );
}
