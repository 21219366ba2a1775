import type { Screen } from '@pewpew/game/flow';
import type { ReactElement } from 'react';
import { Briefing } from './briefing.tsx';
import { Daily } from './daily.tsx';
import { Lab } from './lab/lab.tsx';
import { Received } from './received.tsx';
import { Replays } from './replays.tsx';
import { Settings } from './settings/settings.tsx';
import { Viewer } from './viewer.tsx';

export function ExtraScreen({ screen }: { readonly screen: Screen }): ReactElement | null {
  switch (screen.name) {
    case 'briefing':
      return <Briefing levelNumber={screen.levelNumber} />;
    case 'daily':
      return <Daily />;
    case 'lab':
      return <Lab />;
    case 'received':
      return <Received source={screen.source} isLevel={screen.isLevel} />;
    case 'replays':
      return <Replays />;
    case 'settings':
      return <Settings />;
    case 'viewer':
      return <Viewer />;
    default:
      return null;
  }
}
