import { Canvas, Picture } from '@shopify/react-native-skia';
import { memo, useState, type ReactElement } from 'react';
import { Platform, StyleSheet, View } from 'react-native';
import { useAnimatedReaction, useDerivedValue, type SharedValue } from 'react-native-reanimated';
import type { Frame } from '../native/frame.ts';
import { usePalette, type Palette } from '../native/palette.ts';
import { recordPicture } from './record-picture.ts';
import type { Size, Surface } from './surface.ts';

const IS_WEB = Platform.OS === 'web';

interface GameCanvasProps<Scene, Colors extends Palette> {
  readonly surface: Surface<Scene, Colors>;
  /** Drawn on the UI thread each time it changes. */
  readonly frame: Pick<SharedValue<Frame<Scene> | null>, 'get'>;
  /** What a screen reader says of the canvas. */
  readonly accessibilityLabel: string;
  /** Told of a throw in `draw`. Pass `loop.fail`, which pauses the game. */
  readonly onError: (error: Error) => void;
}

function GameCanvasView<Scene, Colors extends Palette>({
  surface,
  frame,
  accessibilityLabel,
  onError,
}: GameCanvasProps<Scene, Colors>): ReactElement {
  const colors = usePalette(surface.palettes);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  // The first picture is made on the JS thread, before layout. It must not read the world there.
  const picture = useDerivedValue(() =>
    recordPicture(surface, size.width > 0 ? frame.get() : null, colors, size, onError),
  );
  useAnimatedReaction(
    () => picture.get(),
    (latest, previous) => {
      // A phone collects old pictures itself. In WebAssembly memory they would stay for ever.
      if (IS_WEB && previous !== latest) previous?.dispose();
    },
  );
  return (
    <View
      accessible
      role="img"
      aria-label={accessibilityLabel}
      style={styles.fill}
      onLayout={({ nativeEvent: { layout } }) =>
        setSize({ width: layout.width, height: layout.height })
      }
    >
      <Canvas style={styles.canvas}>
        <Picture picture={picture} />
      </Canvas>
    </View>
  );
}

/** Fills its parent with a surface. It does not render again when the HUD around it does. */
export const GameCanvas = memo(GameCanvasView) as typeof GameCanvasView;

const styles = StyleSheet.create({
  fill: { flex: 1 },
  canvas: { position: 'absolute', width: '100%', height: '100%', pointerEvents: 'none' },
});
