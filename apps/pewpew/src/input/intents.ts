import type { Director } from '@pewpew/game/play';
import { moveFocus, pressFocused, type Direction } from './menu-focus.ts';

/** What a key or a gamepad button asks for, apart from steering. */
export type Intent = Direction | 'confirm' | 'cancel' | 'pause' | 'retry';

export function perform(intent: Intent, director: Director): void {
  const { name } = director.screen.get();
  const viewer = director.viewer.get();
  if (intent === 'retry') {
    director.dispatch({ type: 'retry' });
  } else if (intent === 'pause' && viewer !== null) {
    viewer.setPlaying(!viewer.state.get().isPlaying);
  } else if (intent === 'pause' || (intent === 'cancel' && name === 'pause')) {
    director.dispatch({ type: name === 'pause' ? 'resume' : 'pause' });
  } else if (intent === 'cancel') {
    director.dispatch({ type: 'back' });
  } else if (name !== 'play') {
    if (intent === 'confirm') pressFocused();
    else moveFocus(intent);
  }
}
