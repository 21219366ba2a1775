import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Palette } from '../native/palette.ts';
import type { Surface } from '../skia/surface.ts';
import { loadSkia } from './load-skia.ts';
import { paintSimPng, pixelsOf, SIZES } from './paint.ts';

/** Levels out of 255 by which a channel may differ, so that a Skia update need not fail a test. */
const TOLERANCE = 8;

async function decode(png: Uint8Array): Promise<Uint8Array> {
  const skia = await loadSkia();
  const image = skia.Image.MakeImageFromEncoded(skia.Data.fromBytes(png));
  if (image === null) return new Uint8Array(0);
  const pixels = pixelsOf(image);
  image.dispose();
  return pixels;
}

/** What is wrong with the golden at `path`, or null if it looks like `png`. */
async function findFault(path: string, png: Uint8Array): Promise<string | null> {
  if (!existsSync(path)) return 'is missing';
  const expected = await decode(readFileSync(path));
  const actual = await decode(png);
  if (expected.length !== actual.length) return 'is no PNG of the right size';
  let changed = 0;
  for (let at = 0; at < actual.length; at++) {
    if (Math.abs(actual[at] - expected[at]) <= TOLERANCE) continue;
    changed += 1;
    at |= 3;
  }
  return changed === 0 ? null : `differs in ${changed} pixels`;
}

/**
 * Paints three scenes at three sizes, and compares them with the nine PNG files in `goldens/`
 * beside `testFile`. With `UPDATE_GOLDENS=1` it rewrites those that differ.
 */
export async function proveGoldens<Scene, Colors extends Palette>(
  surface: Surface<Scene, Colors>,
  scenes: Readonly<Record<'start' | 'middle' | 'end', Scene>>,
  testFile: string | undefined,
): Promise<void> {
  if (!testFile)
    throw new TypeError("proveGoldens needs the test's path: expect.getState().testPath");
  const folder = join(dirname(testFile), 'goldens');
  const isUpdating = process.env.UPDATE_GOLDENS === '1';
  const faults: string[] = [];
  let output = isUpdating ? folder : null;
  for (const [sizeName, size] of Object.entries(SIZES)) {
    for (const moment of ['start', 'middle', 'end'] as const) {
      const name = `${sizeName}-${moment}.png`;
      const png = await paintSimPng(surface, scenes[moment], size);
      const fault = await findFault(join(folder, name), png);
      if (fault === null) continue;
      output ??= mkdtempSync(join(tmpdir(), 'goldens-'));
      mkdirSync(output, { recursive: true });
      writeFileSync(join(output, name), png);
      faults.push(`${name} ${fault}`);
    }
  }
  if (faults.length === 0 || isUpdating) return;
  throw new Error(
    `In ${folder}, ${faults.join(', ')}. Look at the new pictures in ${output}, and if they are right, run again with UPDATE_GOLDENS=1.`,
  );
}
