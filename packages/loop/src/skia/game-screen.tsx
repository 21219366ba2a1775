import { useState, type ReactElement } from 'react';
import type { Sim } from '../core/index.ts';
import {
  GameChrome,
  StickArea,
  useGameLoop,
  usePalette,
  useSaveSlot,
  type LoopOptions,
  type Palette,
} from '../native/index.ts';
import type { Visibility } from '../native/use-interruptions.ts';
import type { SaveSlot, SaveStorage } from '../save/index.ts';
import { GameCanvas } from './game-canvas.tsx';
import type { Surface } from './surface.ts';

/** What an app tells a game about its surroundings. */
export interface GameProps extends Visibility {
  /** Such as AsyncStorage. Without it, nothing outlasts the screen. */
  readonly storage?: SaveStorage;
  /** Adds a Leave button to the start, pause and end screens. */
  readonly onExit?: () => void;
}

interface GameScreenProps<World extends Sim, Setup, Colors extends Palette>
  extends GameProps, Omit<LoopOptions<World, Setup>, 'setup' | 'saved' | 'hasOwnFrameCallback'> {
  readonly surface: Surface<World, Colors>;
  /** Called for each new game. It runs outside the sim, so it may pick a seed at random. */
  readonly newSetup: () => Setup;
  readonly title: string;
  readonly help: string;
}

function OpenGame<World extends Sim, Setup, Colors extends Palette>(
  props: GameScreenProps<World, Setup, Colors> & { readonly slot: SaveSlot<Setup> },
): ReactElement {
  const { surface, newSetup, title, help, slot, onSave, onExit } = props;
  const [setup] = useState(newSetup);
  const palette = usePalette(surface.palettes);
  const loop = useGameLoop({
    ...props,
    setup,
    saved: slot.saved,
    onSave: (game) => {
      void slot.save(game);
      onSave?.(game);
    },
  });
  return (
    <GameChrome
      game={loop}
      title={title}
      help={help}
      palette={palette}
      slot={slot}
      onRestart={() => loop.restart(newSetup())}
      onExit={onExit}
    >
      <StickArea command={loop.command} isEnabled={loop.status === 'running'} color={palette.text}>
        <GameCanvas
          surface={surface}
          frame={loop.frame}
          accessibilityLabel={`${title}. ${help}`}
          onError={loop.fail}
        />
      </StickArea>
    </GameChrome>
  );
}

/** A whole real-time game: loop, canvas, stick, HUD, pause screen and saves. */
export function GameScreen<World extends Sim, Setup, Colors extends Palette>(
  props: GameScreenProps<World, Setup, Colors>,
): ReactElement | null {
  const slot = useSaveSlot(props.spec, props.storage);
  return slot === null ? null : <OpenGame {...props} slot={slot} />;
}
