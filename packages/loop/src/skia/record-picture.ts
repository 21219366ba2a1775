'worklet';

import { Skia, type SkPicture } from '@shopify/react-native-skia';
import { scheduleOnRN } from 'react-native-worklets';
import type { Frame } from '../native/frame.ts';
import type { Palette } from '../native/palette.ts';
import { paintWorld, type Size, type Surface } from './surface.ts';

/** Never throws: an error in `draw` goes to `report`, and the picture has what came before it. */
export function recordPicture<Scene, Colors extends Palette>(
  surface: Surface<Scene, Colors>,
  frame: Frame<Scene> | null,
  colors: Colors,
  size: Size,
  report: (error: Error) => void,
): SkPicture {
  const recorder = Skia.PictureRecorder();
  const canvas = recorder.beginRecording({ x: 0, y: 0, width: size.width, height: size.height });
  try {
    canvas.drawColor(Skia.Color(colors.background));
    if (frame !== null) {
      paintWorld(Skia, canvas, surface, size, (pen) =>
        surface.draw(pen, frame.scene, colors, frame.alpha),
      );
    }
  } catch (error) {
    scheduleOnRN(report, error instanceof Error ? error : new Error(String(error)));
  }
  const picture = recorder.finishRecordingAsPicture();
  recorder.dispose();
  return picture;
}
