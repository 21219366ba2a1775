import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { countDrawCalls, paintSimPng, proveGoldens, proveInsideCanvas } from './index.ts';

/** A scene is the x of each dot in a world 10 units square. */
const surface = {
  width: 10,
  height: 10,
  palettes: { light: { background: '#ffffff' }, dark: { background: '#000000' } },
  draw(pen, dots) {
    for (const x of dots) pen.canvas.drawCircle(x, 5, 1, pen.fill('#ff0000'));
  },
};

describe('painting headless', () => {
  it('centres the world on its background', async () => {
    const bytes = await paintSimPng(surface, [2], { width: 200, height: 100, scheme: 'light' });
    const { data } = PNG.sync.read(Buffer.from(bytes));
    const pixelAt = (x) => [...data.subarray((50 * 200 + x) * 4).subarray(0, 4)];
    expect([pixelAt(70), pixelAt(20)]).toEqual([
      [255, 0, 0, 255],
      [255, 255, 255, 255],
    ]);
    await expect(paintSimPng(surface, [], { width: 0, height: 9 })).rejects.toThrow('not 0 by 9');
  });

  it('counts draw calls, and nothing else', async () => {
    expect(await countDrawCalls(surface, [1, 2, 3])).toBe(3);
  });

  it('catches a body that crosses the edge', async () => {
    await proveInsideCanvas(surface, [1, 9]);
    await expect(proveInsideCanvas(surface, [9.1])).rejects.toThrow('outside the small canvas');
  });

  it('fails on a missing or changed golden, and writes one only when told to', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'paint-'));
    onTestFinished(() => {
      vi.unstubAllEnvs();
      rmSync(folder, { recursive: true });
    });
    vi.stubEnv('TMPDIR', folder);
    const prove = (end, update) => {
      vi.stubEnv('UPDATE_GOLDENS', update);
      return proveGoldens(surface, { start: [], middle: [5], end }, join(folder, 'a.test.ts'));
    };
    await expect(prove([6], '')).rejects.toThrow('small-start.png is missing');
    await prove([6], '1');
    expect(readdirSync(join(folder, 'goldens'))).toHaveLength(9);
    await expect(prove([6.05], '')).rejects.toThrow(/goldens, small-end.png differs in \d+ pixels/);
  });
});
