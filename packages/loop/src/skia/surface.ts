'worklet';

import type { SkCanvas, Skia, SkColor, SkPaint, SkPath } from '@shopify/react-native-skia';
import type { Palette, Palettes } from '../native/palette.ts';

/** Skia's `PaintStyle.Stroke`, and its round cap and join. Their enums need React Native. */
const STROKE = 1;
const ROUND = 1;

/** What `draw` paints with. A paint is reused, so ask for it in the call that needs it. */
export interface Pen {
  /** Scaled so that its units are the world's. */
  readonly canvas: SkCanvas;
  readonly skia: typeof Skia;
  readonly fill: (color: string, opacity?: number) => SkPaint;
  readonly stroke: (color: string, width: number, opacity?: number) => SkPaint;
  /** A path from SVG path data, parsed once a frame. */
  readonly path: (data: string) => SkPath;
}

/** How a game looks. The same `draw` runs on the UI thread and headless in tests. */
export interface Surface<Scene, Colors extends Palette> {
  /** The world's size in its own units. It is centred in the canvas, as large as fits. */
  readonly width: number;
  readonly height: number;
  readonly palettes: Palettes<Colors>;
  /** A colour, the one it lies on, and the least WCAG contrast ratio between them. */
  readonly contrastPairs: readonly (readonly [keyof Colors, keyof Colors, number])[];
  readonly draw: (pen: Pen, scene: Scene, colors: Colors, alpha: number) => void;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A world point `(x, y)` is drawn at `(left + x * scale, top + y * scale)`. */
export function fitSurface(
  world: Size,
  canvas: Size,
): { left: number; top: number; scale: number } {
  const scale = Math.min(canvas.width / world.width, canvas.height / world.height);
  return {
    left: (canvas.width - world.width * scale) / 2,
    top: (canvas.height - world.height * scale) / 2,
    scale,
  };
}

function createPen(skia: typeof Skia, canvas: SkCanvas): Pen & { dispose: () => void } {
  const colors = new Map<string, SkColor>();
  const paths = new Map<string, SkPath>();
  const fill = skia.Paint();
  const stroke = skia.Paint();
  stroke.setStyle(STROKE);
  stroke.setStrokeCap(ROUND);
  stroke.setStrokeJoin(ROUND);
  const tint = (paint: SkPaint, color: string, opacity: number | undefined): SkPaint => {
    const parsed = colors.get(color) ?? skia.Color(color);
    colors.set(color, parsed);
    paint.setColor(parsed);
    if (opacity !== undefined) paint.setAlphaf(Math.max(0, Math.min(1, opacity)));
    return paint;
  };
  return {
    canvas,
    skia,
    fill: (color, opacity) => tint(fill, color, opacity),
    stroke: (color, width, opacity) => {
      stroke.setStrokeWidth(width);
      return tint(stroke, color, opacity);
    },
    path: (data) => {
      const path = paths.get(data) ?? skia.Path.MakeFromSVGString(data);
      if (path === null) throw new SyntaxError(`This is not SVG path data: ${data}`);
      paths.set(data, path);
      return path;
    },
    // On the web these live in WebAssembly memory, which no garbage collector sees.
    dispose: () => {
      fill.dispose();
      stroke.dispose();
      paths.forEach((path) => path.dispose());
    },
  };
}

/** Fits the world into a canvas of `size`, and lets `draw` paint it. */
export function paintWorld(
  skia: typeof Skia,
  canvas: SkCanvas,
  world: Size,
  size: Size,
  draw: (pen: Pen) => void,
): void {
  const pen = createPen(skia, canvas);
  const { left, top, scale } = fitSurface(world, size);
  const depth = canvas.save();
  try {
    canvas.translate(left, top);
    canvas.scale(scale, scale);
    draw(pen);
  } finally {
    canvas.restoreToCount(depth);
    pen.dispose();
  }
}
