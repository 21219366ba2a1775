import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Harness } from './harness.ts';

/** Each file that the browser asks for before the first frame, with its gzipped size in bytes. */
export async function measureFirstLoad(game: Harness): Promise<Map<string, number>> {
  const page = await game.open();
  const urls = await page.evaluate(() => {
    const [frame] = performance.getEntriesByName('first-frame');
    const resources = performance.getEntriesByType('resource');
    return resources
      .filter(({ startTime }) => startTime <= frame.startTime)
      .map(({ name }) => name);
  });
  await page.context().close();
  const names = ['index.html', ...urls.map((url) => url.replace(game.url, ''))];
  return new Map(
    names.map((name) => [name, gzipSync(readFileSync(join(game.folder, name))).length]),
  );
}
